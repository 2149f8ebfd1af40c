#include "players_runs.h"

#include "digest.h"
#include "disk.h"
#include "replay_json.h"

#include <QDirIterator>

namespace kekkai {

namespace {

constexpr int mostFiles = 5000;

bool isReplay(const QString& path) {
    // A day of play is far less.
    constexpr qint64 mostBytes = 64 << 20;
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() < mostBytes && file.open(QIODevice::ReadOnly) &&
           (kindByOpening(file.peek(256)) == FileKind::Replay || kindOf(file.readAll()) == FileKind::Replay);
}

QStringList filesAmong(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir())
            files << path;
        int seen = 0;
        for (QDirIterator inside(path, QDirIterator::Subdirectories); inside.hasNext();) {
            if (++seen > mostFiles)
                throw FileError(Tr::tr("The folder holds more than the limit of %L1 files.").arg(mostFiles));
            if (inside.next().contains(u".json", Qt::CaseInsensitive))
                files << inside.filePath();
        }
    }
    files.sort();
    return files;
}

/// A player may save a run, go on, and save it again.
bool isStartOf(const Replay& part, Replay whole) {
    whole.truncate(part.ticks);
    return part.start == whole.start && part.ticks == whole.ticks && part.inputs == whole.inputs;
}

} // namespace

PlayersRuns::PlayersRuns(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::historyChanged, this, &PlayersRuns::trace);
    connect(&workspace, &Workspace::aboutToClose, this,
            [this](const Document& document) { m_routes.erase(&document); });
    connect(&m_tracing, &BackgroundJob::failed, &workspace, &Workspace::statusMessage);
}

bool PlayersRuns::takes(const QString& path) {
    return QFileInfo(path).isDir() || isReplay(path);
}

QStringList PlayersRuns::open(const QStringList& paths) {
    QStringList faults;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::vector<Run>> alike; // By level and seed.
    for (const QString& file : filesAmong(paths)) {
        try {
            for (Replay& replay : isReplay(file) ? loadWith(file, parseReplays).content : std::vector<Replay>()) {
                std::vector<Run>& others = alike[{replay.stamp ? replay.stamp->level : 0, replay.start.seed}];
                if (std::ranges::any_of(others, [&](const Run& other) { return isStartOf(replay, other.replay); }))
                    continue;
                std::erase_if(others, [&](const Run& other) { return isStartOf(other.replay, replay); });
                others.push_back({QFileInfo(file).fileName(), std::move(replay)});
            }
        } catch (const FileError& error) {
            faults << error.message();
        }
    }
    if (alike.empty())
        throw FileError(faults.empty() ? Tr::tr("There is no replay there.") : faults.front());
    std::vector<Run> runs;
    for (const auto& group : alike)
        runs.insert(runs.end(), group.second.begin(), group.second.end());
    forget();
    m_runs = std::make_shared<const std::vector<Run>>(std::move(runs));
    trace();
    return faults;
}

void PlayersRuns::forget() {
    m_tracing.cancel();
    m_runs = std::make_shared<const std::vector<Run>>();
    m_routes.clear();
    Q_EMIT changed();
}

std::span<const PlayersRuns::Route> PlayersRuns::routes() const {
    const auto found = m_routes.find(&m_workspace.current());
    return found == m_routes.end() ? std::span<const Route>() : found->second;
}

void PlayersRuns::trace() {
    m_tracing.cancel();
    if (isEmpty() || !routes().empty())
        return;
    // The level as the pack last read it stands in for one that has been edited since.
    const std::optional<int> place = m_workspace.placeInPack();
    const auto work = [runs = m_runs, now = m_workspace.current().scene(),
                       before = place ? m_workspace.pack()->pack().levels[*place].level : nullptr](Progress& progress) {
        std::map<std::uint64_t, ScenePtr> scenes;
        for (const ScenePtr& scene : {before ? sceneOf(*before) : now, now})
            scenes[digestOf(*scene)] = scene;
        std::vector<Route> routes;
        for (const Run& run : *runs)
            if (const auto scene = scenes.find(run.replay.stamp ? run.replay.stamp->level : digestOf(*now));
                scene != scenes.end())
                routes.push_back(
                    {run.file, ghostOf(scene->second, run.replay, [&] { return progress.cancelled.load(); })});
        return routes;
    };
    m_tracing.start(work, [this, document = &m_workspace.current()](std::vector<Route> routes) {
        m_routes[document] = std::move(routes);
        Q_EMIT changed();
    });
}

QString PlayersRuns::summary() const {
    if (isEmpty() || m_tracing.isRunning())
        return {};
    if (routes().empty())
        return Tr::tr("No player's run is of this level. They are of others, or of another version of it.");
    qsizetype cleared = 0;
    qsizetype died = 0;
    qsizetype gaveUp = 0;
    for (const Route& route : routes()) {
        cleared += route.ghost.clearedAt ? 1 : 0;
        died += std::ssize(route.ghost.misses) - std::ssize(route.ghost.givenUp);
        gaveUp += std::ssize(route.ghost.givenUp) + (route.isLeft() ? 1 : 0);
    }
    return Tr::tr("Players' runs: %1 · Cleared: %2 · × Died: %3 · ⚑ Gave up: %4")
        .arg(routes().size())
        .arg(cleared)
        .arg(died)
        .arg(gaveUp);
}

} // namespace kekkai
