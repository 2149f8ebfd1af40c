#include "building.h"
#include "designer.h"
#include "mazes.h"
#include "suite.h"
#include "transform.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace kekkai {

namespace {

/// The player, and then two walls that meet at (160, 80).
Level corner() {
    Level level = fieldWithPlayer({400, 320});
    addWall(level, {80, 80}, {160, 80});
    addWall(level, {160, 80}, {160, 160});
    return level;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

    FreshHome m_home;

private Q_SLOTS:
    void selectsByClickBandCycleAndType() {
        Level level = corner();
        addWall(level, {80, 80}, {160, 80});
        Designer designer(level);
        const auto selection = [&] { return designer.document().selection(); };
        designer.click({100, 81});
        QCOMPARE(selection(), Selection{3});
        designer.click({100, 81}, Qt::AltModifier);
        QCOMPARE(selection(), Selection{1});
        designer.click({400, 320}, Qt::ShiftModifier);
        designer.click({100, 81}, Qt::ControlModifier);
        QCOMPARE(selection(), (Selection{0, 1, 3}));
        designer.click({20, 300});
        designer.drag({200, 200}, {150, 120});
        QCOMPARE(selection(), Selection{2});
        pressKeys("Shift+A");
        QCOMPARE(selection(), (Selection{1, 2, 3}));
        designer.command("edit.selectType.player");
        QCOMPARE(selection(), Selection{0});
    }

    void aJointMovesEveryWallUnlessDetached() {
        Designer designer(corner());
        designer.click({100, 80});
        designer.drag({160, 80}, {200, 40});
        QCOMPARE(designer.actorText(1), "'line', 'x': 80, 'y': 80, 'x2': 200, 'y2': 40");
        QCOMPARE(designer.actorText(2), "'line', 'x': 200, 'y': 40, 'x2': 160, 'y2': 160");
        designer.drag({200, 40}, {120, 24}, Qt::AltModifier);
        QCOMPARE(designer.actorText(1), "'line', 'x': 80, 'y': 80, 'x2': 120, 'y2': 24");
        QCOMPARE(designer.actors()[2].position.x, 200.0);
    }

    void handlesRotateAndScaleASelection() {
        Designer designer(corner());
        designer.drag({40, 40}, {200, 200});
        designer.drag({168, 168}, {248, 208});
        QCOMPARE(designer.actorText(), "'line', 'x': 240, 'y': 80, 'x2': 240, 'y2': 200");
        designer.drag({160, 52}, {300, 143}, Qt::ShiftModifier);
        QCOMPARE(designer.actorText(), "'line', 'x': 224, 'y': 216, 'x2': 104, 'y2': 216");
        QCOMPARE(designer.document().history().count(), 2);
    }

    void handlesSetRadiusAngleTravelAndVelocity() {
        Level level = fieldWithPlayer({400, 320});
        add<StarActor>(level, {120, 120}).radius = 40;
        add<EnemyActor>(level, {320, 80});
        Designer designer(level);
        designer.click({120, 120});
        designer.drag({160, 120}, {176, 120});
        designer.drag({120, 46}, {220, 121}, Qt::ShiftModifier);
        designer.drag({120, 202}, {120, 248});
        QCOMPARE(designer.actorText(1), "'star', 'x': 120, 'y': 120, 'radius': 56, 'angle': 90, 'moveY': 128");
        designer.click({320, 80});
        designer.drag({320, 114}, {360, 80});
        QCOMPARE(designer.actorText(), "'enemy', 'x': 320, 'y': 80, 'vx': 80");
    }

    void keysNudgeTurnFlipDuplicateAndOrder() {
        Designer designer(corner());
        designer.click({160, 140});
        pressKeys("Right Right Shift+Down F X");
        QCOMPARE(designer.actorText(), "'line', 'x': 162, 'y': 168, 'x2': 162, 'y2': 88, 'isFall': true");
        QCOMPARE(designer.document().history().count(), 3);
        pressKeys("Z Ctrl+D End");
        QCOMPARE(designer.actorText(0), "'line', 'x': 138, 'y': 144, 'x2': 218, 'y2': 144, 'isFall': true");
        pressKeys("PgUp");
        QCOMPARE(designer.document().selection(), Selection{1});
    }

    void alignsAndDistributes() {
        Level level;
        for (const Vec2 at : {Vec2{40, 40}, {50, 100}, {240, 60}})
            add<GemActor>(level, at);
        Designer designer(level);
        pressKeys("Ctrl+A");
        designer.command("Bottom Edges");
        designer.command("Distribute Horizontally");
        QCOMPARE(designer.actorText(1), "'gem', 'x': 140, 'y': 100");
        QCOMPARE(designer.actorText(2), "'gem', 'x': 240, 'y': 100");
    }

    void repeatsInARowAndARing() {
        Level level;
        add<GemActor>(level, {256, 92});
        Designer designer(level);
        const auto repeat = [&](const char* field, const char* text) {
            designer.document().select({0});
            onDialog([=](QWidget& dialog) {
                clickOn(dialog.findChild<QLineEdit*>(field));
                pressKeys("Ctrl+A");
                typeText(text);
                pressKeys("Return");
            });
            designer.command("Repeat…");
        };
        repeat("step", "10, 5");
        QCOMPARE(designer.actorText(), "'gem', 'x': 286, 'y': 107");
        repeat("centre", "256 192");
        QCOMPARE(designer.actorText(), "'gem', 'x': 156, 'y': 192");
        QCOMPARE(designer.actors().size(), size_t{7});
    }

    void nodesAreAddedTypedAndRemoved() {
        Designer designer(corner());
        designer.doubleClick({160, 112});
        QCOMPARE(designer.window().canvas().toolIndex(), nodeToolIndex);
        designer.doubleClick({160, 136});
        QCOMPARE(designer.actorText(), "'line', 'x': 160, 'y': 136, 'x2': 160, 'y2': 160");
        pressKeys("Return");
        QVERIFY(QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled) &&
                !QApplication::activePopupWidget());
        typeText("１８０、１３０．５");
        pressKeys("Return");
        QCOMPARE(designer.actorText(2), "'line', 'x': 160, 'y': 80, 'x2': 180, 'y2': 130.5");
        QCOMPARE(designer.actorText(3), "'line', 'x': 180, 'y': 130.5, 'x2': 160, 'y2': 160");
        designer.click({180, 130});
        pressKeys("Del");
        QVERIFY(designer.document().level() == corner());
    }

