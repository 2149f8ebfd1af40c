#include "building.h"
#include "files.h"
#include "suite.h"

namespace kekkai {

namespace {

constexpr Vec2 middle{1000, 1000};
constexpr Vec2 roomy{2000, 2000};

struct Walk {
    Keys keys;
    Vec2 way;
};

Walk someWalk(Random& random) {
    const std::array<Walk, 4> walks{{{Key::Right, {1, 0}},
                                     {Key::Up, {0, -1}},
                                     {Key::Left | Key::Down, unit({-1, 1})},
                                     {Key::Right | Key::Down, unit({1, 1})}}};
    return walks[random.below(4)];
}

} // namespace

/// The faults that are reported of other engines, each over many angles, offsets and speeds.
class FieldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aJointedWallSlidesLikeAWholeOne() {
        Random random(1);
        for (int i = 0; i < 300; ++i) {
            const Walk walk = someWalk(random);
            const Vec2 along = Rotation::degrees(i % 5 == 0 ? 45 : random.between(0.01, 85))(walk.way);
            const Vec2 origin = middle + leftOf(along) * (personHull.extentAlong(leftOf(along)) + random.share());
            Level whole = fieldWithPlayer(middle, roomy);
            Level jointed = whole;
            addWall(whole, origin - along * 50, origin + along * 400);
            for (double from = -50; from < 400;) {
                const double to = from + random.between(0.2, 9);
                addWall(jointed, origin + along * from, origin + along * to);
                if (random.chance(0.2))
                    addWall(jointed, origin + along * to, origin + along * to + leftOf(along) * 30);
                from = to;
            }
            World smooth = worldOf(whole);
            World bumpy = worldOf(jointed);
            run(smooth, walk.keys, 150);
            run(bumpy, walk.keys, 150);
            QCOMPARE_NEAR(distance(smooth.player, bumpy.player), 0.0, 0.05);
        }
    }

    void aGrazedEndDoesNotCatch() {
        Random random(2);
        for (int i = 0; i < 200; ++i) {
            Level level = fieldWithPlayer(middle, roomy);
            const Vec2 end = middle + Vec2{random.between(20, 60), 14 - random.between(0, 0.009)};
            addWall(level, end, end + Rotation::degrees(random.between(0, 180))({8, 0}));
            World world = worldOf(level);
            run(world, Key::Right, 50);
            QCOMPARE_NEAR(world.player.x, middle.x + 100, 0.05);
        }
    }

    void isStillInAnyWedgeAndWalksBackOut() {
        Random random(3);
        for (int i = 0; i < 300; ++i) {
            const Walk walk = someWalk(random);
            const double opening = i % 2 == 0 ? 20 : random.between(8, 150);
            const double lean = opening * random.between(0.45, 0.55);
            Level level = fieldWithPlayer(middle, roomy);
            const Vec2 tip = middle + walk.way * random.between(400, 420);
            for (const double angle : {lean, lean - opening})
                addWall(level, tip, tip - Rotation::degrees(angle)(walk.way) * 600);
            World world = worldOf(level);
            run(world, walk.keys, 400);
            const Vec2 rest = world.player;
            for (int held = 0; held < 20; ++held) {
                tick(world, walk.keys);
                QCOMPARE_NEAR(distance(world.player, rest), 0.0, 1e-6);
            }
            const Keys axes =
                (walk.way.x != 0 ? Key::Left | Key::Right : Keys{}) | (walk.way.y != 0 ? Key::Up | Key::Down : Keys{});
            run(world, axes.without(walk.keys), 10);
            QCOMPARE_NEAR(distance(world.player, rest), 20.0, 0.05);
        }
    }

    void aBarelyTiltedWallDoesNotStick() {
        for (const double tilt : {-0.01, 0.01, -1e-6, -0.05}) {
            for (const Keys keys : {Keys(Key::Right), Key::Right | Key::Down}) {
                Level level = fieldWithPlayer({30, 186});
                addWall(level, {0, 200}, {400, 200 + tilt});
                World world = worldOf(level);
                run(world, keys, 150);
                QCOMPARE_NEAR(world.player.x, 30 + (keys.has(Key::Down) ? 300 / std::sqrt(2.0) : 300), 0.05);
            }
        }
    }

