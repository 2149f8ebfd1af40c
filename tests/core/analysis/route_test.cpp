#include "families.h"
#include "mazes.h"
#include "suite.h"
#include "verdicts.h"

#include <unordered_set>

namespace kekkai {

namespace {

std::vector<int> gemsInOrder(const ScenePtr& scene, const Replay& replay) {
    std::vector<int> order;
    for (World world = startWorld(scene); world.tick < replay.ticks;) {
        tick(world, replay.keysAt(world.tick));
        for (const int gem : scene->gems)
            if (world.isTaken(gem) && !std::ranges::contains(order, gem))
                order.push_back(gem);
    }
    return order;
}

/// By trying every key on every tick, with places told apart to a pixel and a half.
int fewestTicks(const ScenePtr& scene, const std::vector<int>& order) {
    World world = startWorld(scene);
    const World first = world;
    std::vector<std::pair<Vec2, size_t>> now{{world.player, 0}};
    std::unordered_set<std::int64_t> seen;
    for (int ticks = 1; !now.empty(); ++ticks) {
        for (const auto& from : std::exchange(now, {}))
            for (const int bits : {1, 2, 4, 8, 5, 6, 9, 10}) {
                world.player = from.first;
                world.collected = first.collected;
                world.gemsLeft = first.gemsLeft + 1;
                tick(world, Keys::ofBits(bits));
                const auto touches = [&](int actor) { return std::ranges::contains(world.effects.touched, actor); };
                size_t done = from.second;
                while (done < order.size() && touches(order[done]))
                    ++done;
                if (done == order.size() && touches(scene->goals.front()))
                    return ticks;
                if (seen.insert((std::llround(world.player.x / 1.5) * 4096 + std::llround(world.player.y / 1.5)) * 16 +
                                static_cast<int>(done))
                        .second)
                    now.emplace_back(world.player, done);
            }
    }
    return 0;
}

/// How often the keys change for a moment, and then change back.
int wobblesIn(const Replay& replay) {
    int wobbles = 0;
    for (size_t i = 2; i < replay.inputs.size(); ++i)
        wobbles +=
            replay.inputs[i].keys == replay.inputs[i - 2].keys && replay.inputs[i].tick - replay.inputs[i - 1].tick < 3
                ? 1
                : 0;
    return wobbles;
}

Level thicket(std::uint64_t seed) {
    Random random(seed);
    const Box middle{{50, 50}, {462, 334}};
    Level level = fieldWithPlayer({16, 20});
    for (int i = 0; i < 8; ++i) {
        const Vec2 at = somewhereIn(middle.grown(-40), random);
        addWall(level, at, at + someDirection(random) * 70);
    }
    for (int i = 0; i < 3; ++i)
        add<GemActor>(level, somewhereIn(middle, random));
    add<GoalActor>(level, {490, 360});
    return level;
}

} // namespace

class RouteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onFixedWallsItIsNearlyTheShortestAndDoesNotWobble() {
        double worst = 0;
        int solvedCount = 0;
        int wobbles = 0;
        for (std::uint64_t seed = 1; seed <= seedCount(4); ++seed) {
            const Level level = seed % 2 == 0 ? maze(seed, 6, 5, 3, 0).level : thicket(seed);
            const Solution solution = solutionOf(level);
            if (solution.verdict == Solution::Verdict::Impossible)
                continue;
            const ScenePtr scene = sceneOf(level);
            const double ratio =
                static_cast<double>(solution.replay.ticks) / fewestTicks(scene, gemsInOrder(scene, solution.replay));
            QVERIFY2(ratio < 1.1 && wobblesIn(solution.replay) <= 3,
                     qPrintable(QStringLiteral("%1: %2, %3").arg(seed).arg(ratio).arg(wobblesIn(solution.replay))));
            worst = std::max(worst, ratio);
            wobbles += wobblesIn(solution.replay);
            ++solvedCount;
        }
        qInfo("%d routes, at worst %.3f of the shortest, with %d wobbles", solvedCount, worst, wobbles);
        QVERIFY(solvedCount >= 2);
    }

    void aLevelOfEachFamilyIsSolved() {
        for (const LevelFamily& family : levelFamilies()) {
            Solution::Verdict verdict = Solution::Verdict::Impossible;
            for (Random random(1); verdict == Solution::Verdict::Impossible;)
                verdict = solved(family.make(random));
            QVERIFY2(verdict == Solution::Verdict::Solved, family.name);
        }
    }
};

KEKKAI_SUITE(RouteTest)

} // namespace kekkai

#include "route_test.moc"
