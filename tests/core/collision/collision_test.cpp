#include "closed_rooms.h"
#include "digest.h"
#include "mazes.h"
#include "push.h"
#include "suite.h"

namespace kekkai {

namespace {

/// One tick of the bodies, each against every wall and every other body.
void stepByBruteForce(const Terrain& terrain, std::vector<Body>& bodies, double time) {
    for (Body& body : bodies) {
        Trace trace;
        trace.restart(body.at, time);
        const Pushed pushed = push(terrain, {body.hull, body.at}, time, trace);
        body.at = pushed.at;
        body.gone = pushed.crushed;
    }
    std::erase_if(bodies, [](const Body& body) { return body.gone; });
    for (Body& body : bodies) {
        std::vector<Obstacle> all;
        TerrainView(terrain).gather(body.at, 1e7, time + 1, all);
        for (int other = 0; other < std::ssize(bodies); ++other)
            if (&bodies[other] != &body)
                all.push_back(Obstacle::mover(bodies[other].at, bodies[other].hull, Owner::ofBody(other)));
        Vec2 step = withCarry(all, body.hull, body.at, body.velocity, body.speed);
        for (int bounces = 0; bounces < 32; ++bounces) {
            const auto stop = firstStop(all, Sweep(body.hull, body.at, step));
            body.at += stop ? step * stop->time : step;
            if (!stop)
                break;
            step = step * (1 - stop->time);
            step = stop->withinLedge ? step - stop->normal * dot(step, stop->normal) : reflected(step, stop->normal);
            if (!stop->withinLedge && dot(body.velocity, stop->normal) < 0)
                body.velocity = reflected(body.velocity, stop->normal);
            if (const auto other = stop->obstacle->owner.body();
                other && dot(bodies[*other].velocity, stop->normal) > 0)
                bodies[*other].velocity = reflected(bodies[*other].velocity, stop->normal);
        }
    }
}

} // namespace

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
        for (std::uint64_t seed = 1; seed <= 96; ++seed)
            playClosedRoom(seed, 120, result);
        QVERIFY2(result.isSound(), qPrintable(QString::number(result.firstBadSeed.value_or(0))));
        QVERIFY(result.moverTicks > 30'000);
        QVERIFY(result.realCrushes > 0 && result.doorsShut > 50 && result.clocksSet > 100);
    }

    void theNeighbourCacheAgreesWithBruteForce() {
        for (std::uint64_t seed = 1; seed <= 24; ++seed) {
            Random random(seed);
            Level level = seed % 2 == 0 ? (seed <= 16 ? firstMenagerie : menagerie)(Mode::Field)
                                        : (seed <= 16 ? closedRoom(seed, Doors::None) : machineRoom(seed));
            const Box area = Box::around(level.actors[0].position, 150);
            for (int i = 0; i < 30; ++i)
                addBall(level, somewhereIn(area, random), 4, someDirection(random) * random.between(1, 200));
            const World world = worldOf(level);
            const Terrain& terrain = world.scene->solids;
            BodySet cached = world.bodySet;
            std::vector<Body> plain = cached.bodies();
            for (int time = 0; time < (seed % 2 == 0 ? 400 : 40); ++time) {
                cached.pushByWalls(terrain, time);
                cached.fly(terrain, time + 1, std::nullopt);
                cached.removeGone();
                stepByBruteForce(terrain, plain, time);
                QCOMPARE(cached.bodies().size(), plain.size());
                for (size_t i = 0; i < plain.size(); ++i)
                    QVERIFY2(cached.bodies()[i].at == plain[i].at && cached.bodies()[i].velocity == plain[i].velocity,
                             qPrintable(QString::number(seed)));
            }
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
            for (const Body& a : world.bodySet.bodies())
                for (const Body& b : world.bodySet.bodies())
                    if (&a < &b)
                        QVERIFY(distance(a.at, b.at) > a.hull.radius + b.hull.radius - deepest);
        }
    }
};

KEKKAI_SUITE(CollisionTest)

} // namespace kekkai

#include "collision_test.moc"
