#include "check.h"
#include "digest.h"
#include "flags.h"
#include "level_json.h"
#include "machines.h"
#include "revision.h"
#include "solver.h"
#include "suite.h"
#include "transform.h"

#include <complex>

namespace kekkai {

namespace {

using Complex = std::complex<double>;

Complex complexOf(Vec2 point) {
    return {point.x, point.y};
}

/// Walks the stops one by one, as the rules put it.
Complex offsetByWalking(const Travelling& path, double seconds) {
    std::vector<Complex> stops{0};
    for (const Vec2 stop : path.via + Points{path.travel})
        stops.push_back(complexOf(stop));
    double whole = 0;
    for (size_t i = 1; i < stops.size(); ++i)
        whole += std::abs(stops[i] - stops[i - 1]);
    const bool holds = path.moveMode == MoveMode::Hold;
    if (path.moveMode == MoveMode::Loop)
        stops.emplace_back(0);
    for (size_t i = stops.size() - 1; path.moveMode == MoveMode::Shuttle && i-- > 0;)
        stops.push_back(stops[i]);
    const double wait = holds ? 0 : path.moveWait;
    const auto legTime = [&](size_t i) { return std::abs(stops[i] - stops[i - 1]) / whole * path.moveSeconds; };
    double cycle = 0;
    for (size_t i = 1; i < stops.size(); ++i)
        cycle += legTime(i) + wait;
    double left = holds ? seconds : std::fmod(seconds + path.movePhase * cycle, cycle);
    for (size_t i = 1; i < stops.size(); ++i) {
        if (const double u = left / legTime(i); u < 1)
            return stops[i - 1] + (stops[i] - stops[i - 1]) * (path.moveEase ? 3 * u * u - 2 * u * u * u : u);
        left -= legTime(i) + wait;
        if (left < 0)
            return stops[i];
    }
    return stops.back();
}

/// A wall, a box or a gem in a nest of groups, with flags that flip for ever. The actor is the second.
Level randomMachine(Random& random) {
    const Vec2 centre{2000, 2000};
    Level level = fieldWithPlayer({20, 20}, {4000, 4000});
    const int kind = random.below(3);
    if (kind == 0)
        addWall(level, centre, somewhereIn(Box::around(centre, 200), random));
    else if (kind == 1)
        add<RectActor>(level, centre).size = {random.between(1, 90), random.between(1, 90)};
    else
        add<GemActor>(level, centre);
    moveAtRandom(level.actors.back(), 100, random);
    nestAtRandom(level, 1, random.below(9), centre, random);
    addFlippers(level, centre, random);
    return level;
}

QString refusalOf(const char* actors) {
    try {
        parseLevel(levelJson(json(actors)).replace("\"version\": 1", "\"version\": 2"));
    } catch (const FileError& error) {
        return error.message();
    }
    return {};
}

Level nestOf(int depth) {
    Level level = fieldWithPlayer({20, 20});
    add<GemActor>(level, {100, 100});
    for (int group = 0; group < depth; ++group)
        groupLast(level, 1, {100, 100});
    return level;
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void positionsAgreeWithAWalkAlongTheStops() {
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Random random(seed);
            Level level = randomMachine(random);
            for (Actor& actor : level.actors)
                actor.set(Role::Faces, false);
            World world = worldOf(level);
            std::vector<double> spun(level.actors.size());
            std::vector<double> travelled(level.actors.size());
            while (world.tick < 200) {
                const std::vector<std::string> on = flagsOn(world);
                tick(world, {});
                Complex expected = complexOf(level.actors[1].position);
                for (size_t place = 1; place == 1 || level.actors[place].isGroup(); ++place) {
                    const Actor& actor = level.actors[place];
                    const Terms& when = actor.notes().movesWhen;
                    const bool runs =
                        when.empty() || (std::ranges::count(on, when[0].flag.toStdString()) == 1) == when[0].on;
                    spun[place] += runs ? 1.0 / 60 : 0;
                    travelled[place] =
                        actor.notes().moveMode != MoveMode::Hold
                            ? spun[place]
                            : std::clamp(travelled[place] + (runs ? 1.0 : -1.0) / 60, 0.0, actor.notes().moveSeconds);
                    const Complex pivot = complexOf(actor.position);
                    expected = pivot + (expected - pivot) *
                                           std::polar(1.0, actor.get(Role::Spin) * spun[place] * radiansPerDegree);
                    if (actor.notes().travels())
                        expected += offsetByWalking(actor.notes(), travelled[place]);
                }
                QVERIFY2(std::abs(complexOf(world.centreOf(1)) - expected) < 1e-6, qPrintable(QString::number(seed)));
            }
        }
    }

