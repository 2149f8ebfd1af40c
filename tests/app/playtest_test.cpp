#include "building.h"
#include "designer.h"
#include "disk.h"
#include "files.h"
#include "replay_json.h"
#include "suite.h"

#include <QtWidgets>

namespace kekkai {

namespace {

const World& worldIn(Designer& designer) {
    return designer.window().playtest().timeline().world();
}

} // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

    FreshHome m_home;

private Q_SLOTS:
    void playsFromThePointerPausesAndSteps() {
        Designer designer;
        designer.moveTo({100, 100});
        pressKeys("Shift+F5 P");
        QVERIFY(designer.window().playtest().isPaused());
        const std::int64_t before = worldIn(designer).tick;
        designer.walk(Qt::Key_S, 10);
        QCOMPARE(worldIn(designer).tick, before + 10);
        QCOMPARE_NEAR(distance(worldIn(designer).player, {100, 120}), 0.0, 1.5);
        QCOMPARE(designer.window().canvas().toolIndex(), selectToolIndex);
    }

    void anEditWhilePlayingTakesEffectAndIsUndoable() {
        Designer designer;
        pressKeys("F5 P");
        designer.walk(Qt::Key_Right, 10);
        designer.click({40, 40});
        QVERIFY(designer.window().canvas().hasFocus());
        pressKeys("L");
        designer.drag({320, 96}, {320, 296});
        QCOMPARE(worldIn(designer).player.x, 276.0);
        designer.walk(Qt::Key_Right, 30);
        QCOMPARE_NEAR(worldIn(designer).player.x, 310.0, 0.05);
        pressKeys("Ctrl+Z");
        designer.walk(Qt::Key_Right, 10);
        QCOMPARE_NEAR(worldIn(designer).player.x, 330.0, 0.05);
    }

    void scrubbingBackAndPlayingOnDropsTheRest() {
        Designer designer;
        pressKeys("F5 P");
        designer.walk(Qt::Key_Right, 60);
        clickOn(designer.window().playtest().findChild<QAbstractSlider*>({}, Qt::FindDirectChildrenOnly));
        const World halfway = worldIn(designer);
        QVERIFY(halfway.player.x > 280 && halfway.player.x < 330);
        designer.walk(Qt::Key_Up, 5);
        QVERIFY((worldIn(designer).player == halfway.player - Vec2{0, 10}));
        QCOMPARE(designer.window().playtest().timeline().keys().ticks, halfway.tick + 5);
    }

    void theGhostRedrawsWhileAWallIsDragged() {
        Level level = Level::blank(Mode::Field);
        addWall(level, {400, 96}, {400, 296});
        Designer designer(level);
        pressKeys("F5 P");
        designer.walk(Qt::Key_Right, 90);
        pressKeys("Esc");
        const auto& ghost = designer.window().analysis().ghost();
        QTRY_VERIFY(ghost && std::abs(ghost->end.x - 390) < 0.05);
        designer.pressAt({400, 120});
        designer.moveTo({336, 120});
        QTRY_VERIFY(std::abs(ghost->end.x - 326) < 0.05);
        pressKeys("Esc");
        QTRY_VERIFY(std::abs(ghost->end.x - 390) < 0.05);
        designer.releaseAt({336, 120});
    }

    void aRunIsSavedWatchedAndSaysWhenItNoLongerFits() {
        Designer designer;
        pressKeys("F5 P");
        designer.walk(Qt::Key_Left, 20);
        pressKeys("Esc");
        const QString path = m_home.path("run.json");
        chooseFile(path);
        designer.command("Save the Run as a Replay…");
        QVERIFY(!mismatchOf(loadWith(path, parseReplays).content.front(), *designer.document().scene()));
        designer.command("Select All");
        designer.command("Duplicate");
        chooseFile(path);
        designer.command("Watch a Replay…");
        QVERIFY(designer.hint().contains("level has changed"));
        QTRY_COMPARE(worldIn(designer).player.x, 216.0);
    }