    void turningRoundInALedgeNeverJumpsOrBacksOut() {
        Random random(4);
        for (int i = 0; i < 200; ++i) {
            const Vec2 arrow = Rotation::degrees(random.between(-70, 70))({1, 0});
            const Vec2 onLedge = middle + Vec2{60, 0};
            Level level = fieldWithPlayer(middle, roomy);
            addLedge(level, onLedge + leftOf(arrow) * 500, onLedge - leftOf(arrow) * 500);
            World world = worldOf(level);
            while (dot(world.player - onLedge, arrow) < -personHull.extentAlong(arrow) + 0.1)
                tick(world, Key::Right);
            run(world, Key::Right, random.below(4));
            for (int held = 0; held < 60; ++held) {
                const Vec2 before = world.player;
                tick(world, Key::Left);
                QVERIFY(distance(before, world.player) <= 4.001);
            }
            QCOMPARE_NEAR(dot(world.player - onLedge, arrow), personHull.extentAlong(arrow), 0.05);
        }
    }

    void aLedgeBesideAWallDoesNotStick() {
        Random random(5);
        for (int i = 0; i < 100; ++i) {
            const Vec2 along = Rotation::degrees(random.between(10, 80))({1, 0});
            const Vec2 joint =
                middle + along * random.between(30, 60) + leftOf(along) * (personHull.extentAlong(leftOf(along)) + 0.5);
            Level level = fieldWithPlayer(middle, roomy);
            const bool ledgeFirst = i % 2 == 0;
            addWall(level, joint, joint - along * 200).isFall = ledgeFirst;
            addWall(level, joint + along * 400, joint).isFall = !ledgeFirst;
            World world = worldOf(level);
            run(world, Key::Right, 190);
            QCOMPARE_NEAR(dot(world.player - middle, along), 380 * along.x, 0.05);
        }
    }

    void movingWallsAndLedgesPushAtAnySpeed() {
        Random random(6);
        for (int i = 0; i < 200; ++i) {
            const Vec2 arrow = someDirection(random);
            const double speed = i % 4 == 0 ? 2400 : random.between(300, limits::speed);
            Level level = fieldWithPlayer(middle, roomy);
            addBall(level, middle + leftOf(arrow) * 60, random.between(1, 9), someDirection(random) * 6);
            const Vec2 behind = middle - arrow * random.between(30, 70);
            addWall(level, behind + leftOf(arrow) * 300, behind - leftOf(arrow) * 300).isFall = i % 2 == 0;
            level.actors.back().set(Role::Travel, arrow * 500);
            notesOfLast(level).moveSeconds = 500 / speed;
            World world = worldOf(level);
            run(world, {}, static_cast<int>(500 / speed * 60) + 2);
            QCOMPARE_NEAR(dot(world.player - behind, arrow), 500 + personHull.extentAlong(arrow), 0.05);
            QVERIFY(dot(world.bodySet.bodies().at(0).at - behind, arrow) > 499.5);
        }
    }

    void aBodyNeverFreezesOnTheEndOfALedge() {
        Random random(8);
        for (int i = 0; i < 300; ++i) {
            const Vec2 arrow = i % 3 == 0 ? Vec2{0, -1} : someDirection(random);
            Level level = fieldWithPlayer({20, 20}, roomy);
            addLedge(level, middle + leftOf(arrow) * 100, middle);
            const Vec2 at = middle + arrow * 30 - leftOf(arrow) * random.between(0, 6);
            if (i % 2 == 0)
                add<CircleActor>(level, at);
            else
                add<RectActor>(level, at);
            level.actors.back().set(Role::Velocity, arrow * -60);
            World world = worldOf(level);
            run(world, {}, 90);
            QVERIFY(distance(world.bodySet.bodies().at(0).at, middle) > 20);
        }
    }

    void aStartUnderACrusherDoesNotLoopForEver() {
        Level level = fieldWithPlayer({15, 200});
        addWall(level, {40, 0}, {40, 384});
        moveLast(level, {-39, 0}, 0.25);
        World world = worldOf(level);
        run(world, {}, 3600);
        QVERIFY(!run(world, {}, 600).has(Event::Return));
    }

    void aMovingLedgeLeavesAloneWhatIsBehindIt() {
        Level level = fieldWithPlayer({200, 200});
        addLedge(level, {220, 0}, {220, 384});
        moveLast(level, {100, 0});
        World world = worldOf(level);
        run(world, {}, 240);
        QVERIFY((world.player == Vec2{200, 200}));
    }

    void aTurningWallTurnsTheFacing() {
        Level level = fieldWithPlayer({256, 292});
        auto& arm = add<PolygonActor>(level, {256, 192});
        arm.points = {{0, 0}, {150, 0}};
        arm.spin = 90;
        World world = worldOf(level);
        run(world, {}, 120);
        QCOMPARE_NEAR(headingOf(world.field()->facing), 0.0, 12);
        QCOMPARE(world.effects.touched, std::vector{1});
    }

