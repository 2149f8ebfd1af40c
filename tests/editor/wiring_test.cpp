#include "building.h"
#include "designer.h"
#include "edits/wiring.h"
#include "flags.h"
#include "suite.h"

#include <QtWidgets>

namespace kekkai {

namespace {

/// The player, a key at (200, 192), and its door at x = 320.
Level keyAndDoor() {
    Level level = fieldWithPlayer({150, 192});
    add<KeyActor>(level, {200, 192});
    notesOfLast(level).sets = terms("red");
    addWall(level, {320, 0}, {320, 384});
    notesOfLast(level).when = terms("!red");
    return level;
}

QString usesIn(Designer& designer) {
    QStringList lines;
    const FlagUses& uses = designer.document().flagUses();
    for (auto use = uses.begin(); use != uses.end(); ++use)
        lines << QStringLiteral("%1 %2>%3").arg(use.key()).arg(use->writers.size()).arg(use->readers.size());
    return lines.join(", ");
}

/// Moves along the arc between two points until the hint says so, and clicks there.
bool clickWhereHinted(Designer& designer, Vec2 from, Vec2 to, const QString& words) {
    for (int step = 30; step < 70; ++step) {
        const double share = step / 100.0;
        const Vec2 at = lerp(from, to, share) + leftOf(to - from) * (0.45 * share * (1 - share));
        designer.moveTo(at);
        QTest::qWait(1);
        if (designer.hint().contains(words)) {
            designer.click(at);
            return true;
        }
    }
    return false;
}

} // namespace

class WiringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fourMouseActionsMakeAKeyThatOpensADoor() {
        const FreshHome home;
        Designer designer;
        designer.clickButton("Key");
        designer.click({296, 192});
        designer.clickButton("Door");
        designer.drag({344, 8}, {344, 376});
        QCOMPARE(designer.actorText(), "'line', 'x': 344, 'y': 8, 'x2': 344, 'y2': 376, 'when': '!red'");
        pressKeys("F5 P");
        designer.walk(Qt::Key_Right, 70);
        QVERIFY(designer.window().playtest().timeline().world().player.x > 380);
    }

    void aChainOfDoorsWaitsForTheNextLeverAndAPlateGetsItsOwnFlag() {
        const FreshHome home;
        Designer designer;
        pressKeys("Shift+D");
        for (const Vec2 point : {Vec2{64, 64}, Vec2{128, 64}, Vec2{128, 128}})
            designer.click(point);
        pressKeys("Return Shift+V");
        designer.click({200, 96});
        QCOMPARE(designer.actorText(), "'lever', 'x': 200, 'y': 96, 'toggles': 'red'");
        pressKeys("Shift+B");
        designer.click({320, 96});
        QCOMPARE(designer.actorText(), "'zone', 'x': 320, 'y': 96, 'plate': true, 'holds': 'blue'");
        QCOMPARE(usesIn(designer), "blue 1>0, red 1>2");
    }

    void aWireIsDrawnFlippedAndCutOnTheCanvas() {
        const FreshHome home;
        Level level = fieldWithPlayer({40, 40});
        add<NpcActor>(level, {100, 200});
        add<GemActor>(level, {400, 200});
        addWall(level, {200, 300}, {300, 300});
        Designer designer(level);
        designer.click({100, 200});
        designer.drag({126, 170}, {400, 200});
        QCOMPARE(designer.actorText(2), "'gem', 'x': 400, 'y': 200, 'when': 'red'");
        QVERIFY(clickWhereHinted(designer, {100, 200}, {400, 200}, "make it vanish"));
        QCOMPARE(designer.actorText(2), "'gem', 'x': 400, 'y': 200, 'when': '!red'");
        QVERIFY(clickWhereHinted(designer, {100, 200}, {400, 200}, "cut the wire"));
        QCOMPARE(usesIn(designer), "red 1>0");

        pressKeys("W");
        designer.drag({100, 200}, {40, 40});
        designer.drag({100, 200}, {450, 50});
        designer.drag({100, 200}, {220, 300});
        QVERIFY(designer.actorText().endsWith("'when': '!red'"));
        pressKeys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(designer.document().level() == level);
    }

    void aCopiedPairHasItsOwnFlagAndALoneDoorSharesOne() {
        const FreshHome home;
        for (const char* keys : {"Ctrl+D", "Ctrl+C Ctrl+V"}) {
            Designer designer(keyAndDoor());
            designer.document().select({1, 2});
            pressKeys(keys);
            designer.document().select({2});
            pressKeys(keys);
            QCOMPARE(usesIn(designer), "blue 1>1, red 1>2");
            designer.document().select({1, 2});
            pressKeys("Ctrl+X Ctrl+V");
            QCOMPARE(usesIn(designer), "blue 1>1, red 1>2");
        }
        Designer designer(keyAndDoor());
        designer.document().select({1, 2});
        onDialog([](QWidget&) { pressKeys("Return"); });
        designer.command("Repeat…");
        QCOMPARE(usesIn(designer), "blue 1>1, green 1>1, red 1>1, yellow 1>1");
    }