    void wallsJoinAndSplitAndStarsComeFree() {
        Level level = corner();
        addWall(level, {80, 80}, {160, 160});
        add<HexagramActor>(level, {320, 120}).spin = 20;
        Designer designer(level);
        designer.drag({40, 40}, {200, 200});
        pressKeys("J");
        QCOMPARE(designer.actorText(1), "'polygon', 'x': 120, 'y': 120, 'points': [[-40, -40], [40, -40], [40, 40]]");
        pressKeys("Shift+J");
        QCOMPARE(designer.actorText(2), "'line', 'x': 160, 'y': 80, 'x2': 160, 'y2': 160");
        designer.click({320, 120});
        pressKeys("Shift+P");
        QCOMPARE(designer.document().selection().size(), size_t{2});
        QCOMPARE(designer.actors().back().edgeCount(), 3);
        QVERIFY(designer.actorText().endsWith("'solid': false, 'spin': 20"));
    }

    void aStrayKeyStopsAConversionThatWouldGiveItMeaning() {
        Level level = corner();
        level.actors[1].editNotes().unknown = level.actors[2].editNotes().unknown = JsonMembers{{"Spin", "30"}};
        Designer designer(level);
        pressKeys("Ctrl+A J");
        QVERIFY(designer.document().level() == level && designer.hint().contains("spin"));
    }

    void theClipboardCarriesJsonBetweenLevels() {
        Designer designer(corner());
        designer.click({100, 80});
        pressKeys("Ctrl+X Ctrl+N Ctrl+Shift+V");
        QVERIFY(QApplication::clipboard()->text().contains("\"x2\": 160"));
        QCOMPARE(designer.actorText(), "'line', 'x': 80, 'y': 80, 'x2': 160, 'y2': 80");
        designer.moveTo({200, 304});
        pressKeys("Ctrl+V");
        QCOMPARE(designer.actorText(), "'line', 'x': 160, 'y': 304, 'x2': 240, 'y2': 304");
        QApplication::clipboard()->setText("<b>hello</b>");
        pressKeys("Ctrl+V");
        QVERIFY(designer.hint().contains("line 1, column 1"));
        QCOMPARE(designer.actors().size(), size_t{3});
    }

