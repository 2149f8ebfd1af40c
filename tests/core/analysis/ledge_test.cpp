#include "families.h"
#include "states/ground.h"
#include "suite.h"
#include "verdicts.h"

namespace kekkai {

class LedgeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slantedAndCurvedLedgesEndInSolvedOrImpossible() {
        std::map<Solution::Verdict, int> tally;
        QStringList between;
        for (std::uint64_t seed = 1; seed <= seedCount(150); ++seed) {
            const Solution::Verdict verdict = solved(ledgeLevel(seed), 60);
            ++tally[verdict];
            if (verdict != Solution::Verdict::Solved && verdict != Solution::Verdict::Impossible)
                between << QString::number(seed);
        }
        qInfo("%d solved, %d impossible", tally[Solution::Verdict::Solved], tally[Solution::Verdict::Impossible]);
        QVERIFY2(between.empty(), qPrintable(between.join(u' ')));
        QVERIFY(tally[Solution::Verdict::Solved] > 20 && tally[Solution::Verdict::Impossible] > 20);
    }

    void noPlaceThatRandomPlayReachesIsOutOfReach() {
        QStringList denied;
        for (std::uint64_t seed = 1; seed <= seedCount(100); ++seed) {
            Level level = ledgeLevel(seed);
            level.actors.pop_back();
            const ScenePtr scene = sceneOf(level);
            const auto ground = Ground::of(scene, {}, {}, Progress());
            for (std::uint64_t run = 0; run < 4 && ground; ++run) {
                const Replay keys = randomKeys(4 * seed + run, 1500, 4 << run);
                World world = startWorld(scene);
                while (world.tick < keys.ticks && !ground->areasOf(ground->mesh().cellAt(world.player)).empty())
                    tick(world, keys.keysAt(world.tick));
                if (world.tick < keys.ticks)
                    denied << QStringLiteral("%1/%2@%3").arg(seed).arg(run).arg(world.tick);
            }
        }
        QVERIFY2(denied.empty(), qPrintable(denied.join(u' ')));
    }
};

KEKKAI_SUITE(LedgeTest)

} // namespace kekkai

#include "ledge_test.moc"
