#include "check.h"
#include "commands.h"
#include "files.h"
#include "json_fields.h"
#include "pack_json.h"

namespace kekkai {

namespace {

QByteArray jsonOf(const QString& file, const Level& level, const Problem& problem) {
    QByteArray out;
    const auto member = [&](const char* key, const Value& value) {
        appendKey(out, out.isEmpty() ? "{" : ", ", key);
        appendValue(out, value);
    };
    member("file", file);
    member("code", QString(keyOf(problem.code)));
    member("severity", QString(problem.severity == Severity::Error ? "error" : "warning"));
    member("message", problem.message());
    member("x", problem.at.x);
    member("y", problem.at.y);
    QByteArrayList ids;
    for (const int place : problem.actors)
        ids << QByteArray::number(qint64{level.actors[place].id});
    return out + ", \"actors\": [" + ids.join(", ") + "]}";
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
        return QDir::cleanPath(fileInPack(QFileInfo(file).dir(), pack.levels[index].path));
    return pack.levels.size() == 1 ? file : QStringLiteral("%1#%2").arg(file, QString::number(index + 1));
}

} // namespace

ExitStatus runCheck(const Arguments& arguments) {
    const bool asJson = arguments.options.isSet("json");
    ExitStatus status = ExitStatus::Fine;
    QByteArrayList found;
    const auto checkLevel = [&](const QString& name, const Level& level) {
        Progress progress;
        const Report report = check(*sceneOf(level), progress);
        for (const Problem& problem : report.problems)
            if (!problem.isIntended(level))
                found << (asJson ? jsonOf(name, level, problem) : lineOf(name, problem));
        if (report.hasErrors())
            status = std::max(status, ExitStatus::LevelFails);
        else if (report.outlook >= Report::Outlook::UpToMovingWalls)
            warn({name + QStringLiteral(": ") + report.outlookPhrase().text()});
    };
    const auto refuse = [&](const QString& cause) {
        warn({cause});
        status = ExitStatus::Unusable;
    };
    const auto checkPack = [&](const QString& file, const Pack& pack) {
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
                found << (asJson ? jsonOf(name, {}, missing) : lineOf(name, missing));
                status = std::max(status, ExitStatus::LevelFails);
            }
        }
    };
    for (const QString& file : arguments.files) {
        try {
            const Loaded<Opened> loaded = loadAny(file);
            warn(loaded.warnings);
            if (const Pack* pack = std::get_if<Pack>(&loaded.content.content))
                checkPack(file, *pack);
            else
                checkLevel(file, std::get<Level>(loaded.content.content));
        } catch (const FileError& error) {
            refuse(error.message());
        }
    }

    print(asJson ? '[' + found.join(",\n ") + "]\n" : found.join());
    return status;
}

} // namespace kekkai
