#include "command_line.h"

#include "commands.h"
#include "file_error.h"
#include "language.h"
#include "map_options.h"
#include "settings.h"
#include "widget_style.h"

#include <QApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include <clocale>
#include <csignal>

namespace kekkai {

namespace {

struct Command {
    const char* name;
    const char* usage;
    QStringList options;
    int leastFiles;
    int mostFiles;
    bool opensWindow;
    ExitStatus (*run)(const Arguments&);
    Phrase summary;
};

constexpr int many = std::numeric_limits<int>::max();

const std::vector<Command>& commands() {
    static const std::vector<Command> all{
        {"", "kekkai [LEVEL...]", {}, 0, many, true, runEditor, Tr::later("Opens the editor.")},
        {"play",
         "kekkai play [LEVEL|PACK]",
         {},
         0,
         1,
         true,
         runGame,
         Tr::later("Opens the game alone, on the built-in packs by default.")},
        {"sim",
         "kekkai sim LEVEL [--replay FILE] [--ticks N] [--trace] [--show ID,ID]",
         {"replay", "ticks", "trace", "show"},
         1,
         1,
         false,
         runSim,
         Tr::later("Runs the level and prints its last state as JSON; with --trace, every state.")},
        {"check",
         "kekkai check LEVEL... [--json]",
         {"json"},
         1,
         many,
         false,
         runCheck,
         Tr::later("Lists the problems of levels and packs.")},
        {"solve",
         "kekkai solve LEVEL -o REPLAY [--seconds N] [--stage N] [--into trap|softlock]",
         {"o", "output", "seconds", "stage", "into"},
         1,
         1,
         false,
         runSolve,
         Tr::later("Searches for a run that clears the level without a miss, or with --into, one that gets stuck.")},
        {"convert",
         "kekkai convert IN OUT [--reimport] [--force]",
         {"reimport", "force"},
         2,
         2,
         false,
         runConvert,
         Tr::later("Writes a level or a Tiled map as .json, .tmj, .tmx, .svg, .png or a web page (.html), and a pack "
                   "as .json or .html.")}};
    return all;
}

QString helpFor(const Command& chosen) {
    QString text;
    for (const Command& command : commands())
        if (&command == &chosen || &chosen == commands().data())
            text += QStringLiteral("%1\n    %2\n").arg(command.usage, command.summary.text());
    return text + u'\n' +
           Tr::tr("A Tiled map can stand for a level. Its guesses, which convert lists, are changed by:\n%1")
               .arg("    --layer NAME=WHAT  --class NAME=WHAT  --scale N  --plain\n") +
           Tr::tr("Every form takes --lang en|ja, --help and --version.\nExit status: 0 fine, 1 the level has errors "
                  "or was not solved, 2 the arguments or a file could not be used.");
}

void describeOptions(QCommandLineParser& parser) {
    for (const char* name : {"lang", "replay", "ticks", "seconds", "stage", "show", "into", "layer", "class", "scale"})
        parser.addOption({name, {}, "value"});
    parser.addOption({{"o", "output"}, {}, "value"});
    parser.addOptions({{"trace", ""},
                       {"json", ""},
                       {"plain", ""},
                       {"reimport", ""},
                       {"force", ""},
                       {"version", ""},
                       {{"h", "help"}, ""}});
}

/// Qt reads its own options only as it opens a display, and whether to open one depends on the rest.
QStringList withoutQtOptions(const QStringList& arguments) {
    static const QRegularExpression option(
        QStringLiteral("^--?(?:(?<flag>reverse|widgetcount|nograb|dograb|testability)|platform|platformpluginpath|"
                       "platformtheme|plugin|qmljsdebugger|(?:qwindow)?(?:geometry|icon|title)|session|style|"
                       "stylesheet|display|name|visual)(?<value>=.*)?$"));
    const qsizetype end = arguments.contains(u"--") ? arguments.indexOf(u"--") : arguments.size();
    QStringList own;
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        const QRegularExpressionMatch match = option.match(i < end ? arguments[i] : QString());
        if (!match.hasMatch())
            own << arguments[i];
        else if (!match.hasCaptured("flag") && !match.hasCaptured("value"))
            ++i;
    }
    return own;
}

const Command& commandIn(const QCommandLineParser& parser) {
    const auto named = std::ranges::find_if(
        commands(), [&](const Command& command) { return parser.positionalArguments().value(0) == command.name; });
    return named == commands().end() ? commands().front() : *named;
}

ExitStatus dispatch(QCommandLineParser& parser) {
    const auto language = languageNamed(parser.value("lang"));
    showIn(language ? *language : preferredLanguage());
    if (!parser.parse(withoutQtOptions(QCoreApplication::arguments())))
        throw FileError(parser.errorText());
    if (parser.isSet("lang") && !language)
        throw FileError(Tr::tr("--lang must be en or ja."));
    const Command& command = commandIn(parser);
    if (parser.isSet("help") || parser.isSet("version")) {
        print((parser.isSet("help") ? helpFor(command) : "Kekkai " + QCoreApplication::applicationVersion()).toUtf8() +
              '\n');
        return ExitStatus::Fine;
    }
    const Arguments arguments{parser, parser.positionalArguments().mid(&command == commands().data() ? 0 : 1)};
    const QStringList given = parser.optionNames();
    const bool strayOption = std::ranges::any_of(given, [&](const QString& name) {
        return name != u"lang" && !command.options.contains(name) &&
               !(mapOptions.contains(name) && command.run != runEditor);
    });
    if (strayOption || arguments.files.size() < command.leastFiles || arguments.files.size() > command.mostFiles)
        throw FileError(Tr::tr("Usage: %1").arg(command.usage));
    return command.run(arguments);
}

/// Words, on the floor or in an SVG, need fonts, which need a platform.
QCoreApplication* applicationThatDraws(int& argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt would remark on all that a server's session lacks.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type == QtFatalMsg)
                std::fputs(qPrintable(text), stderr);
        });
    auto* application = new QGuiApplication(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

} // namespace

int runProgram(int& argc, char** argv) {
    // The arguments are read twice, since they decide whether there is to be a display at all.
    QCommandLineParser parser;
    describeOptions(parser);
    const QStringList given(argv, argv + argc);
    const bool windowed = parser.parse(withoutQtOptions(given)) && commandIn(parser).opensWindow &&
                          !parser.isSet("help") && !parser.isSet("version");
    const QString suffix = QFileInfo(parser.positionalArguments().value(2)).suffix().toLower();
    const bool draws = suffix == u"png" || suffix == u"svg";
    const std::unique_ptr<QCoreApplication> application(
        windowed ? new QApplication(argc, argv)
                 : (draws ? applicationThatDraws(argc, argv) : new QCoreApplication(argc, argv)));
    if (windowed)
        applyWidgetStyle(given.filter(QRegularExpression(QStringLiteral("^--?style(=|$)"))).empty()
                             ? BaseStyle::Fusion
                             : BaseStyle::Current);
    // Qt takes on the user's C locale, whose decimal mark would reach the JSON parser.
    std::setlocale(LC_NUMERIC, "C");
#ifdef SIGXFSZ
    // A write past the limit on a file's size then fails and says so, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QCoreApplication::setOrganizationName("Kekkai");
    QCoreApplication::setApplicationName("Kekkai");
    QCoreApplication::setApplicationVersion(KEKKAI_VERSION);
    settings::migrate();
    try {
        const ExitStatus status = dispatch(parser);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw FileError(Tr::tr("The output could not be written."));
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        warn({causeOf(error)});
    }

    return static_cast<int>(ExitStatus::Unusable);
}

} // namespace kekkai