    void noPointOutrunsItsBoundOrLeavesItsEnvelope() {
        double tightest = 0;
        for (std::uint64_t seed = 1; seed <= 300; ++seed) {
            Random random(seed);
            World world = worldOf(randomMachine(random));
            const Terrain& terrain = world.scene->solids.moving().empty() ? world.scene->sensors : world.scene->solids;
            if (terrain.moving().empty())
                continue;
            const MovingWall& wall = terrain.moving().front();
            const Parts& parts = world.scene->parts[1];
            const auto cornersAt = [&](double time) {
                const Obstacle placed = wall.edge(0, wall.motion().poseAt(world.moment().at(time)));
                if (placed.isLine() || !placed.isTurned())
                    return std::array{placed.line.a - placed.hull.extent(), placed.line.b + placed.hull.extent()};
                return std::array{placed.turnedBox().cornersAbout(placed.line.a)[0],
                                  placed.turnedBox().cornersAbout(placed.line.a)[1]};
            };
            constexpr double step = 0.125;
            while (world.tick < 300) {
                tick(world, {});
                const Moment began = world.moment().at(world.time() - 1);
                for (int i = 0; i < 8; ++i) {
                    for (const int corner : {0, 1}) {
                        const Vec2 at = cornersAt(began.time + i * step)[corner];
                        const double speed = distance(at, cornersAt(began.time + (i + 1) * step)[corner]) / step;
                        const double bound =
                            std::min({wall.topSpeed(), parts.envelope().topSpeed, wall.speedNear(at, 0, began)});
                        QVERIFY2(speed <= bound + 1e-7, qPrintable(QString::number(seed)));
                        QVERIFY(parts.bounds.grown(1e-6).contains(at) && wall.envelope().grown(1e-6).contains(at));
                        QVERIFY(parts.hull.radius > 0 || wall.gapToEnvelope(at) < 1e-6);
                        tightest = std::max(tightest, speed / bound);
                    }
                }
            }
        }
        QVERIFY(tightest > 0.99);
    }

    void headingsAgreeWithTheLibrary() {
        Random random(3);
        for (int i = 0; i < 2000; ++i) {
            const Vec2 way = someDirection(random) * random.between(1e-3, 1e6);
            QCOMPARE_NEAR(headingOf(way), std::atan2(way.y, way.x) / radiansPerDegree, 1e-12);
        }
    }

    void aGuardSetsOutFacingItsWayAndTurnsBeforeItLeavesAStop() {
        Level level = fieldWithPlayer({20, 20});
        add<RectActor>(level, {200, 200}).angle = 30;
        Travelling& path = moveLast(level, {0, 60}, 1);
        path.moveFace = true;
        path.moveWait = 1;
        World world = worldOf(level);
        const auto heading = [&] { return 30 + world.scene->parts[1].motion.degreesAt(world.moment()); };
        QCOMPARE_NEAR(heading(), 90.0, 1e-9);
        run(world, {}, 90);
        QCOMPARE_NEAR(heading(), 90.0, 1e-9);
        run(world, {}, 30);
        QCOMPARE_NEAR(heading(), 270.0, 1e-9);
    }

    void anNpcWaitsWhileItTalks() {
        Level level = fieldWithPlayer({100, 130});
        add<NpcActor>(level, {100, 100}).messages = {{{QStringLiteral("Hello"), {}, {}}}};
        moveLast(level, {120, 0});
        World world = worldOf(level);
        run(world, Key::Action, 50);
        QVERIFY(world.message());
        QCOMPARE_NEAR(world.centreOf(1).x, 101.0, 1e-9);
        run(world, {}, 1);
        run(world, Key::Action, 11);
        QCOMPARE_NEAR(world.centreOf(1).x, 111.0, 1e-9);
    }