    void aStartInsideTwoWallsGetsClear() {
        Random random(7);
        for (int i = 0; i < 300; ++i) {
            Level level = fieldWithPlayer(middle, roomy);
            const Vec2 first = someDirection(random);
            for (const Vec2 along : {first, Rotation::degrees(random.between(40, 140))(first)}) {
                const Vec2 through = middle + someDirection(random) * 6;
                addWall(level, through - along * 300, through + along * 300);
            }
            const World world = worldOf(level);
            for (const Obstacle& wall : world.scene->solids.fixed()) {
                QVERIFY(!wall.holds(personHull, world.player));
                QVERIFY(wall.sideOf(world.player) * wall.sideOf(middle) > 0);
            }
        }
    }

    void aSqueezeBurstsABodyAndCostsASafePlayerNoLife() {
        Level level = fieldWithPlayer({150, 200});
        addBall(level, {150, 100}, 5, {0, 1});
        addWall(level, {100, 0}, {100, 384});
        moveLast(level, {200, 0}, 0.5);
        addWall(level, {250, 0}, {250, 384});
        World world = worldOf(level);
        const Events events = run(world, {}, 30);
        QVERIFY(events.has(Event::Burst) && events.has(Event::Miss));
        QVERIFY(world.bodySet.bodies().empty());
        world = worldOf(level);
        world.safeTicks = 60;
        run(world, {}, 30);
        QCOMPARE(world.lives, 5);
        QVERIFY(world.isAway());
    }

    void aFastEnemyCannotSkipThePlayer() {
        Level level = fieldWithPlayer({200, 200});
        add<EnemyActor>(level, {100, 200}).velocity.x = limits::speed;
        World world = worldOf(level);
        QVERIFY(tick(world, {}).has(Event::Miss));
    }

    void theActionLightsWallsAhead() {
        Level level = fieldWithPlayer({200, 200});
        addWall(level, {150, 160}, {250, 160});
        addWall(level, {150, 240}, {250, 240});
        World world = worldOf(level);
        tick(world, Key::Action);
        QCOMPARE(world.effects.lit, std::vector{1});
    }

    void twoCheckpointsTouchedAtOnceAreReportedOnce() {
        Level level = fieldWithPlayer({100, 100});
        add<CheckpointActor>(level, {95, 100});
        add<CheckpointActor>(level, {105, 100});
        World world = worldOf(level);
        QVERIFY(tick(world, {}).has(Event::Checkpoint));
        QVERIFY(!run(world, {}, 10).has(Event::Checkpoint));
    }

    void ballsCaughtInAFastWallCostBoundedWorkAndStayIn() {
        World world = worldOf(loadLevel(sourcePath("tests/data/faults/ball-in-a-slot.json")).content);
        const Parts& slot = world.scene->parts[2];
        for (int i = 0; i < 60; ++i) {
            tick(world, {});
            // Each step of a push leaves a leg in the body's path.
            int legs = 0;
            world.bodySet.forEachLeg([&](int, const Segment&, bool) { ++legs; });
            QVERIFY2(legs < 20'000, qPrintable(QString::number(legs)));
            QCOMPARE(world.bodySet.bodies().size(), size_t{100});
            for (const Body& body : world.bodySet.bodies())
                QVERIFY(slot.restBounds().contains(slot.motion.poseAt(world.moment()).unplace(body.at)));
        }
    }

    void aMissReturnsToTheLastCheckpointWithTheGems() {
        Level level = fieldWithPlayer({40, 100});
        add<CheckpointActor>(level, {100, 100});
        add<GemActor>(level, {150, 100});
        add<CheckpointActor>(level, {200, 100});
        addWall(level, {300, 0}, {300, 200}).harmful = true;
        World world = worldOf(level);
        const auto runUntil = [&](Keys keys, Event event) {
            for (int i = 0; i < 300 && !tick(world, keys).has(event);)
                ++i;
        };
        runUntil(Key::Right, Event::Return);
        QVERIFY((world.player == Vec2{200, 100}) && world.lives == 4 && world.gemsLeft == 0);
        runUntil(Key::Left, Event::Checkpoint);
        runUntil(Key::GiveUp, Event::Return);
        QVERIFY((world.player == Vec2{100, 100}) && world.lives == 3 && world.score == 100);
    }
};

KEKKAI_SUITE(FieldTest)

} // namespace kekkai

#include "field_test.moc"
