#pragma once

#include "background_job.h"
#include "check.h"
#include "ghost.h"
#include "pack/check_in_pack.h"
#include "solver.h"
#include "workspace.h"

#include <QTimer>

namespace kekkai {

/// Keeps the check and the ghost of the current level up to date, and runs the solver, all off the UI thread.
/// A report or a solution is dropped the moment that the level changes, so what it gives is never stale.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    explicit LiveAnalysis(Workspace& workspace);

    /// Without the warnings that are marked as intended.
    const std::optional<Report>& report() const { return m_report; }
    const std::optional<Solution>& solution() const { return m_solution; }
    /// Of the report, with the flags that are being previewed. Null if it has none.
    const Shading* reach() const;
    const std::optional<Ghost>& ghost() const { return m_ghost; }
    /// During a drag the ghost may be a few frames behind the level.
    bool isGhostCurrent() const { return !m_tracing.isRunning(); }

    bool isChecking() const { return m_checking.isRunning() || m_checkSoon.isActive(); }
    bool isSolving() const { return m_solving.isRunning(); }
    int percent() const { return isSolving() ? m_solving.percent() : m_checking.percent(); }

    void recheck();
    void solve();
    /// Searches for the way into a trap or a softlock of the report, and sends `found` if there is one.
    void solveInto(const Problem& problem);
    /// Stops the solver, or else the check.
    void cancel();
    /// Makes these keys the current level's last run, or with nothing, clears it.
    void setLastRun(std::optional<Replay> run);

Q_SIGNALS:
    void changed();
    void ghostChanged();
    void found(const kekkai::Replay& replay);

private:
    void invalidate();
    void trace();
    void take(Solution solution);
    /// Gives the level's place, if it is in a pack with lasting flags. It may be called on any thread.
    std::function<std::optional<PlaceInPack>(const Progress&)> placeLater() const;

    Workspace& m_workspace;
    std::shared_ptr<RouteFinder> m_routes = std::make_shared<RouteFinder>();
    std::optional<Report> m_report;
    mutable std::optional<std::pair<std::vector<std::string>, Shading>> m_reach;
    std::optional<Solution> m_solution;
    std::optional<Ghost> m_ghost;
    QTimer m_checkSoon;
    BackgroundJob m_checking;
    BackgroundJob m_solving;
    BackgroundJob m_tracing;
};

} // namespace kekkai
