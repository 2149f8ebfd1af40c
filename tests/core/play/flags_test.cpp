#include "building.h"
#include "flag_uses.h"
#include "flags.h"
#include "ghost.h"
#include "mazes.h"
#include "revision.h"
#include "suite.h"

namespace kekkai {

namespace {

QString flagsOf(const World& world) {
    QStringList names;
    for (const std::string& name : flagsOn(world))
        names << QString::fromStdString(name);
    return names.join(u' ');
}

/// The player at (100, 200), on a zone that sets these at once.
Level startingOn(const QString& sets, double seconds = 0) {
    Level level = fieldWithPlayer({100, 200});
    add<ZoneActor>(level, {100, 200});
    notesOfLast(level).sets = terms(sets);
    notesOfLast(level).forSeconds = seconds;
    return level;
}

} // namespace

class FlagsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The model knows nothing of collisions: the player walks along a row, and zones are intervals.
    void randomRowsOfZonesAgreeWithAModel() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Level level = fieldWithPlayer({200, 200}, {400, 400});
            const auto some = [&](bool mayNegate) {
                if (random.chance(0.5))
                    return Terms();
                return Terms{{QChar('a' + random.below(3)), !mayNegate || random.chance(0.6)}};
            };
            for (int i = 0; i < 8; ++i) {
                add<ZoneActor>(level, {101.0 + 2 * random.below(100), 200});
                Notes& notes = notesOfLast(level);
                notes.when = some(true);
                notes.sets = some(true);
                notes.toggles = some(false);
            }
            World world = worldOf(level);
            QMap<QString, bool> on;
            std::vector<bool> inside(level.actors.size());
            for (Keys keys; world.tick < 600;) {
                keys = random.chance(0.05) ? Keys(random.chance(0.5) ? Key::Left : Key::Right) : keys;
                const double from = world.player.x;
                tick(world, keys);
                const QMap<QString, bool> read = on;
                for (size_t i = 1; i < level.actors.size(); ++i) {
                    const Notes& notes = level.actors[i].notes();
                    const auto overlaps = [&](double x) {
                        return (notes.when.empty() || read[notes.when[0].flag] == notes.when[0].on) &&
                               std::abs(x - level.actors[i].position.x) < 26;
                    };
                    if (!inside[i] && (overlaps(from) || overlaps(world.player.x))) {
                        for (const Term& term : notes.sets)
                            on[term.flag] = term.on;
                        for (const Term& term : notes.toggles)
                            on[term.flag] = !on[term.flag];
                    }
                    inside[i] = overlaps(world.player.x);
                }
                QCOMPARE(flagsOf(world), on.keys(true).join(u' '));
            }
        }
    }

    void aTimedFlagGoesOffOnItsTickAndActingAgainRestartsIt() {
        World world = worldOf(startingOn("t", 1));
        run(world, {}, 60);
        QCOMPARE(flagsOf(world), "t");
        run(world, {}, 1);
        QCOMPARE(flagsOf(world), "");

        world = worldOf(startingOn("t", 1));
        run(world, Key::Right, 20);
        run(world, Key::Left, 20);
        run(world, {}, 40);
        QCOMPARE(flagsOf(world), "t");

        world = startWorld(sceneOf(startingOn("t u", 1)), {.flags = {"t"}});
        run(world, {}, 100);
        QCOMPARE(flagsOf(world), "t");
    }

    void aSolidThatLeavesNoRoomCrushes() {
        Level level = startingOn("a");
        addBall(level, {300, 200}, 8, {1, 0});
        for (const double x : {100, 300}) {
            addWallsRound(level, Box::around({x, 200}, {11, 15}));
            addWall(level, {x + 1, 180}, {x + 1, 220});
            notesOfLast(level).when = terms("a");
        }
        World world = worldOf(level);
        QVERIFY(run(world, {}, 2).has(Event::Miss));
        QVERIFY(world.bodySet.bodies().empty());
    }

    void aDoorThatShutsSendsNoOneThroughABlock() {
        Level level = startingOn("a");
        for (const double side : {-1.0, 1.0}) {
            add<RectActor>(level, {100 + side * 13, 200}).size = {4, 40};
            add<RectActor>(level, {100, 200 + side * 17}).size = {30, 4};
        }
        addWall(level, {101, 180}, {101, 220});
        notesOfLast(level).when = terms("a");
        World world = worldOf(level);
        QVERIFY(run(world, {}, 2).has(Event::Miss));
        QVERIFY(world.player == Vec2({100, 200}));
    }

    void aMissLetsGoOfAPlateAndComesBeforeAPortal() {
        Level level = fieldWithPlayer({100, 200});
        add<ZoneActor>(level, {170, 200});
        notesOfLast(level).holds = terms("p");
        add<PortalActor>(level, {200, 200}).destination = {400, 100};
        addWall(level, {185, 0}, {185, 384}).harmful = true;
        World world = worldOf(level);
        run(world, Key::Right, 36);
        QCOMPARE(flagsOf(world), "p");
        const Events events = run(world, Key::Right, 3);
        QVERIFY(events.has(Event::Miss) && !events.has(Event::Teleport));
        QCOMPARE(flagsOf(world), "");
    }

    void inEncloseAWallClosesStepsOnlyWhileItExists() {
        for (const bool withKey : {false, true}) {
            Level level = Level::blank(Mode::Enclose);
            level.header.spawnSeconds = 0;
            addWall(level, {100, 0}, {100, 360});
            notesOfLast(level).when = terms("!red");
            add<KeyActor>(level, {150, withKey ? 176.0 : 300});
            notesOfLast(level).sets = terms("red");
            World world = worldOf(level);
            run(world, {}, 100);
            QCOMPARE(world.player.x < 100, withKey);
            QCOMPARE(world.score, 0);
        }
    }

    void editingInPlayKeepsFlagsThroughARenamingAndANewWire() {
        Level level = startingOn("t", 2);
        notesOfLast(level).toggles = terms("flip");
        notesOfLast(level).holds = terms("held");
        add<KeyActor>(level, {100, 200});
        World world = worldOf(level);
        run(world, {}, 60);
        notesOfLast(level).sets = terms("red");
        for (const QString flag : {"t", "flip", "held"}) {
            Change change = renaming(level, flag, flag.toUpper());
            apply(level, change);
        }
        revise(world, sceneOf(level));
        run(world, {}, 30);
        QCOMPARE(flagsOf(world), "FLIP HELD T red");
        run(world, Key::Right, 40);
        QCOMPARE(flagsOf(world), "FLIP red");
    }

    void theGhostBreaksAtAPortal() {
        Level level = fieldWithPlayer({100, 200});
        add<PortalActor>(level, {200, 200}).destination = {400, 100};
        const Ghost ghost = ghostOf(sceneOf(level), {{}, 50, {{0, Key::Right}}, {}});
        QCOMPARE(ghost.strokes.size(), size_t{2});
        QVERIFY(ghost.strokes[1].front() == Vec2({400, 100}));
    }
};

KEKKAI_SUITE(FlagsTest)

} // namespace kekkai

#include "flags_test.moc"
