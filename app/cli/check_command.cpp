#include "commands.h"
#include "decoding.h"
#include "files.h"
#include "json_fields.h"
#include "map_options.h"
#include "pack/check_pack.h"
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
QString nameOf(const QString& file, const Pack& pack, std::optional<Destination> place) {
    if (!place || !place->isLevel())
        return file;
    const int index = place->index;
    if (!pack.levels[index].path.isEmpty())
        return QDir::cleanPath(fileInFolder(QFileInfo(file).dir(), pack.levels[index].path));
    return pack.levels.size() == 1 ? file : QStringLiteral("%1#%2").arg(file, QString::number(index + 1));
}

} // namespace

bool provePack(const QString& file, const Pack& pack) {
    constexpr double solverSeconds = 10;
    Progress progress;
    const PackReport report =
        PackChecker(faultInFile, solverSeconds).check(std::make_shared<const Pack>(pack), progress);
    for (const PackReport::Finding& finding : report.findings)
        if (finding.problem.code != Code::MissingFile)
            warn({QString::fromUtf8(lineOf(nameOf(file, pack, finding.about), finding.problem)).trimmed()});
    return !report.hasErrors();
}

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
        checkFiles(*scene, fileUsesOf(level.header, level.actors, true), level.files, faultInFile, report.problems);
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
    const Level noLevel;
    const auto checkPack = [&](const QString& file, const Pack& pack) {
        if (pack.levels.empty())
            refuse(file + QStringLiteral(": ") + Tr::tr("The pack has no levels."));
        Progress progress;
        const PackReport report = PackChecker(faultInFile, 0).check(std::make_shared<const Pack>(pack), progress);
        for (const PackReport::Finding& finding : report.findings) {
            const QString name = nameOf(file, pack, finding.about);
            const Pack::Entry* entry =
                finding.about && finding.about->isLevel() ? &pack.levels[finding.about->index] : nullptr;
            if (entry && finding.problem.code == Code::MissingLevel && QFileInfo::exists(name))
                refuse(entry->fault);
            else
                list(name, entry && entry->level ? *entry->level : noLevel, finding.problem);
        }
        for (int level = 0; level < std::ssize(pack.levels); ++level)
            if (report.verdicts[level] != LevelVerdict::Error && report.outlooks[level] >= Report::Outlook::UpToMotion)
                warn({nameOf(file, pack, Destination{Destination::Kind::Level, level}) + QStringLiteral(": ") +
                      Report{.outlook = report.outlooks[level]}.outlookPhrase().text()});
        status = std::max(status, report.hasErrors() ? ExitStatus::LevelFails : ExitStatus::Fine);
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
