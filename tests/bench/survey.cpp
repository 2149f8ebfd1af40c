#include "big_levels.h"
#include "check.h"
#include "dungeons.h"
#include "families.h"
#include "mazes.h"
#include "measure.h"
#include "solver.h"

#include <QElapsedTimer>

namespace kekkai {

namespace {

/// In real time, since a large level is checked on two threads.
double checking(const Level& level, int runs) {
    std::vector<double> times(runs);
    for (double& time : times) {
        Progress progress;
        QElapsedTimer clock;
        clock.start();
        check(sceneOf(level), progress);
        time = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }
    return median(times);
}

void survey(const LevelFamily& family) {
    constexpr int levels = 20;
    int clearable = 0;
    int inTime = 0;
    std::vector<double> solves;
    std::vector<double> checks;
    for (std::uint64_t seed = 1001; seed <= 1000 + levels; ++seed) {
        Random random(seed);
        const Level level = family.make(random);
        checks.push_back(checking(level, 1));
        Progress progress;
        Solution solution;
        const double time = cpuMilliseconds([&] { solution = solve(sceneOf(level), {}, 10, progress); });
        clearable += solution.verdict == Solution::Verdict::Impossible ? 0 : 1;
        if (solution.verdict != Solution::Verdict::Solved)
            continue;
        solves.push_back(time);
        inTime += time < 1000 ? 1 : 0;
    }
    row({family.name, QStringLiteral("%1 of %2").arg(solves.size()).arg(clearable), QString::number(inTime),
         solves.empty() ? "" : figure(median(solves)), solves.empty() ? "" : figure(*std::ranges::max_element(solves)),
         figure(median(checks))});
}

} // namespace

void benchSurvey() {
    table("The solver on 20 levels of each family, but for those proven impossible",
          {"Family", "Solved", "Within 1 s", "Median", "Slowest", "Check, median"});
    for (const LevelFamily& family : levelFamilies())
        survey(family);
    table("The check", {"Level", "Median", "Slowest", "Goal"});
    for (const int mistakes : {0, 12}) {
        std::vector<double> times;
        for (std::uint64_t seed = 1001; seed <= 1020; ++seed)
            times.push_back(checking(Dungeon(seed, {10, 10, 12, 30, mistakes}).level, 3));
        row({mistakes == 0 ? "20 dungeons of 100 rooms, 12 flags and 30 gems"
                           : "The same, each with 12 changes at random",
             figure(median(times)), figure(*std::ranges::max_element(times)), "50 ms"});
    }
    Level walls = scatteredWalls(100'000);
    add<GoalActor>(walls, walls.header.bounds().high - Vec2{40, 40});
    row({"100,000 scattered walls", figure(checking(walls, 5)), "", "300 ms"});
    row({"100,000 walls of a maze with ledges", figure(checking(maze(1, 160, 160, 30, 0.15).level, 5)), "", "300 ms"});
}

} // namespace kekkai