    void aPannedCrowdLooksAsIfDrawnAfresh() {
        Designer designer(maze(1, 40, 40, 0, 0).level);
        Canvas& canvas = designer.window().canvas();
        canvas.setCamera({{1000.3, 1000.3}, 0.5, {}});
        canvas.grab();
        canvas.setCamera({{1080.3, 940.3}, 0.5, {}});
        const QImage shifted = canvas.grab().toImage();
        canvas.redraw();
        const QImage fresh = canvas.grab().toImage();
        int differing = 0;
        for (int y = 0; y < fresh.height(); ++y)
            for (int x = 0; x < fresh.width(); ++x)
                differing += shifted.pixel(x, y) != fresh.pixel(x, y) ? 1 : 0;
        QVERIFY2(differing < fresh.width() * fresh.height() / 500, qPrintable(QString::number(differing)));
    }

    void motionIsPreviewedWithoutChangingTheLevel() {
        Level level = corner();
        addBall(level, {40, 300}, 9, {600, 0});
        Designer designer(level);
        const auto showsBall = [&] {
            return designer.window().grab().toImage().pixelColor(designer.windowPoint({40, 300})).blue() > 100;
        };
        QVERIFY(showsBall());
        pressKeys("M");
        QTRY_VERIFY(!showsBall());
        pressKeys("M");
        QVERIFY(showsBall() && !designer.document().isModified());
    }

    void pansAndZoomsAtThePointer() {
        Designer designer;
        Canvas& canvas = designer.window().canvas();
        const QPoint pixel = designer.windowPoint({100, 100});
        QWheelEvent wheel(mapped(canvas.camera(), Vec2{100, 100}), {}, {}, {0, 240}, {}, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas.viewport(), &wheel);
        QVERIFY(canvas.camera().zoom > 1.5 && designer.windowPoint({100, 100}) == pixel);
        pressKeys("Ctrl+0");
        const Vec2 centre = canvas.camera().centre;
        designer.pressAt(centre, {}, Qt::MiddleButton);
        designer.moveTo(centre + Vec2{50, 0});
        designer.releaseAt(centre, {}, Qt::MiddleButton);
        QCOMPARE_NEAR(canvas.camera().centre.x, centre.x - 50, 1);
        pressKeys("Ctrl+/");
        QVERIFY(canvas.camera().visible().contains(designer.document().level().header.bounds()));
    }

    void whatWasOnTheGridStaysOnItThroughTurnsAndFlips() {
        Designer designer;
        designer.open(m_home.copy("faults/turn-off-grid.json"));
        const Level opened = designer.document().level();
        const auto isOnGrid = [&] {
            for (const int place : {1, 2})
                for (const Vec2 node : nodesOf(designer.actors()[place]))
                    if (std::fmod(node.x, 8) != 0 || std::fmod(node.y, 8) != 0)
                        return false;
            return true;
        };
        for (const Vec2 corner : {Vec2{220, 150}, Vec2{360, 280}}) {
            designer.click({480, 20});
            designer.drag({100, 40}, corner);
            for (const char* key : {"Z", "Z", "Z", "Z", "X", "X", "Y", "Y", "Shift+Z", "Z"}) {
                pressKeys(key);
                QVERIFY2(isOnGrid(), key);
            }
            QVERIFY(designer.document().level() == opened);
        }
    }

    void wallsAndBlocksConvertToPolygons() {
        Level level = corner();
        add<RectActor>(level, {320, 120}) = {{}, {true}, {}, {64, 32}};
        add<CircleActor>(level, {320, 200}).radius = 20;
        Designer designer(level);
        pressKeys("Ctrl+A Shift+P");
        QCOMPARE(designer.actorText(1), "'polygon', 'x': 120, 'y': 80, 'points': [[-40, 0], [40, 0]], 'closed': false");
        QCOMPARE(
            designer.actorText(3),
            "'polygon', 'x': 320, 'y': 120, 'points': [[-32, -16], [32, -16], [32, 16], [-32, 16]], 'harmful': true");
        QCOMPARE(designer.actors()[4].edgeCount(), 32);
    }

