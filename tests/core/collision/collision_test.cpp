#include "closed_rooms.h"
#include "digest.h"
#include "mazes.h"
#include "suite.h"

namespace kekkai {

class CollisionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void indexAgreesWithAllPairs() {
        Random random(11);
        for (const double world : {100.0, 3000.0, 1e6}) {
            const Box area = Box::around({}, world);
            std::vector<Footprint> items;
            for (int i = 0; i < 1500; ++i) {
                const Vec2 a = somewhereIn(area, random);
                const Vec2 b =
                    i % 10 == 0 ? somewhereIn(area, random) : a + someDirection(random) * random.between(0, 200);
                items.push_back({i % 7 == 0 ? Segment{a, {b.x, a.y}} : Segment{a, b}, i % 3 == 0});
            }
            const SpatialIndex index(items);
            for (const Footprint& item : items) {
                const Box probe = Box::around(lerp(item.diagonal.a, item.diagonal.b, random.share()),
                                              random.chance(0.9) ? random.between(0.001, 90) : world / 3);
                std::vector<int> expected;
                for (int i = 0; i < std::ssize(items); ++i)
                    if (items[i].meets(probe))
                        expected.push_back(i);
                std::vector<int> found;
                index.query(probe, found);
                QCOMPARE(found, expected);
            }
        }
    }

    void nothingLeavesAClosedRoomOrIsCrushedWithRoomToSpare() {
        RoomResult result;
        for (std::uint64_t seed = 1; seed <= 48; ++seed)
            playClosedRoom(seed, 120, result);
        QVERIFY2(result.isSound(), qPrintable(QString::number(result.firstBadSeed.value_or(0))));
        QVERIFY(result.moverTicks > 30'000);
        QVERIFY(result.realCrushes > 0);
    }

    /// A copy of a world starts with no cache, so copying on every tick is the brute-force answer.
    void theNeighbourCacheChangesNothing() {
        for (std::uint64_t seed = 1; seed <= 16; ++seed) {
            Random random(seed);
            Level level = seed % 2 == 0 ? menagerie(Mode::Field) : closedRoom(seed);
            const Box area = Box::around(level.actors[0].position(), 150);
            for (int i = 0; i < 30; ++i)
                addBall(level, somewhereIn(area, random), 4, someDirection(random) * random.between(1, 200));
            const Replay keys = randomKeys(seed, seed % 2 == 0 ? 900 : 40, 20);
            World cached = worldOf(level);
            World fresh = cached;
            while (cached.tick < keys.ticks) {
                fresh = World(std::as_const(fresh));
                tick(fresh, keys.keysAt(cached.tick));
                tick(cached, keys.keysAt(cached.tick));
            }
            QCOMPARE(digestOf(cached), digestOf(fresh));
        }
    }

    void ballsNeverOverlapOneAnother() {
        Random random(2);
        Level level = fieldWithPlayer({20, 20});
        for (int i = 0; i < 120; ++i) {
            const int row = i / 12;
            addBall(level, {60.0 + 36 * (i % 12), 50.0 + 32 * row}, random.between(2, 14),
                    someDirection(random) * random.between(10, i % 9 == 0 ? 4000 : 200));
        }
        World world = worldOf(level);
        for (int i = 0; i < 200; ++i) {
            tick(world, {});
            for (const Body& a : world.swarm.bodies())
                for (const Body& b : world.swarm.bodies())
                    if (&a < &b)
                        QVERIFY(distance(a.at, b.at) > a.hull.radius + b.hull.radius - deepest);
        }
    }
};

KEKKAI_SUITE(CollisionTest)

} // namespace kekkai

#include "collision_test.moc"
