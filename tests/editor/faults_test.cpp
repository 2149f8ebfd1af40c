#include "designer.h"
#include "digest.h"
#include "disk.h"
#include "edits/grouping.h"
#include "level_json.h"
#include "mazes.h"
#include "scrub_label.h"
#include "suite.h"

#include <QtWidgets>

namespace kekkai {

namespace {

Level linkedPair() {
    Level level = fieldWithPlayer({20, 20});
    for (const Vec2 at : {Vec2{160, 160}, Vec2{320, 200}}) {
        addWall(level, at, at + Vec2{48, 0});
        groupLast(level, 1, at).link = 1;
    }
    return level;
}

} // namespace

/// The faults that users report of other editors.
class FaultsTest : public QObject {
    Q_OBJECT

    FreshHome m_home;

private Q_SLOTS:
    void savingMidStrokeWritesNoHalfDrawnLine() {
        const QString path = m_home.path("stroke.json");
        const QByteArray original = levelBytes(Level::blank(Mode::Field));
        writeBytes(path, original);
        Designer designer;
        designer.open(path);
        for (const char* tool : {"L", "B", "R", "S"}) {
            pressKeys(tool);
            designer.pressAt({256, 192});
            designer.moveTo({300, 100});
            pressKeys("Ctrl+S");
            QCOMPARE(readBytes(path), original);
            pressKeys("Esc");
            designer.releaseAt({300, 100});
            QVERIFY(!designer.document().isModified());
        }
    }

    void undoDeleteAndClosingMidDragAreSafe() {
        Designer designer;
        const auto midDrag = [&](const char* keys) {
            designer.pressAt({256, 192});
            designer.moveTo({300, 100});
            pressKeys(keys);
            designer.moveTo({320, 120});
            designer.releaseAt({340, 140});
        };
        midDrag("Ctrl+Z");
        QVERIFY(designer.document().level() == Level::blank(Mode::Field));
        midDrag("Del");
        QVERIFY(designer.actors().empty());
        pressKeys("Ctrl+Z");
        QVERIFY(designer.document().level() == Level::blank(Mode::Field));
        midDrag("Ctrl+W");
        QVERIFY(designer.document().level() == Level::fresh(Mode::Field));
    }

    void deletingWhatIsUnderThePointerIsSafe() {
        Designer designer;
        designer.click({256, 192});
        pressKeys("Del");
        QVERIFY(!designer.window().grab().isNull());
        QVERIFY(designer.hint().startsWith("L: draw"));
    }

    void theModifiedMarkFollowsAPartialUndo() {
        const QString path = m_home.path("mark.json");
        writeBytes(path, levelBytes(Level::blank(Mode::Field)));
        Designer designer;
        designer.open(path);
        const auto markAfter = [&](const char* keys) {
            pressKeys(keys);
            return designer.window().isWindowModified();
        };
        QVERIFY(!markAfter("Ctrl+A Right Ctrl+S"));
        QVERIFY(markAfter("Right Ctrl+D Ctrl+Z"));
        QVERIFY(!markAfter("Ctrl+Z"));
        QVERIFY(markAfter("Ctrl+Z"));
        QVERIFY(!markAfter("Ctrl+Y"));
    }

    void oneDragOrScrubIsOneStep() {
        Designer designer;
        designer.pressAt({256, 192});
        for (int x = 260; x < 400; x += 10)
            designer.moveTo({1.0 * x, 192});
        designer.releaseAt({400, 192});
        QCOMPARE(designer.document().history().count(), 1);
        const auto* label = designer.find<ScrubLabel>({});
        const QPoint start = label->mapTo(&designer.window(), QPoint(4, 6));
        QWindow* window = designer.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        for (int x = 4; x <= 40; x += 4)
            QTest::mouseMove(window, start + QPoint(x, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, start + QPoint(40, 0));
        QCOMPARE(designer.actors()[0].position.x, 420.0);
        QCOMPARE(designer.document().history().count(), 2);
    }

    void toolKeysDoNotFireWhileTypingOrComposing() {
        Designer designer;
        designer.click({256, 192});
        clickOn(designer.find<QLineEdit>("name"));
        QInputMethodEvent composing("けっk", {});
        QApplication::sendEvent(QApplication::focusWidget(), &composing);
        typeText("結界 lpxzf");
        pressKeys("Del Return");
        QCOMPARE(designer.window().canvas().toolIndex(), selectToolIndex);
        QCOMPARE(designer.actorText(), "'player', 'x': 256, 'y': 192, 'name': '結界 lpxzf'");
    }

    void numbersAreReadAsPeopleTypeThem() {
        Designer designer;
        designer.click({256, 192});
        for (const auto& typed : {std::pair{"80,5", 80.5},
                                  {"８０", 80.0},
                                  {"ー１２。５", -12.5},
                                  {" 7 px", 7.0},
                                  {"1,234.5", 1234.5},
                                  {"twelve", 1234.5},
                                  {"2e6", 1234.5}}) {
            designer.enter("x", typed.first);
            QCOMPARE(designer.actors()[0].position.x, typed.second);
        }
        QVERIFY(designer.hint().contains("must be from"));
        QCOMPARE(designer.find<QLineEdit>("x")->text(), "1234.5");
    }

    void showingAValueDoesNotRoundIt() {
        const Level level = fieldWithPlayer({104.28571428571429, 0.1 + 0.2});
        Designer designer(level);
        pressKeys("Ctrl+A");
        clickOn(designer.find<QLineEdit>("x"));
        pressKeys("Tab Return");
        QVERIFY(designer.document().level() == level && !designer.document().isModified());
        QCOMPARE(designer.find<QLineEdit>("x")->text(), "104.28571428571429");
    }

    void whatIsTypedButNotEnteredIsPlayed() {
        Designer designer;
        clickOn(designer.find<QLineEdit>("lives"));
        pressKeys("Ctrl+A 9 F5");
        QCOMPARE(designer.window().playtest().timeline().world().lives, 9);
    }

    void panningDoesNotStickAfterSwitchingWindows() {
        Designer designer;
        QTest::keyPress(designer.window().windowHandle(), Qt::Key_Space);
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        designer.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&designer.window()));
        const Camera before = designer.window().canvas().camera();
        designer.drag({256, 192}, {320, 192});
        QVERIFY(designer.window().canvas().camera() == before);
        QCOMPARE(designer.actors()[0].position.x, 320.0);
    }

