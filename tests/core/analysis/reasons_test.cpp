#include "building.h"
#include "mesh/convex.h"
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

    void aKeyThatNoRouteNeedsIsNamed() {
        Level level = halls(100, 250);
        add<PortalActor>(level, {250, 330}).destination = {400, 330};
        const Problems problems = checked(level).problems;
        QVERIFY(problems.size() == 1 && problems[0].code == Code::Skippable && problems[0].at == (Vec2{250, 60}));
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
