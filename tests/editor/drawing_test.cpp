#include "building.h"
#include "designer.h"
#include "suite.h"
#include "transform.h"

namespace kekkai {

class DrawingTest : public QObject {
    Q_OBJECT

    FreshHome m_home;

private Q_SLOTS:
    void aChainEndsClosesAndDropsPoints() {
        Designer designer;
        pressKeys("L");
        for (const Vec2 point : {Vec2{40, 40}, {120, 40}, {120, 120}, {200, 120}})
            designer.click(point);
        pressKeys("Backspace");
        designer.click({42, 41});
        QCOMPARE(designer.actors().size(), size_t{4});
        QCOMPARE(designer.actorText(), "'line', 'x': 120, 'y': 120, 'x2': 40, 'y2': 40");
        QVERIFY(!designer.window().canvas().tool().isBusy());
        designer.click({304, 40});
        designer.click({400, 40});
        designer.click({400, 100}, {}, Qt::RightButton);
        QCOMPARE(designer.actors().size(), size_t{5});
        designer.click({304, 80});
        pressKeys("Esc");
        QVERIFY(designer.window().canvas().toolIndex() != selectToolIndex);
        pressKeys("Esc");
        QCOMPARE(designer.window().canvas().toolIndex(), selectToolIndex);
    }

    void theLedgeToolAndTheFlipKey() {
        Designer designer;
        pressKeys("Shift+L");
        designer.drag({40, 40}, {40, 120});
        pressKeys("F");
        QCOMPARE(designer.actorText(), "'line', 'x': 40, 'y': 120, 'x2': 40, 'y2': 40, 'isFall': true");
        pressKeys("Shift+F");
        QVERIFY(!designer.actorText().contains("isFall"));
    }

    void polygonsPolylinesAndCurves() {
        Designer designer;
        pressKeys("P");
        for (const Vec2 point : {Vec2{40, 40}, {120, 40}, {121, 41}, {120, 120}, {41, 39}})
            designer.click(point);
        QCOMPARE(designer.actorText(), "'polygon', 'x': 80, 'y': 80, 'points': [[-40, -40], [40, -40], [40, 40]]");
        pressKeys("U");
        for (const Vec2 point : {Vec2{320, 40}, {360, 80}, {400, 40}, {440, 200}})
            designer.click(point);
        pressKeys("Backspace Return");
        QCOMPARE(designer.actorText(), "'polygon', 'x': 360, 'y': 60, 'points': [[-40, -20], [0, 20], [40, -20]], "
                                       "'closed': false, 'smooth': true");
    }

    void aFreehandStrokeIsSimplifiedAndCloses() {
        Designer designer;
        pressKeys("B");
        const auto onCircle = [](int degrees) { return Vec2{100, 100} + Rotation::degrees(degrees)({60, 0}); };
        designer.pressAt(onCircle(0));
        for (int degrees = 2; degrees < 358; degrees += 2)
            designer.moveTo(onCircle(degrees));
        designer.releaseAt(onCircle(358));
        const std::vector<Vec2> nodes = nodesOf(designer.actors().back());
        QVERIFY(nodes.size() > 8 && nodes.size() < 40);
        QVERIFY(designer.actors().back().get(Role::Closed));
        for (const Vec2 node : nodes)
            QCOMPARE_NEAR(distance(node, {100, 100}), 60.0, 2);
    }

    void everyOtherActorIsPlacedFromThePalette() {
        Designer designer;
        const auto place = [&](const char* key, Vec2 from, Vec2 to) {
            pressKeys(key);
            designer.drag(from, to);
            return designer.actorText();
        };
        QCOMPARE(place("R", {80, 80}, {40, 56}), "'rect', 'x': 60, 'y': 68, 'width': 40, 'height': 24");
        QCOMPARE(place("C", {160, 64}, {184, 64}), "'circle', 'x': 160, 'y': 64, 'radius': 24");
        QCOMPARE(place("E", {240, 64}, {280, 64}), "'enemy', 'x': 240, 'y': 64, 'vx': 80");
        QCOMPARE(place("T", {400, 80}, {400, 80}), "'star', 'x': 400, 'y': 80");
        QCOMPARE(place("N", {40, 304}, {40, 304}), "'npc', 'x': 40, 'y': 304");
        QCOMPARE(place("G", {81, 303}, {81, 303}), "'gem', 'x': 80, 'y': 304");
        QCOMPARE(place("K", {120, 304}, {120, 304}), "'checkpoint', 'x': 120, 'y': 304");
        QCOMPARE(place("Q", {200, 304}, {232, 304}), "'goal', 'x': 200, 'y': 304, 'radius': 32");
    }

    void snapsAreExact() {
        Level level = Level::blank(Mode::Field);
        addWall(level, {100.0 / 3, 50.125}, {150, 50.125});
        addWall(level, {300, 21}, {400, 121});
        addWall(level, {300, 81}, {420, 81});
        Designer designer(level);
        pressKeys("L");
        const auto endFor = [&](Vec2 to, Qt::KeyboardModifiers held = {}) {
            designer.drag({96, 296}, to, held);
            const Vec2 end = designer.actors().back().get(Role::End);
            pressKeys("Ctrl+Z");
            return end;
        };
        QVERIFY((endFor({35, 53}) == Vec2{100.0 / 3, 50.125}));
        QVERIFY((endFor({349, 68}) == Vec2{350, 71}));
        QVERIFY((endFor({362, 83}) == Vec2{360, 81}));
        QVERIFY((endFor({129, 52}) == Vec2{128, 50.125}));
        QVERIFY((endFor({203, 333}) == Vec2{200, 336}));
        QCOMPARE_NEAR(distance(endFor({203, 333}, Qt::ControlModifier), {203, 333}), 0.0, 1.5);
        QCOMPARE_NEAR(headingOf(endFor({200, 240}, Qt::ShiftModifier) - Vec2{96, 296}), -30.0, 1e-9);
    }

    void snappingMakesNoZeroLengthEdge() {
        Designer designer;
        pressKeys("L");
        designer.drag({38, 38}, {43, 43});
        for (const Vec2 point : {Vec2{80, 80}, {82, 81}, {120, 80}, {119, 82}})
            designer.click(point);
        pressKeys("Return O");
        QCOMPARE(designer.actors().size(), size_t{2});
        designer.drag({120, 80}, {81, 80});
        QVERIFY(designer.actors().back().position != designer.actors().back().get(Role::End));
    }

    void nothingIsDrawnOnALockedLayer() {
        Designer designer;
        designer.document().view.layers.locked << QString();
        pressKeys("G");
        designer.click({40, 40});
        QCOMPARE(designer.actors().size(), size_t{1});
        QVERIFY(designer.hint().contains("locked"));
    }
};

KEKKAI_SUITE(DrawingTest)

} // namespace kekkai

#include "drawing_test.moc"
