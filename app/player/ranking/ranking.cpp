#include "ranking.h"

#include "disk.h"
#include "formats.h"
#include "json_fields.h"
#include "json_parser.h"
#include "replay_json.h"
#include "run_json.h"

#include <QStandardPaths>
#include <QUuid>

namespace kekkai {

namespace {

const Format<RankedRun> runFormat{"kekkai-run"};

/// Nothing, for a run from a newer release, which is no damage and must be left for that release.
std::optional<RankedRun> runFrom(const QByteArray& bytes) {
    const JsonTape tape = parseJson(bytes);
    const Json json = Json(tape).object();
    if (json.need("version").number() > runFormat.version())
        return std::nullopt;
    const int version = runFormat.check(json);
    const auto whole = [&](const char* key, double most) {
        return static_cast<std::int64_t>(numberIn(json.need(key), {0, most}, true));
    };
    QStringList unknownKeys;
    RankedRun run{
        json.need("name").string().left(longestName),  whole("score", limits::wholeNumber),
        static_cast<int>(whole("stage", 1e9)),         json.need("completed").flag(),
        whole("ticks", limits::wholeNumber),           QDateTime::fromString(json.need("date").string(), Qt::ISODate),
        replaysFrom(json.need("replays"), unknownKeys)};
    runFormat.migrate(run, version);
    return run;
}

} // namespace

Ranking::Ranking(const QString& packKey)
    : m_folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + QStringLiteral("/ranking/") +
               packKey) {}

QString Ranking::add(const RankedRun& run) const {
    JsonWriter out;
    out.beginObject();
    runFormat.writeHead(out);
    out.key("name").string(run.name);
    out.key("score").number(run.score);
    out.key("stage").number(run.stage);
    out.key("completed").flag(run.completed);
    out.key("ticks").number(run.ticks);
    out.key("date").string(run.date.toUTC().toString(Qt::ISODate));
    out.breakLine(0);
    writeReplays(out.key("replays"), run.replays);
    out.end();
    m_folder.mkpath(QStringLiteral("."));
    QString file = m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".json"));
    writeBytes(file, out.takeFile());
    return file;
}

Ranking::Table Ranking::read() const {
    Table table;
    for (const QFileInfo& info :
         QDir(m_folder.path()).entryInfoList({QStringLiteral("*.json")}, QDir::Files | QDir::Readable)) {
        try {
            if (auto run = runFrom(readBytes(info.filePath())))
                table.runs.emplace_back(std::move(*run)).file = info.filePath();
        } catch (const FileError&) {
            const QString aside = info.filePath() + QStringLiteral(".damaged");
            QFile::rename(info.filePath(), aside);
            table.warnings << Tr::tr("A damaged record was set aside as %1").arg(QDir::toNativeSeparators(aside));
        }
    }
    std::ranges::sort(table.runs, [](const RankedRun& a, const RankedRun& b) {
        return std::pair(a.standing(), a.date) < std::pair(b.standing(), b.date);
    });
    return table;
}

} // namespace kekkai