    void aMissReturnsToWhereAMovingCheckpointIsNow() {
        Level level = fieldWithPlayer({100, 100});
        add<CheckpointActor>(level, {100, 100});
        moveLast(level, {300, 0}, 5);
        World world = worldOf(level);
        run(world, {}, 9);
        run(world, Key::GiveUp, 61);
        QCOMPARE_NEAR(world.player.x, 170.0, 1e-9);
    }

    void aSlantedBlockThatAppearsRoundThePlayerMovesItOut() {
        Level level = fieldWithPlayer({200, 200});
        add<ZoneActor>(level, {200, 200});
        notesOfLast(level).sets = terms("shut");
        auto& block = add<RectActor>(level, {200, 190});
        block.size = {300, 90};
        block.angle = 10;
        notesOfLast(level).when = terms("shut");
        World world = worldOf(level);
        run(world, {}, 2);
        QVERIFY(!world.isAway() && world.player.y > 245);
    }

    void aClockCarriesOverAnEdit() {
        Level level = fieldWithPlayer({20, 20});
        add<ZoneActor>(level, {20, 20});
        notesOfLast(level).holds = terms("go");
        add<GemActor>(level, {200, 200});
        moveLast(level, {120, 0}).movesWhen = terms("go");
        World world = worldOf(level);
        run(world, Key::Right, 60);
        const Vec2 stopped = world.centreOf(2);
        QVERIFY(stopped.x > 205 && stopped.x < 220);
        std::swap(level.actors[1], level.actors[2]);
        revise(world, sceneOf(level));
        run(world, {}, 30);
        QVERIFY(world.centreOf(1) == stopped);
    }

    void turningOrFlippingAMachineTurnsOrFlipsItsWholeMotion() {
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            Random random(seed);
            Level level = fieldWithPlayer({20, 20});
            if (seed % 2 == 0)
                add<PolygonActor>(level, {300, 200}).points = {{10, 3}, {60, -20}, {40, 30}};
            else
                add<RectActor>(level, {300, 200}).size = {50, 14};
            level.actors.back().set(Role::Angle, seed % 3 == 0 ? 0 : random.between(0, 360));
            moveAtRandom(level.actors.back(), 100, random);
            nestAtRandom(level, 1, 2, {300, 200}, random);
            // A turn about is clockwise in a mirror too, so only loops are mirrored exactly.
            for (Actor& actor : std::span(level.actors).subspan(1)) {
                actor.editNotes().moveMode = MoveMode::Loop;
                actor.editNotes().via = actor.notes().travels() ? Points{{40, -70}} : Points{};
                actor.editNotes().movesWhen = {};
            }
            const Transform how{{250, 250},
                                {400, 100},
                                {random.chance(0.5) ? -1.0 : 1, random.chance(0.5) ? -1.0 : 1},
                                seed % 5 == 0 ? 90 : random.between(0, 360)};
            Level turned = level;
            for (Actor& actor : turned.actors)
                transform(actor, how);
            const Moment moment{random.between(0, 600)};
            const Pose before = level.parts()[1].motion.poseAt(moment);
            const Pose after = turned.parts()[1].motion.poseAt(moment);
            const std::vector<Vec2> corners = anchorsOf(turned.actors[1]);
            for (const Vec2 corner : anchorsOf(level.actors[1]))
                QVERIFY2(std::ranges::any_of(corners,
                                             [&](Vec2 other) {
                                                 return distance(how(before.place(corner)), after.place(other)) < 1e-6;
                                             }),
                         qPrintable(QString::number(seed)));
        }
    }