    void deletingThousandsIsOneChange() {
        Designer designer(maze(1, 40, 40, 0, 0.2).level);
        designer.showDock("Actors");
        int notices = 0;
        connect(&designer.document(), &LevelDocument::changed, this, [&] { ++notices; });
        QVERIFY(designer.actors().size() > 5000);
        pressKeys("Ctrl+A Del");
        QVERIFY(designer.actors().empty());
        QCOMPARE(notices, 1);
    }

    void theEditorRefusesWhatTheReaderWould() {
        Designer designer;
        pressKeys("T");
        designer.click({120, 120});
        designer.enter("spin", "3600");
        designer.enter("radius", "500");
        QVERIFY(designer.hint().contains("speed limit"));
        designer.enter("tips", "2.5");
        designer.enter("step", "5");
        QCOMPARE(designer.actorText(), "'star', 'x': 120, 'y': 120, 'spin': 3600");
    }

    void randomGesturesUndoToTheOriginalBytesAndRedoToTheFinalOnes() {
        Designer designer(menagerie(Mode::Field));
        const QByteArray original = levelBytes(designer.document().level());
        const QStringList keys =
            QStringLiteral("S S S S O O O L Shift+L P U B T H R C I E N G K Q F Shift+F J Shift+J Shift+P Z Shift+Z X "
                           "Y Home End PgUp PgDown "
                           "Left Shift+Up Del Del Backspace Esc Ctrl+D Ctrl+Z Ctrl+Y Ctrl+X Ctrl+V Shift+A "
                           "Ctrl+G Ctrl+G Ctrl+Shift+G Ctrl+Shift+D Ctrl+Shift+D Ctrl+Shift+D Shift+M Shift+S Shift+E "
                           "Shift+U Ctrl+L Ctrl+Alt+C Ctrl+Alt+V")
                .split(u' ');
        const std::array<Qt::KeyboardModifiers, 6> modifiers{
            {{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}};
        Random random(12);
        int linkedEdits = 0;
        const auto someKey = [&] { pressKeys(keys[random.below(static_cast<int>(keys.size()))]); };
        for (int gesture = 0; gesture < 3000; ++gesture) {
            const bool onActor = !designer.actors().empty() && random.chance(0.5);
            const Box level{{}, {512, 384}};
            const Vec2 from =
                onActor ? level.nearest(
                              designer.actors()[random.below(static_cast<int>(designer.actors().size()))].position)
                        : somewhereIn(level, random);
            const LevelDocument& document = designer.document();
            const bool inCopy =
                document.entered() != GroupTree::none && countOfCopies(document, document.entered()) > 1;
            const int stepsBefore = designer.document().history().index();
            const Vec2 to = from + someDirection(random) * 60;
            const Qt::KeyboardModifiers held = modifiers[random.below(6)];
            switch (designer.actors().size() > 80 || gesture % 60 == 59 ? -1 : random.below(8)) {
            case -1:
                pressKeys("Esc S");
                designer.document().reload(linkedPair());
                designer.document().enter(2);
                break;
            case 0:
                designer.click(from, held);
                break;
            case 1:
                designer.doubleClick(from), designer.window().canvas().setFocus();
                break;
            case 2:
            case 3:
                designer.drag(from, to, held);
                break;
            case 4:
                designer.pressAt(from), designer.moveTo(to), someKey(), designer.releaseAt(to + Vec2{9, 9});
                break;
            default:
                someKey();
            }
            linkedEdits += inCopy && designer.document().history().index() > stepsBefore ? 1 : 0;
            QVERIFY(!designer.hint().contains("left as they were"));
            if (gesture % 20 == 0) {
                QVERIFY(parseLevel(levelBytes(document.level())).content == document.level());
                QCOMPARE(digestOf(*document.scene()), digestOf(*sceneOf(document.level())));
            }
        }
        pressKeys("Esc");
        QUndoStack& history = designer.document().history();
        const QByteArray last = levelBytes(designer.document().level());
        const int steps = history.index();
        QVERIFY2(steps > 500 && linkedEdits > 30, qPrintable(QString::number(linkedEdits)));
        history.setIndex(0);
        QCOMPARE(levelBytes(designer.document().level()), original);
        history.setIndex(steps);
        QCOMPARE(levelBytes(designer.document().level()), last);
    }
};

KEKKAI_SUITE(FaultsTest)

} // namespace kekkai

#include "faults_test.moc"
