#include "solver.h"

#include "mode_analysis.h"

namespace kekkai {

QString Solution::message() const {
    switch (verdict) {
    case Verdict::Solved:
        return Tr::tr("Solved: the level can be cleared in %1 s.")
            .arg(static_cast<double>(replay.ticks) / ticksPerSecond, 0, 'f', 1);
    case Verdict::Impossible:
        return Tr::tr("Impossible: the fixed walls leave no way to clear the level without a miss.");
    case Verdict::NoGoal:
        return Tr::tr("There is nothing to solve: the level needs a player and a goal.");
    case Verdict::Cancelled:
        return Tr::tr("The search was cancelled.");
    case Verdict::OutOfTime:
        break;
    }
    return Tr::tr("No way was found. There may still be one.");
}

bool Budget::isSpent() {
    m_progress.percent =
        static_cast<int>(100 - 100 * static_cast<double>(m_deadline.remainingTime()) / std::max(m_milliseconds, 1.0));
    return m_progress.cancelled || m_deadline.hasExpired();
}

Solution solve(const ScenePtr& scene, const Start& start, double seconds, Progress& progress) {
    if (!scene->player)
        return {Solution::Verdict::NoGoal, {}};
    Budget budget(seconds, progress);
    Solution solution = analysisOf(scene->rules.mode).solve(scene, start, budget);
    if (solution.verdict == Solution::Verdict::Solved)
        solution.replay = stampedFor(scene, std::move(solution.replay));
    else if (progress.cancelled)
        solution.verdict = Solution::Verdict::Cancelled;
    return solution;
}

} // namespace kekkai
