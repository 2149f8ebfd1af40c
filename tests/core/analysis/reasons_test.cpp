#include "building.h"
#include "level_json.h"
#include "mesh/convex.h"
#include "solver.h"
#include "suite.h"
#include "verdicts.h"

namespace kekkai {

namespace {

QStringList messagesOf(const Level& level) {
    QStringList messages;
    for (const Problem& problem : checked(level).problems)
        messages << problem.message();
    return messages;
}

/// Three halls in a row, behind a red door and then a blue one, with the goal in the last.
Level halls(double redKey, double blueKey) {
    Level level = fieldWithPlayer({30, 190});
    for (const auto& lock : {std::tuple{"red", 170.0, redKey}, {"blue", 340.0, blueKey}}) {
        addWall(level, {std::get<1>(lock), 0}, {std::get<1>(lock), 384});
        notesOfLast(level).when = terms(QStringLiteral("!") + std::get<0>(lock));
        add<KeyActor>(level, {std::get<2>(lock), 60});
        notesOfLast(level).sets = terms(std::get<0>(lock));
    }
    add<GoalActor>(level, {450, 190});
    return level;
}

const Shading::Patch& patchAt(const Shading& shading, Vec2 point) {
    for (const Shading::Patch& patch : shading.patches)
        if (nearestIn(std::span(shading.corners).subspan(patch.firstCorner, patch.corners), point) == point)
            return patch;
    throw std::out_of_range("It is not shaded.");
}

} // namespace

class ReasonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLockedGoalIsTracedToItsKey() {
        QCOMPARE(checked(halls(100, 250)).outlook, Report::Outlook::Proven);
        QCOMPARE(messagesOf(halls(250, 100)),
                 {"The player cannot reach this goal. It is behind the red door. The red key is behind the red door."});
        QCOMPARE(checked(halls(250, 100)).outlookPhrase().text(), "This level cannot be cleared.");
    }

    void aGemLeftBehindALedgeIsNamed() {
        Level level = fieldWithPlayer({30, 30});
        addLedge(level, {512, 150}, {0, 190});
        add<GemActor>(level, {400, 40});
        notesOfLast(level).name = "well";
        add<GoalActor>(level, {400, 340});
        QCOMPARE(messagesOf(level), {"Taking this ledge before the gem \"well\" leaves no way back."});
        level.actors[1].editNotes().intended << "trap";
        QCOMPARE(codesOf(level), "");
    }

    void aGemAndAGoalOnEitherSideOfALedgeAreNotCalledClearable() {
        Level level = fieldWithPlayer({150, 88}, {400, 300});
        add<GoalActor>(level, {281, 60});
        addLedge(level, {360, 0}, {92, 300});
        add<GemActor>(level, {289, 130});
        QCOMPARE(checked(level).outlook, Report::Outlook::Unknown);
    }

    void aKeyThatNoRouteNeedsIsNamed() {
        Level level = halls(100, 250);
        add<PortalActor>(level, {250, 330}).destination = {400, 330};
        const Problems problems = checked(level).problems;
        QVERIFY(problems.size() == 1 && problems[0].code == Code::Skippable && problems[0].at == (Vec2{250, 60}));
    }

    void aKeyThatWasUsedOnTheWayIsNotWhatIsMissing() {
        Level level = fieldWithPlayer({50, 192});
        add<GoalActor>(level, {50, 50});
        addWall(level, {300, 0}, {300, 384});
        notesOfLast(level).when = terms("!red");
        add<KeyActor>(level, {200, 300});
        notesOfLast(level).sets = terms("red");
        add<KeyActor>(level, {450, 192});
        notesOfLast(level).toggles = terms("red");
        QCOMPARE(messagesOf(level).value(0), "Taking this key can leave no way to clear the level without a miss.");
    }

    void theWayIntoADoorThatShutsBehindIsPlayed() {
        Level level = fieldWithPlayer({50, 192});
        add<GoalActor>(level, {50, 50});
        addWall(level, {300, 0}, {300, 384});
        notesOfLast(level).when = terms("!a");
        add<ZoneActor>(level, {280, 192});
        notesOfLast(level).holds = terms("a");
        Progress progress;
        const Solution way = solveInto(sceneOf(level), {}, Code::Trap, {}, 30, progress);
        QCOMPARE(way.verdict, Solution::Verdict::Solved);
        QVERIFY(playedOut(sceneOf(level), way.replay).player.x > 300);
    }

    void theWayIntoASoftlockMayUseTheSafeTimeAfterAMiss() {
        const ScenePtr scene = sceneOf(
            parseLevel(levelJson(json("{'type': 'player', 'x': 200, 'y': 192}, {'type': 'goal', 'x': 50, 'y': 192},"
                                      "{'type': 'polygon', 'x': 256, 'y': 192, 'points': [[0, -192], [0, 192]], "
                                      "'solid': false, 'harmful': true},"
                                      "{'type': 'key', 'x': 450, 'y': 192, 'sets': 'a'},"
                                      "{'type': 'line', 'x': 100, 'y': 0, 'x2': 100, 'y2': 384, 'when': 'a'}"))
                           .replace(json("'version': 1"), json("'version': 2")))
                .content);
        Progress progress;
        const Solution way = solveInto(scene, {}, Code::Softlock, {}, 30, progress);
        QCOMPARE(way.verdict, Solution::Verdict::Solved);
        QVERIFY(playedOut(scene, way.replay).isTaken(3));
    }

    void theSolverWaitsOnAPlateWhileItsDoorSlides() {
        Level level = fieldWithPlayer({60, 192});
        add<GoalActor>(level, {480, 192});
        addWall(level, {300, 0}, {300, 144});
        addWall(level, {300, 240}, {300, 384});
        addWall(level, {300, 144}, {300, 240});
        Travelling& slide = moveLast(level, {0, 96});
        slide.moveMode = MoveMode::Hold;
        slide.movesWhen = terms("a");
        add<ZoneActor>(level, {200, 192});
        notesOfLast(level).holds = terms("a");
        QCOMPARE(solved(level), Solution::Verdict::Solved);
    }

    void aPlateHoldsADoorOnlyWhileItIsStoodOn() {
        Level level = halls(100, 250);
        level.actors[2] = Actor({100, 190}, ZoneActor{});
        level.actors[2].editNotes().holds = terms("red");
        QVERIFY(checked(level).hasErrors());
        std::get<ZoneActor>(level.actors[2].data).size.x = 160;
        QCOMPARE(solved(level), Solution::Verdict::Solved);
    }

    void theShadingFollowsTheFlagsAndTheOrderOfOpening() {
        const Report report = checked(halls(100, 250));
        const Shading shut = report.reach({});
        const Shading open = report.reach(std::array<std::string, 1>{"red"});
        QCOMPARE(patchAt(shut, {80, 300}).tone, Shading::Tone::Open);
        QCOMPARE(patchAt(shut, {250, 300}).tone, Shading::Tone::Later);
        QCOMPARE(patchAt(open, {250, 300}).tone, Shading::Tone::Open);
        QCOMPARE(patchAt(open, {450, 300}).tone, Shading::Tone::Later);
        for (const int hall : {0, 1, 2})
            QCOMPARE(patchAt(shut, {80.0 + 170 * hall, 300}).order, hall / 2.0);
    }
};

KEKKAI_SUITE(ReasonsTest)

} // namespace kekkai

#include "reasons_test.moc"
