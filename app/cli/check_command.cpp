#include "check.h"
#include "commands.h"
#include "decoding.h"
#include "files.h"
#include "json_fields.h"
#include "map_options.h"
#include "pack_json.h"

namespace kekkai {

namespace {

void writeProblem(JsonWriter& out, const QString& file, const Level& level, const Problem& problem) {
    out.beginObject();
    out.key("file").string(file);
    out.key("code").string(keyOf(problem.code));
    out.key("severity").string(problem.severity == Severity::Error ? "error" : "warning");
    out.key("message").string(problem.message());
    out.key("x").number(problem.at.x);
    out.key("y").number(problem.at.y);
    out.key("actors").beginArray();
    for (const int place : problem.actors)
        out.number(level.actors[place].id);
    out.end();
    out.end();
}

QByteArray lineOf(const QString& file, const Problem& problem) {
    const QString severity = problem.severity == Severity::Error ? Tr::tr("error") : Tr::tr("warning");
    const QString place = QStringLiteral("(%1, %2)").arg(std::llround(problem.at.x)).arg(std::llround(problem.at.y));
    return printable(
               QStringLiteral("%1: %2: %3: %4 [%5]").arg(file, place, severity, problem.message(), keyOf(problem.code)))
               .toUtf8() +
           '\n';
}

/// A level inside a pack's own file is named by its number.
QString nameOf(const QString& file, const Pack& pack, size_t index) {
    if (!pack.levels[index].path.isEmpty())
        return QDir::cleanPath(fileInFolder(QFileInfo(file).dir(), pack.levels[index].path));
    return pack.levels.size() == 1 ? file : QStringLiteral("%1#%2").arg(file, QString::number(index + 1));
}

} // namespace

ExitStatus runCheck(const Arguments& arguments) {
    const bool asJson = arguments.options.isSet("json");
    ExitStatus status = ExitStatus::Fine;
    JsonWriter json;
    json.beginArray();
    bool first = true;
    const auto list = [&](const QString& name, const Level& level, const Problem& problem) {
        if (!asJson)
            return print(lineOf(name, problem));
        if (!std::exchange(first, false))
            json.breakLine(1);
        writeProblem(json, name, level, problem);
    };
    const auto checkLevel = [&](const QString& name, const Level& level) {
        Progress progress;
        const ScenePtr scene = sceneOf(level);
        Report report = check(scene, progress);
        report.giveNames(level.actors);
        checkFiles(*scene, fileUsesOf(level.header, level.actors, true), level.files, faultIn, report.problems);
        for (const Problem& problem : report.problems)
            if (!problem.isIntended(level))
                list(name, level, problem);
        if (report.hasErrors())
            status = std::max(status, ExitStatus::LevelFails);
        else if (report.outlook >= Report::Outlook::UpToMotion)
            warn({name + QStringLiteral(": ") + report.outlookPhrase().text()});
    };
    const auto refuse = [&](const QString& cause) {
        warn({cause});
        status = ExitStatus::Unusable;
    };
    const auto checkPack = [&](const QString& file, const Pack& pack) {
        if (pack.hero) {
            Problems problems;
            checkFiles(*sceneOf(*pack.hero), fileUsesOf(*pack.hero), pack.hero->files, faultIn, problems);
            for (const Problem& problem : problems)
                list(file, *pack.hero, problem);
        }
        if (pack.levels.empty())
            refuse(file + QStringLiteral(": ") + Tr::tr("The pack has no levels."));
        for (size_t i = 0; i < pack.levels.size(); ++i) {
            const QString name = nameOf(file, pack, i);
            if (pack.levels[i].level) {
                checkLevel(name, *pack.levels[i].level);
            } else if (QFileInfo::exists(name)) {
                refuse(pack.levels[i].fault);
            } else {
                const Problem missing{Code::MissingLevel,
                                      Severity::Error,
                                      Tr::later("The pack's level %1 has no file."),
                                      {},
                                      {},
                                      {},
                                      {static_cast<double>(i + 1)}};
                list(name, {}, missing);
                status = std::max(status, ExitStatus::LevelFails);
            }
        }
    };
    for (const QString& file : arguments.files) {
        try {
            const Loaded<Opened> loaded = loadFor(arguments, file);
            warn(loaded.warnings);
            if (const Pack* pack = std::get_if<Pack>(&loaded.content.content))
                checkPack(file, *pack);
            else
                checkLevel(file, std::get<Level>(loaded.content.content));
        } catch (const FileError& error) {
            refuse(error.message());
        }
    }

    json.end();
    if (asJson)
        print(json.takeFile());
    return status;
}

} // namespace kekkai
