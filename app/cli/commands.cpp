#include "commands.h"

#include "files.h"
#include "map_options.h"
#include "output_file.h"
#include "pack/check_in_pack.h"
#include "play_words.h"
#include "replay_json.h"
#include "solver.h"
#include "state_json.h"
#include "validation.h"
#include "web/web_page.h"

namespace kekkai {

namespace {

template <class Content>
Content reported(Loaded<Content> loaded) {
    warn(loaded.warnings);
    return std::move(loaded.content);
}

const Level& levelOf(const Pack& pack, const Start& start) {
    return *pack.levels[(start.level.value_or(start.stage) - 1) % pack.levels.size()].level;
}

std::vector<int> actorsNamed(const QStringList& lists, const Level& level) {
    std::vector<int> shown;
    for (const QString& word : lists.join(u',').split(u',', Qt::SkipEmptyParts)) {
        bool valid = false;
        const ActorId id = word.toLongLong(&valid);
        const auto actor = std::ranges::find_if(level.actors, [&](const Actor& a) { return a.id == id; });
        if (!valid || actor == level.actors.end())
            throw FileError(QStringLiteral("--show: ") + Tr::tr("No actor has the id \"%1\".").arg(word));
        const int place = static_cast<int>(actor - level.actors.begin());
        if (!std::ranges::contains(shown, place))
            shown.push_back(place);
    }
    return shown;
}

} // namespace

void print(const QByteArray& text) {
    std::fwrite(text.constData(), 1, text.size(), stdout);
}

void warn(const QStringList& messages) {
    for (const QString& message : messages)
        std::fputs((printable(message) + u'\n').toUtf8().constData(), stderr);
}

QString printable(QString text) {
    std::ranges::replace_if(text, [](QChar c) { return c.category() == QChar::Other_Control; }, u' ');
    return text;
}

std::optional<double> Arguments::number(const char* option, Range range, bool whole) const {
    if (!options.isSet(option))
        return std::nullopt;
    bool valid = false;
    const double value = options.value(option).toDouble(&valid);
    if (!valid)
        throw FileError(QStringLiteral("--%1: ").arg(option) +
                        Tr::tr("\"%1\" is not a number.").arg(options.value(option)));
    refuseIf(numberFault(("--" + QByteArray(option)).constData(), value, range, whole));
    return value;
}

ExitStatus runSim(const Arguments& arguments) {
    const auto ticks = arguments.number("ticks", {0, limits::replayTicks}, true);
    const Pack pack = reported(asPack(loadFor(arguments, arguments.files[0]), arguments.files[0]));
    const std::vector<Replay> replays = arguments.options.isSet("replay")
                                            ? reported(loadWith(arguments.options.value("replay"), parseReplays))
                                            : std::vector<Replay>(1);
    const bool tracing = arguments.options.isSet("trace");
    for (const Replay& replay : replays) {
        const bool last = &replay == &replays.back();
        const Level& level = levelOf(pack, replay.start);
        const auto shown = last || tracing ? actorsNamed(arguments.options.values("show"), level) : std::vector<int>();
        World world = startWorld(sceneOf(level), replay.start);
        if (!world.scene->player)
            warn({Tr::tr("There is no player, so play starts in the middle of the level.")});
        for (const std::int64_t end = last && ticks ? static_cast<std::int64_t>(*ticks) : replay.ticks;
             world.tick < end;) {
            tick(world, replay.keysAt(world.tick));
            if (tracing)
                print(stateLine(world, shown));
        }
        if (const auto cause = mismatchOf(replay, *world.scene, &world))
            warn({textOf(*cause)});
        if (last && !tracing)
            print(stateLine(world, shown));
    }
    return ExitStatus::Fine;
}

ExitStatus runSolve(const Arguments& arguments) {
    const QString path = arguments.options.value("o");
    if (path.isEmpty())
        throw FileError(Tr::tr("Name the replay to write, with -o FILE."));
    const Loaded<Pack> loaded = asPack(loadFor(arguments, arguments.files[0]), arguments.files[0]);
    warn(loaded.warnings);
    const OutputFile output(path, FileKind::Replay, loaded.sources);
    const double seconds = arguments.number("seconds", {0, 86'400}, false).value_or(defaultSolverSeconds);
    const int stage = static_cast<int>(arguments.number("stage", {1, 1e6}, true).value_or(1)) - 1;
    const int levels = static_cast<int>(loaded.content.levels.size());
    const Start start = startInPack(std::make_shared<const Pack>(loaded.content), stage % levels, stage / levels);
    Progress progress;
    const Level& level = levelOf(loaded.content, start);
    const QString into = arguments.options.value("into").toLower();
    if (arguments.options.isSet("into") && into != keyOf(Code::Trap) && into != keyOf(Code::Softlock))
        throw FileError(Tr::tr("--into must be trap or softlock."));
    Solution solution = into.isEmpty()
                            ? solve(sceneOf(level), start, seconds, progress)
                            : solveInto(sceneOf(level), start, into == keyOf(Code::Trap) ? Code::Trap : Code::Softlock,
                                        {}, seconds, progress);
    giveNames(solution.remarks, level.actors);
    const bool solved = solution.verdict == Solution::Verdict::Solved;
    if (solved)
        output.write(replayBytes({&solution.replay, 1}));
    print(printable(solution.message()).toUtf8() + '\n');
    return solved ? ExitStatus::Fine : ExitStatus::LevelFails;
}

ExitStatus runConvert(const Arguments& arguments) {
    Loaded<Opened> loaded = loadFor(arguments, arguments.files[0]);
    if (arguments.options.isSet("reimport"))
        reimportFor(arguments, loaded);
    warn(loaded.warnings);
    print(listOfGuesses(loaded.content));
    const Level* level = std::get_if<Level>(&loaded.content.content);
    if (level && !isWebPageName(arguments.files[1])) {
        exportLevel(*level, arguments.files[1], loaded.sources);
        return ExitStatus::Fine;
    }
    const Pack pack = level ? Pack::of(*level) : std::get<Pack>(loaded.content.content);
    const PackExport ready(pack, arguments.files[1], loaded.sources);
    // A level alone may be a sketch to walk round, so its errors are only named.
    if (!arguments.options.isSet("force") && !provePack(arguments.files[0], pack) && !level) {
        warn({Tr::tr("Nothing was written. Mend the errors, or pass --force.")});
        return ExitStatus::LevelFails;
    }
    warn(ready.write());
    return ExitStatus::Fine;
}

} // namespace kekkai