    void whatCannotMoveSoIsRefusedByName() {
        QVERIFY(refusalOf("{'id': 9, 'type': 'gem', 'x': 0, 'y': 0, 'group': 5}").contains("#9 has \"group\": 5"));
        QVERIFY(
            refusalOf("{'id': 5, 'type': 'gem', 'x': 0, 'y': 0}, {'id': 9, 'type': 'gem', 'x': 0, 'y': 0, 'group': 5}")
                .contains("no group"));
        QVERIFY(refusalOf("{'id': 5, 'type': 'group', 'x': 0, 'y': 0, 'group': 6}, {'id': 6, 'type': 'group', 'x': 0, "
                          "'y': 0, 'group': 5}")
                    .contains("#5 is inside itself"));
        QVERIFY(
            refusalOf("{'type': 'enemy', 'x': 0, 'y': 0, 'vx': 5, 'moveX': 5}").contains("both a velocity and a path"));
        QVERIFY(refusalOf("{'type': 'rect', 'x': 0, 'y': 0, 'vx': 5, 'spin': 5}").contains("spin"));
        QVERIFY(refusalOf("{'type': 'player', 'x': 0, 'y': 0, 'moveX': 5}").contains("moveX"));
        QVERIFY(refusalOf("{'type': 'gem', 'x': 0, 'y': 0, 'moveX': 9000, 'moveSeconds': 1, 'moveEase': true}")
                    .contains("13500 px/s"));
        QVERIFY(refusalOf("{'id': 5, 'type': 'group', 'x': 0, 'y': 0, 'moveY': 7000, 'moveSeconds': 1},"
                          "{'id': 9, 'type': 'gem', 'x': 0, 'y': 0, 'group': 5, 'moveY': 7000, 'moveSeconds': 1}")
                    .contains("#9, with the motion of its groups"));
        QCOMPARE(refusalOf("{'type': 'gem', 'x': 0, 'y': 0, 'angle': 5}"), QString());
        QVERIFY(parseLevel(levelBytes(nestOf(8))).content == nestOf(8));
        QVERIFY_THROWS_EXCEPTION(FileError, parseLevel(levelBytes(nestOf(9))));
    }

    void eachWayToMoveChangesTheLevelsHashAndIdsDoNot() {
        Level level = nestOf(1);
        moveLast(level, {50, 0});
        QSet<std::uint64_t> hashes{digestOf(*sceneOf(level))};
        const std::vector<void (*)(Notes&)> edits{[](Notes& notes) { notes.via = {{9, 9}}; },
                                                  [](Notes& notes) { notes.moveWait = 1; },
                                                  [](Notes& notes) { notes.moveEase = true; },
                                                  [](Notes& notes) { notes.moveFace = true; },
                                                  [](Notes& notes) { notes.moveMode = MoveMode::Loop; },
                                                  [](Notes& notes) { notes.movesWhen = terms("a"); },
                                                  [](Notes& notes) { notes.when = terms("a"); }};
        for (const auto edit : edits) {
            edit(notesOfLast(level));
            hashes << digestOf(*sceneOf(level));
        }
        QCOMPARE(hashes.size(), std::ssize(edits) + 1);
        const std::uint64_t before = digestOf(*sceneOf(level));
        level.actors[1].editNotes().group = {level.actors[2].id = 77};
        QCOMPARE(digestOf(*sceneOf(level)), before);
    }

    void theCheckAndTheSolverFollowAGemThatComesOutOfItsCage() {
        Level level = fieldWithPlayer({40, 40});
        addWallsRound(level, Box::around({400, 300}, 30));
        add<GemActor>(level, {400, 300});
        moveLast(level, {-250, 0}, 6);
        add<GoalActor>(level, {40, 340});
        auto& bar = add<RectActor>(level, {100, 150});
        bar.size = {260, 10};
        bar.angle = 25;
        Progress progress;
        const Report report = check(sceneOf(level), progress);
        QVERIFY(report.problems.empty());
        QCOMPARE(report.outlook, Report::Outlook::UpToMotion);
        QCOMPARE(solve(sceneOf(level), {}, 20, progress).verdict, Solution::Verdict::Solved);

        std::get<RectActor>(level.actors.back().data).size.x = 2000;
        QVERIFY(check(sceneOf(level), progress).hasErrors());
    }
};

KEKKAI_SUITE(MotionTest)

} // namespace kekkai

#include "motion_test.moc"