    void portalsAreAimedPairedAndStayPairedWhenMoved() {
        const FreshHome home;
        Designer designer;
        pressKeys("Shift+O");
        designer.drag({96, 96}, {400, 96});
        pressKeys("S");
        designer.drag({400, 96}, {400, 304});
        pressKeys("Shift+W");
        QCOMPARE(designer.actorText(), "'portal', 'x': 400, 'y': 304, 'toX': 96, 'toY': 96");
        designer.drag({400, 304}, {320, 304});
        QCOMPARE(designer.actorText(), "'portal', 'x': 320, 'y': 304, 'toX': 96, 'toY': 96");
        QCOMPARE(designer.actorText(1), "'portal', 'x': 96, 'y': 96, 'toX': 320, 'toY': 304");
        pressKeys("Shift+W");
        designer.document().select({1, 2});
        pressKeys("Ctrl+D");
        QCOMPARE(designer.actors().size(), size_t{5});
        QVERIFY(designer.actors()[3].get(Role::Destination) == designer.actors()[4].position);
    }

    void thePanelRenamesPreviewsAndFollowsPlay() {
        const FreshHome home;
        Designer designer(keyAndDoor());
        designer.showDock("Flags");
        auto* list = designer.find<QTreeWidget>("flags");
        QCOMPARE(list->topLevelItem(0)->text(1) + list->topLevelItem(0)->text(2), "Key #2Door #3");
        clickCell(list, 0, 0, 60);
        pressKeys("Return Ctrl+A");
        typeText("gate");
        pressKeys("Return");
        QCOMPARE(usesIn(designer), "gate 1>1");
        QCOMPARE(designer.document().history().count(), 1);

        const auto doorPixel = [&] {
            return designer.window().grab().toImage().pixelColor(designer.windowPoint({320, 100})).value();
        };
        const int shut = doorPixel();
        QTRY_COMPARE(list->topLevelItem(0)->text(0), "gate");
        clickCell(list, 0, 0);
        QVERIFY(doorPixel() < shut * 2 / 3);
        designer.command("Play from Here");
        QVERIFY(isOn(designer.window().playtest().timeline().world(), "gate"));
        pressKeys("F5 P");
        QTRY_COMPARE(list->topLevelItem(0)->checkState(0), Qt::Unchecked);
        designer.walk(Qt::Key_Right, 30);
        QTRY_COMPARE(list->topLevelItem(0)->checkState(0), Qt::Checked);
    }

    void termsAreTypedInTheInspector() {
        const FreshHome home;
        Level level = keyAndDoor();
        add<NpcActor>(level, {96, 96}).messages.emplace_back();
        Designer designer(level);
        designer.click({96, 96});
        designer.enter("saidWhen1", "red、！met,");
        designer.enter("toggles", "!met");
        designer.enter("sets", json("['a, b']"));
        QCOMPARE(
            designer.actorText(),
            "'npc', 'x': 96, 'y': 96, 'messages': [{'en': '', 'ja': '', 'when': ['red', '!met']}], 'sets': 'a, b'");
        QCOMPARE(designer.find<QLineEdit>("sets")->text(), json("['a, b']"));
    }

    void everyToolShowsInAWindow720PixelsHigh() {
        const FreshHome home;
        Designer designer;
        designer.window().resize(1280, 680);
        QTest::qWait(50);
        QCOMPARE(designer.window().height(), 680);
        size_t whole = 0;
        for (const QToolButton* button : designer.find<QToolBar>("Tools")->findChildren<QToolButton*>())
            whole += button->defaultAction() && button->visibleRegion() == QRegion(button->rect()) ? 1 : 0;
        QCOMPARE(whole, designer.window().canvas().tools().size());
    }

    void aLeverOrAPlateThatIsGivenATimeIsTimed() {
        const FreshHome home;
        Designer designer;
        for (const char* tool : {"Shift+V", "Shift+B"}) {
            designer.window().canvas().setFocus();
            pressKeys(tool);
            designer.click({96, 96});
            designer.enter("forSeconds", "2");
            const Notes& notes = designer.actors().back().notes();
            QVERIFY(notes.sets.size() == 1 && notes.toggles.empty() && notes.holds.empty() && notes.forSeconds == 2);
        }
    }

    void aWireToAnNpcsWordsHasNoButtonThatWouldChangeThem() {
        const FreshHome home;
        Level level = keyAndDoor();
        add<NpcActor>(level, {500, 192}).messages = {{{"Find the key", {}, {}}, terms("!red")}};
        Designer designer(level);
        designer.document().select({3});
        QVERIFY(!clickWhereHinted(designer, {200, 192}, {500, 192}, "wire"));
    }

    void aDoorStaysOpenWhenItsFlagIsRenamedOrMergedInAPausedGame() {
        const FreshHome home;
        Level level = keyAndDoor();
        add<LeverActor>(level, {40, 40});
        notesOfLast(level).toggles = terms("gate");
        Designer designer(level);
        pressKeys("F5 P");
        designer.walk(Qt::Key_Right, 30);
        renameFlag(designer.document(), "red", "gate");
        QVERIFY(designer.window().playtest().liveFlags() == std::vector<std::string>{"gate"});
        designer.walk(Qt::Key_Right, 80);
        QVERIFY(designer.window().playtest().timeline().world().player.x > 340);
    }
};

KEKKAI_SUITE(WiringTest)

} // namespace kekkai

#include "wiring_test.moc"
