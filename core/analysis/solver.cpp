#include "solver.h"

#include "mode_analysis.h"

namespace kekkai {

namespace {

QString verdictOf(const Solution& solution) {
    const QString seconds = QString::number(static_cast<double>(solution.replay.ticks) / ticksPerSecond, 'f', 1);
    const bool isTrap = solution.doom == Code::Trap;
    switch (solution.verdict) {
    case Solution::Verdict::Solved:
        if (!solution.doom)
            return Tr::tr("Solved: the level can be cleared in %1 s.").arg(seconds);
        return (isTrap ? Tr::tr("The player can be in a trap after %1 s.")
                       : Tr::tr("The player can be stuck for good after %1 s."))
            .arg(seconds);
    case Solution::Verdict::Impossible:
        if (!solution.doom)
            return Tr::tr("Impossible:");
        return isTrap ? Tr::tr("The player can get into no trap.") : Tr::tr("The player can get into no softlock.");
    case Solution::Verdict::NoGoal:
        return solution.doom ? Tr::tr("Only a Field level with a player and a goal can have a trap or a softlock.")
                             : Tr::tr("There is nothing to solve: the level needs a player and a goal.");
    case Solution::Verdict::Cancelled:
        return Tr::tr("The search was cancelled.");
    case Solution::Verdict::NotFound:
        break;
    }
    if (!solution.stuckAt)
        return Tr::tr("No way was found. There may still be one.");
    return Tr::tr("No way was found past (%1, %2). There may still be one.")
        .arg(std::llround(solution.stuckAt->x))
        .arg(std::llround(solution.stuckAt->y));
}

Solution finished(Solution solution, const ScenePtr& scene, const Progress& progress) {
    if (solution.verdict != Solution::Verdict::Solved && progress.cancelled)
        return {Solution::Verdict::Cancelled};
    if (solution.verdict == Solution::Verdict::Solved || solution.replay.ticks > 0)
        solution.replay = stampedFor(scene, std::move(solution.replay));
    return solution;
}

} // namespace

QString Solution::message() const {
    const QString text = textOf(remarks, verdictOf(*this));
    return seedsTried == 0 ? text
                           : Tr::tr("%1 It clears %2 of %3 seeds.")
                                 .arg(text, QString::number(seedsCleared), QString::number(seedsTried));
}

bool Budget::isSpent() {
    const auto left = static_cast<double>(m_deadline.remainingTimeNSecs()) / 1e6;
    if (m_milliseconds > 0)
        m_progress.percent = static_cast<int>(100 - 100 * left / m_milliseconds);
    return m_progress.cancelled || left <= 0;
}

Solution solve(const ScenePtr& scene, const Start& start, double seconds, Progress& progress) {
    if (!scene->player)
        return {Solution::Verdict::NoGoal};
    Problems flaws;
    if (const auto checkStart = analysisOf(scene->rules.mode).checkStart; checkStart && !start.position)
        checkStart(*scene, flaws);
    const bool isWedged = !flaws.empty() && flaws.front().severity == Severity::Error;
    Budget budget(isWedged ? std::min(seconds, 0.5) : seconds, progress);
    Solution solution = analysisOf(scene->rules.mode).solve(scene, start, budget);
    if (isWedged && solution.verdict != Solution::Verdict::Solved) {
        solution = {.verdict = Solution::Verdict::Impossible, .remarks = {{flaws.front().phrase}}};
    } else if (solution.verdict == Solution::Verdict::Impossible) {
        Report report;
        analysisOf(scene->rules.mode).checkReach(scene, start, report, progress);
        solution.remarks = {{report.outlook == Report::Outlook::Blocked
                                 ? report.outlookPhrase()
                                 : Report{.outlook = Report::Outlook::NeedsMiss}.outlookPhrase()}};
        const auto first = std::ranges::find_if(report.problems, [](const Problem& problem) {
            return !problem.remarks.empty() && problem.code == Code::Unreachable;
        });
        if (first != report.problems.end()) {
            solution.remarks.push_back(
                {Tr::later("%1 cannot be reached."), {Subject::of(*scene, first->actors.front())}});
            solution.remarks.insert(solution.remarks.end(), first->remarks.begin(), first->remarks.end());
        }
    }
    return finished(std::move(solution), scene, progress);
}

Solution solveInto(const ScenePtr& scene, const Start& start, Code doom, std::optional<int> cause, double seconds,
                   Progress& progress) {
    Budget budget(seconds, progress);
    Solution solution = scene->player && scene->rules.mode == Mode::Field && !scene->goals.empty()
                            ? solveFieldInto(scene, start, doom, cause, budget)
                            : Solution{Solution::Verdict::NoGoal};
    solution.doom = doom;
    return finished(std::move(solution), scene, progress);
}

} // namespace kekkai
