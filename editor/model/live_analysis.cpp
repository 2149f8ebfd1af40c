#include "live_analysis.h"

#include "decoding.h"

namespace kekkai {

namespace {

/// Copies the level's parts now, and leaves the costlier indexing to the thread that calls the result.
auto sceneLater(const LevelDocument& document) {
    auto parts = std::make_shared<std::vector<Parts>>(document.parts());
    return
        [header = document.level().header, parts] { return std::make_shared<const Scene>(header, std::move(*parts)); };
}

} // namespace

LiveAnalysis::LiveAnalysis(Workspace& workspace) : m_workspace(workspace) {
    m_checkSoon.setSingleShot(true);
    m_checkSoon.setInterval(200);
    connect(&m_checkSoon, &QTimer::timeout, this, &LiveAnalysis::recheck);
    connect(&workspace, &Workspace::switched, this, [this] {
        m_tracing.cancel();
        m_ghost.reset();
    });
    connect(&workspace, &Workspace::levelChanged, this, &LiveAnalysis::invalidate);
    connect(&workspace, &Workspace::packChanged, this, &LiveAnalysis::invalidate);
    connect(&workspace, &Workspace::viewChanged, this, &LiveAnalysis::trace);
    for (const BackgroundJob* job : {&m_checking, &m_solving, &m_tracing}) {
        connect(job, &BackgroundJob::failed, &workspace, &Workspace::statusMessage);
        connect(job, &BackgroundJob::failed, this, &LiveAnalysis::changed);
    }
    invalidate();
}

void LiveAnalysis::invalidate() {
    const bool alreadyWaiting = m_checkSoon.isActive() && !m_solution && !isSolving();
    m_checking.cancel();
    m_solving.cancel();
    m_report.reset();
    m_reach.reset();
    m_solution.reset();
    m_checkSoon.start();
    trace();
    if (!alreadyWaiting)
        Q_EMIT changed();
}

std::function<std::optional<PlaceInPack>(const Progress&)> LiveAnalysis::placeLater() const {
    const std::optional<int> level = m_workspace.placeInPack();
    if (!level || m_workspace.pack()->pack().lasting.empty())
        return [](const Progress& /*progress*/) { return std::nullopt; };
    return [routes = m_routes, pack = m_workspace.shownPack(), level](const Progress& progress) {
        return PlaceInPack::of(pack, routes->routesIn(pack, progress), *level);
    };
}

void LiveAnalysis::recheck() {
    m_checkSoon.stop();
    const Level& level = m_workspace.current().level();
    m_checking.start(
        [later = sceneLater(m_workspace.current()), uses = fileUsesOf(level.header, level.actors, true),
         files = level.files, placeOf = placeLater()](Progress& progress) {
            const ScenePtr scene = later();
            const std::optional<PlaceInPack> place = placeOf(progress);
            Report report = place ? checkInPack(scene, *place, progress) : check(scene, progress);
            checkFiles(*scene, uses, files, faultInFile, report.problems);
            return report;
        },
        [this](Report report) {
            std::erase_if(report.problems,
                          [&](const Problem& problem) { return problem.isIntended(m_workspace.current().level()); });
            report.giveNames(m_workspace.current().level().actors);
            m_report = std::move(report);
            m_reach.reset();
            Q_EMIT changed();
        });
    Q_EMIT changed();
}

void LiveAnalysis::solve() {
    m_solution.reset();
    const auto work = [scene = sceneLater(m_workspace.current()), start = m_workspace.start(),
                       placeOf = placeLater()](Progress& progress) {
        const std::optional<PlaceInPack> place = start.flags.empty() ? placeOf(progress) : std::nullopt;
        return kekkai::solve(scene(), place ? place->start : start, defaultSolverSeconds, progress);
    };
    m_solving.start(work, [this](Solution solution) { take(std::move(solution)); });
    Q_EMIT changed();
}

void LiveAnalysis::solveInto(const Problem& problem) {
    m_solution.reset();
    const auto work = [scene = sceneLater(m_workspace.current()), start = m_workspace.start(), problem,
                       placeOf = placeLater()](Progress& progress) {
        const std::optional<PlaceInPack> place = placeOf(progress);
        Start own = place ? place->start : start;
        own.flags = problem.onlyWith.value_or(own.flags);
        return kekkai::solveInto(scene(), own, problem.code, problem.actors.front(), defaultSolverSeconds, progress);
    };
    m_solving.start(work, [this](Solution solution) {
        take(std::move(solution));
        if (m_solution->verdict == Solution::Verdict::Solved)
            Q_EMIT found(m_solution->replay);
    });
    Q_EMIT changed();
}

void LiveAnalysis::take(Solution solution) {
    if (solution.replay.ticks > 0)
        setLastRun(solution.replay);
    giveNames(solution.remarks, m_workspace.current().level().actors);
    m_solution = std::move(solution);
    Q_EMIT changed();
}

const Shading* LiveAnalysis::reach() const {
    if (!m_report || !m_report->reach)
        return nullptr;
    const std::set<std::string>& ticked = m_workspace.current().view.flagsOn;
    if (const std::vector<std::string> flags(ticked.begin(), ticked.end()); !m_reach || m_reach->first != flags)
        m_reach = {flags, m_report->reach(flags)};
    return &m_reach->second;
}

void LiveAnalysis::cancel() {
    if (isSolving()) {
        m_solving.cancel();
        m_solution = Solution{Solution::Verdict::Cancelled, {}};
    } else {
        m_checkSoon.stop();
        m_checking.cancel();
    }
    Q_EMIT changed();
}

void LiveAnalysis::setLastRun(std::optional<Replay> run) {
    m_workspace.current().view.lastRun = std::move(run);
    m_tracing.cancel();
    m_ghost.reset();
    trace();
    Q_EMIT ghostChanged();
}

/// A trace that is under way is left to finish, so that a steady drag still sees its results.
void LiveAnalysis::trace() {
    const LevelDocument& document = m_workspace.current();
    if (m_tracing.isRunning() || !document.view.lastRun || !m_workspace.options().ghost)
        return;
    const auto work = [scene = sceneLater(document), run = *document.view.lastRun](Progress& progress) {
        return ghostOf(scene(), run, [&] { return progress.cancelled.load(); });
    };
    m_tracing.start(work, [this, revision = document.revision()](Ghost ghost) {
        m_ghost = std::move(ghost);
        if (revision != m_workspace.current().revision())
            trace();
        Q_EMIT ghostChanged();
    });
}

} // namespace kekkai
