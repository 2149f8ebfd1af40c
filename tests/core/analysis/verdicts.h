#pragma once

#include "check.h"
#include "solver.h"

namespace kekkai {

inline Report checked(const Level& level) {
    Progress progress;
    Report report = check(sceneOf(level), progress);
    report.giveNames(level.actors);
    return report;
}

/// Of the problems that are not intended.
inline QString codesOf(const Level& level) {
    QStringList codes;
    for (const Problem& problem : checked(level).problems)
        if (!problem.isIntended(level))
            codes << keyOf(problem.code);
    return codes.join(u' ');
}

/// Solves the level, and plays the answer back. One that does not clear it with no miss is given as Cancelled.
inline Solution solutionOf(const Level& level, double seconds = 600) {
    Progress progress;
    const ScenePtr scene = sceneOf(level);
    Solution solution = solve(scene, {}, seconds, progress);
    const World last = playedOut(scene, solution.replay);
    if (solution.verdict == Solution::Verdict::Solved &&
        (last.status != Status::Cleared || last.lives != level.header.lives))
        solution.verdict = Solution::Verdict::Cancelled;
    return solution;
}

inline Solution::Verdict solved(const Level& level, double seconds = 600) {
    return solutionOf(level, seconds).verdict;
}

/// How many seeds a property test takes: KEKKAI_SEEDS, or else `usual`.
inline std::uint64_t seedCount(int usual) {
    const int asked = qEnvironmentVariableIntValue("KEKKAI_SEEDS");
    return asked > 0 ? asked : usual;
}

} // namespace kekkai