    void aCommandThatCannotActIsDisabledOrSaysWhy() {
        Designer designer;
        designer.click({256, 192});
        QSignalSpy said(&designer.window().workspace(), &Workspace::statusMessage);
        QStringList silent;
        for (const char* name : {"Make or Flip Ledge", "Make Ordinary Wall", "Split Walls", "Convert to Polygon",
                                 "Turn Right", "Flip Vertically", "Bring to Front", "Send Backward",
                                 "Forget the Last Run", "Next Level", "edit.selectType.gem"}) {
            said.clear();
            designer.command(name);
            if (designer.action(name)->isEnabled() && said.empty())
                silent << name;
        }
        QCOMPARE(silent.join(u','), "");
    }

    void slowPanningAddsUp() {
        Designer designer;
        QWindow* window = designer.window().windowHandle();
        const QPointF start = designer.windowPoint({100, 100});
        const auto send = [&](QEvent::Type type, Qt::MouseButton button, double by) {
            const QPointF at = start + QPointF(by, 0);
            QMouseEvent event(type, at, window->mapToGlobal(at), button,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::MiddleButton, {});
            QCoreApplication::sendEvent(window, &event);
        };
        // A pixel of the screen at 125%, at 150%, and a step of a fine touchpad.
        for (const double step : {0.8, 2.0 / 3, 0.25}) {
            const double before = designer.window().canvas().camera().centre.x;
            send(QEvent::MouseButtonPress, Qt::MiddleButton, 0);
            for (int i = 1; i * step < 200.01; ++i)
                send(QEvent::MouseMove, Qt::NoButton, i * step);
            send(QEvent::MouseButtonRelease, Qt::MiddleButton, 200);
            QCOMPARE_NEAR(before - designer.window().canvas().camera().centre.x, 200.0, 1);
        }
    }

    void whatAltDoesCanBeDoneWithoutIt() {
        Designer designer(corner());
        designer.moveTo({160, 80});
        pressKeys("A");
        const Selection first = designer.document().selection();
        pressKeys("A");
        QVERIFY(first.size() == 1 && designer.document().selection().size() == 1 &&
                designer.document().selection() != first);
        designer.click({100, 80});
        pressKeys("D");
        designer.drag({160, 80}, {160, 40});
        QCOMPARE(designer.actorText(1), "'line', 'x': 80, 'y': 80, 'x2': 160, 'y2': 40");
        QCOMPARE(designer.actorText(2), "'line', 'x': 160, 'y': 80, 'x2': 160, 'y2': 160");
    }

    void keysWorkInALayoutWithNoLatinLetters() {
        Designer designer;
        sendKey(QEvent::KeyPress, u'П', 42);
        designer.click({80, 80});
        QCOMPARE(designer.actorText(), "'gem', 'x': 80, 'y': 80");
        clickOn(designer.find<QLineEdit>("name"));
        sendKey(QEvent::KeyPress, u'П', 42);
        pressKeys("Return");
        QVERIFY(designer.actorText().endsWith("'п'"));
        sendKey(QEvent::KeyPress, u'Я', 52, Qt::ControlModifier);
        QCOMPARE(designer.actorText(), "'gem', 'x': 80, 'y': 80");
    }

    void theKeyListNamesCommandsAndNotSteps() {
        Designer designer;
        pressKeys("Ctrl+A Right");
        onDialog([](QWidget& dialog) {
            const auto rows = dialog.findChild<QTreeWidget*>()->findItems("Ctrl+Z", Qt::MatchRecursive, 1);
            const QString name = rows.empty() ? QString() : rows[0]->text(0);
            pressKeys("Esc");
            QCOMPARE(name, "Undo");
        });
        pressKeys("F1");
    }

    void endsWithinTheToleranceAreOneJointWhereverTheyLie() {
        for (const double x : {100.0005, 100.025}) {
            Level level;
            addWall(level, {40, 80}, {x - 0.0002, 80});
            addWall(level, {x + 0.0002, 80}, {160, 160});
            Designer designer(level);
            pressKeys("Ctrl+A J");
            QCOMPARE(designer.actors().size(), size_t{1});
        }
    }
};

KEKKAI_SUITE(EditingTest)

} // namespace kekkai

#include "editing_test.moc"