    void theSolverLeavesAGhostAndNoStaleAnswer() {
        Level level = Level::blank(Mode::Field);
        add<GoalActor>(level, {400, 100});
        Designer designer(level);
        pressKeys("F9");
        const LiveAnalysis& analysis = designer.window().analysis();
        QTRY_VERIFY(analysis.ghost() && analysis.ghost()->clearedAt);
        designer.awaitCheck();
        QTRY_VERIFY(designer.find<QLabel>("outlook")->text().startsWith("Solved"));
        pressKeys("Ctrl+A Right");
        QVERIFY(!analysis.solution());
    }

    void showMePlaysTheWayIntoEachTrap() {
        Designer designer(loadLevel(sourcePath("tests/data/faults/storehouse.json")).content);
        designer.awaitCheck();
        designer.showDock("Problems");
        clickCell(designer.find<QAbstractItemView>("problems"), 2, 1);
        QTRY_VERIFY(designer.window().playtest().isActive());
        QTRY_VERIFY_WITH_TIMEOUT(worldIn(designer).checkpoint, 60'000);
        QVERIFY(worldIn(designer).gemsLeft > 0);
    }

    void theSolverCanBeCancelled() {
        Level level = Level::blank(Mode::Field);
        add<HexagramActor>(level, {100, 100}) = {{{true}, {0, 10}, {}, 90}};
        add<GoalActor>(level, {100, 100});
        Designer designer(level);
        pressKeys("F9");
        QTRY_COMPARE(designer.find<QPushButton>("solve")->text(), "Cancel");
        clickOn(designer.find<QPushButton>("solve"));
        QCOMPARE(designer.window().analysis().solution().value().verdict, Solution::Verdict::Cancelled);
    }

    void deactivatingPausesAndLeavesNoKeyStuck() {
        Designer designer;
        pressKeys("F5");
        QTest::keyPress(designer.window().windowHandle(), Qt::Key_Right);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(designer.window().playtest().isPaused());
        designer.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&designer.window()));
        const Vec2 before = worldIn(designer).player;
        pressKeys("F7 F7");
        QVERIFY(worldIn(designer).player == before);
    }

    void aGemPlacedAfterAnUndoIsANewOne() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("faults/undone-gem.json"));
        pressKeys("G");
        designer.click({96, 192});
        pressKeys("F5 F6");
        designer.walk(Qt::Key_Right, 12);
        const World& world = designer.window().playtest().timeline().world();
        QCOMPARE(world.gemsLeft, 0);
        const ActorId undone = designer.actors().back().id;
        pressKeys("Ctrl+Z");
        QCoreApplication::processEvents();
        designer.click({256, 96});
        pressKeys("F7");
        QVERIFY(designer.actors().back().id != undone);
        QCOMPARE(world.gemsLeft, 1);
    }

    void aMissDoesNotReturnToAnUndoneCheckpoint() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("faults/undone-gem.json"));
        pressKeys("K");
        designer.click({112, 192});
        pressKeys("F5 F6");
        designer.walk(Qt::Key_Right, 20);
        pressKeys("Ctrl+Z");
        designer.walk(Qt::Key_G, 62);
        QCOMPARE(designer.window().playtest().timeline().world().player.x, 64.0);
    }

    void movementGoesByWhereAKeyIs() {
        const FreshHome home;
        Designer designer;
        pressKeys("F5 F6");
        const auto stepBy = [&](int key, quint32 keyCode) {
            const World& world = designer.window().playtest().timeline().world();
            const Vec2 before = world.player;
            sendKey(QEvent::KeyPress, key, keyCode);
            sendKey(QEvent::KeyRelease, key, keyCode);
            pressKeys("F7");
            return world.player - before;
        };
        // The keys where QWERTY has W and A, in French and in Russian.
        QVERIFY((stepBy(Qt::Key_Z, 25) == Vec2{0, -2}) && (stepBy(Qt::Key_Q, 38) == Vec2{-2, 0}));
        QVERIFY((stepBy(u'Ц', 25) == Vec2{0, -2}) && (stepBy(u'Ф', 38) == Vec2{-2, 0}));
        QVERIFY(stepBy(Qt::Key_W, 52) == Vec2{});
        stepBy(u'П', 42);
        QVERIFY(designer.window().playtest().timeline().world().isAway());
    }
};

KEKKAI_SUITE(PlaytestTest)

} // namespace kekkai

#include "playtest_test.moc"
