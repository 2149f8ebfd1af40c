#include "files.h"
#include "mazes.h"
#include "suite.h"
#include "verdicts.h"

namespace kekkai {

namespace {

Level fault(const QString& name) {
    return loadLevel(sourcePath("tests/data/faults/" + name + ".json")).content;
}

/// Two rooms, joined only by a corridor at an angle that is `spare` px wider than the player needs.
Level corridor(double degrees, double spare) {
    const Vec2 along = Rotation::degrees(degrees)({1, 0});
    const Vec2 side = leftOf(along);
    const Vec2 middle{256, 192};
    Level level = fieldWithPlayer(middle - along * 110 + side * 40);
    for (const double sign : {-1.0, 1.0}) {
        const Vec2 edge = middle + side * (sign * (personHull.extentAlong(side) + spare / 2));
        addWall(level, edge - along * 40, edge + along * 40);
        addWall(level, edge, edge + side * (sign * 400));
    }
    add<GoalActor>(level, middle + along * 120);
    return level;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slantedCorridorsAreJudgedToATenthOfAPixel() {
        for (const double degrees : {0.0, 7.0, 30.0, 45.0, 62.0, 90.0, 155.0}) {
            QCOMPARE(codesOf(corridor(degrees, -0.1)), "unreachable");
            QCOMPARE(codesOf(corridor(degrees, 0.1)), "");
            QCOMPARE(solved(corridor(degrees, 0.1)), Solution::Verdict::Solved);
        }
    }

    void eachPlainProblemHasACureThatWorks() {
        Level level;
        QCOMPARE(codesOf(level), "no-player");
        const auto cureFirst = [&] {
            Change change = checked(level).problems.at(0).cure.value().change(level);
            apply(level, change);
        };
        cureFirst();
        addWall(level, {250, 100}, {250, 300});
        addWall(level, {250, 300}, {250, 100});
        addWall(level, {250, 98}, {400, 98});
        addWall(level, {50, 50}, {50, 50});
        add<PlayerActor>(level, {30, 300});
        QCOMPARE(codesOf(level), "extra-player start-in-wall zero-length duplicate gap");
        for (int i = 0; i < 5; ++i)
            cureFirst();
        QCOMPARE(codesOf(level), "");
    }

    void anIntendedWarningStaysQuietButAnErrorDoesNot() {
        Level level = fieldWithPlayer({50, 50});
        addWall(level, {100, 100}, {200, 100});
        addWall(level, {150, 103}, {150, 200});
        QCOMPARE(codesOf(level), "gap");
        Change change = checked(level).problems.at(0).markIntended(level);
        apply(level, change);
        QCOMPARE(codesOf(level), "");
        add<GemActor>(level, {-100, 0});
        level.actors.back().editNotes().intended << "unreachable";
        QCOMPARE(codesOf(level), "unreachable");
    }

    void aMovingDoorIsLeftOpenByTheCheckAndTimedByTheSolver() {
        Level level = fieldWithPlayer({50, 200});
        addWall(level, {250, 0}, {250, 160});
        addWall(level, {250, 240}, {250, 384});
        addWall(level, {250, 160}, {250, 240}).harmful = true;
        moveLast(level, {0, -70}, 4);
        auto& blade = add<PolygonActor>(level, {380, 200});
        blade.points = {{-70, 0}, {70, 0}};
        blade.spin = 50;
        blade.harmful = true;
        add<GemActor>(level, {380, 250});
        add<GoalActor>(level, {480, 200});
        QCOMPARE(codesOf(level), "");
        QCOMPARE(checked(level).outlook, Report::Outlook::UpToMotion);
        QCOMPARE(solved(level), Solution::Verdict::Solved);
    }

    void whatAMissOrAMovingWallMayAllowIsNoError() {
        Level level = fieldWithPlayer({50, 200});
        addWall(level, {250, 0}, {250, 384});
        add<GoalActor>(level, {400, 200});
        add<CheckpointActor>(level, {300, 200});
        QVERIFY(checked(level).hasErrors());
        level.actors.back().position.x = 262;
        QCOMPARE(codesOf(level), "unreachable");
        QVERIFY(!checked(level).hasErrors());
        level = fieldWithPlayer({10, 200});
        addWall(level, {15, 0}, {15, 384});
        moveLast(level, {100, 0});
        QCOMPARE(codesOf(level), "start-in-wall");
        QVERIFY(!checked(level).hasErrors());
    }

    void notFoundIsNotImpossible() {
        Level level = fieldWithPlayer({50, 50});
        auto& cage = add<HexagramActor>(level, {300, 200});
        cage.radius = 100;
        cage.solid = true;
        cage.spin = 10;
        add<GoalActor>(level, {300, 200});
        const Solution solution = solutionOf(level, 1);
        QCOMPARE(solution.verdict, Solution::Verdict::NotFound);
        QVERIFY(distance(solution.stuckAt.value(), {300, 200}) < 140);
        QVERIFY2(solution.message().contains("making for the goal"), qPrintable(solution.message()));
    }

    void encloseIsCheckedAndSolved() {
        Level level = Level::blank(Mode::Enclose);
        QCOMPARE(codesOf(level), "");
        QVERIFY(solutionOf(level).message().endsWith("It clears 20 of 20 seeds."));
        QCOMPARE(solved(level), Solution::Verdict::Solved);
        add<GoalActor>(level, {100, 100});
        addWall(level, {228, 0}, {228, 360});
        QCOMPARE(codesOf(level), "unreachable unused");
        QCOMPARE(solved(level), Solution::Verdict::Impossible);
        level.header.targetPercent = 60;
        QCOMPARE(solved(level), Solution::Verdict::Solved);
    }

    void aGoalThatIsTouchedOnTheTickOfAMissCounts() {
        Level level = fault("impossible-but-clears");
        QCOMPARE(codesOf(level), "");
        QCOMPARE(solved(level), Solution::Verdict::Solved);
        add<GemActor>(level, {249, 192});
        QCOMPARE(solved(level), Solution::Verdict::Solved);
        level.actors[1].position.x = 270;
        QCOMPARE(solved(level), Solution::Verdict::Impossible);

        // A wall can sweep the player through harm and into the goal within one tick.
        level.actors.pop_back();
        addWall(level, {40, 100}, {40, 300});
        moveLast(level, {380, 0}, 0.04);
        QCOMPARE(solved(level), Solution::Verdict::Solved);
    }

    void hardCasesGetTheirVerdicts_data() {
        QTest::addColumn<QString>("codes");
        QTest::addColumn<bool>("solves");
        QTest::newRow("slanted-cliff") << "unreachable" << false;
        QTest::newRow("bent-cliff") << "unreachable trap" << false;
        QTest::newRow("ledge-pocket") << "unreachable gap" << false;
        QTest::newRow("still-enemy-in-door") << "unreachable" << false;
        QTest::newRow("enclose-harmful-fence") << "unreachable" << false;
        QTest::newRow("enclose-start-by-thorns") << "start-in-wall" << false;
        QTest::newRow("storehouse") << "trap trap softlock" << true;
        QTest::newRow("far-gem") << "" << true;
        QTest::newRow("many-gems") << "" << true;
        QTest::newRow("curved-ledges-300") << "" << true;
    }

    void hardCasesGetTheirVerdicts() {
        QFETCH(QString, codes);
        QFETCH(bool, solves);
        const Level level = fault(QTest::currentDataTag());
        QCOMPARE(codesOf(level), codes);
        QCOMPARE(solved(level), solves ? Solution::Verdict::Solved : Solution::Verdict::Impossible);
    }

    void harmCanBeCrossedOnlyInTheSafeTimeAfterAMiss() {
        Level level = fieldWithPlayer({20, 200});
        auto& thorns = add<PolygonActor>(level, {100, 0});
        thorns.points = {{0, 0}, {0, 384}};
        thorns.solid = false;
        thorns.harmful = true;
        add<GoalActor>(level, {400, 200});
        QCOMPARE(checked(level).outlook, Report::Outlook::NeedsMiss);
        level.actors[1].position.x = 200;
        addLedge(level, {300, 20}, {340, 20});
        QCOMPARE(checked(level).outlook, Report::Outlook::Blocked);
    }

    void pastItsBudgetItSaysThatItCouldNotTell() {
        Level level = fieldWithPlayer({20, 20}, {4000, 200});
        for (int i = 1; i <= 40; ++i) {
            add<LeverActor>(level, {90.0 * i, 40});
            notesOfLast(level).toggles = terms(QString::number(i));
            addWall(level, {90.0 * i, 120}, {90.0 * i, 200});
            notesOfLast(level).when = terms(QString::number(i));
        }
        add<GoalActor>(level, {3950, 100});
        QCOMPARE(checked(level).outlook, Report::Outlook::Unknown);
        QCOMPARE(solved(level), Solution::Verdict::Solved);
        for (Actor& actor : level.actors)
            for (Term& term : actor.editNotes().when)
                term.on = false;
        QCOMPARE(checked(level).outlook, Report::Outlook::TrapsUnknown);
    }
};

KEKKAI_SUITE(AnalysisTest)

} // namespace kekkai

#include "analysis_test.moc"
