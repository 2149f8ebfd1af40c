#include "designer.h"
#include "files.h"
#include "level_json.h"
#include "mazes.h"
#include "player_window.h"
#include "suite.h"

#include <QtWidgets>

namespace kekkai {

class PanelsTest : public QObject {
    Q_OBJECT

    FreshHome m_home;

private Q_SLOTS:
    void theInspectorEditsManyAndShowsMixedValues() {
        Level level;
        add<StarActor>(level, {100, 100}).harmful = true;
        add<CircleActor>(level, {300, 100});
        Designer designer(level);
        pressKeys("Ctrl+A");
        QCOMPARE(designer.find<QLineEdit>("radius")->placeholderText(), "Mixed");
        QCOMPARE(designer.find<QLineEdit>("y")->text(), "100");
        QCOMPARE(designer.find<QCheckBox>("harmful")->checkState(), Qt::PartiallyChecked);
        QVERIFY(!designer.find<QLineEdit>("spin"));
        designer.enter("radius", "20");
        clickOn(designer.find<QCheckBox>("harmful"), QPoint(6, 6));
        QCOMPARE(designer.actorText(), "'circle', 'x': 300, 'y': 100, 'radius': 20, 'harmful': true");
        QCOMPARE(designer.document().history().count(), 2);
    }

    void messagesAndPropertiesAreEditedInTables() {
        Level level;
        add<NpcActor>(level, {100, 100});
        level.actors[0].editNotes().properties.members = membersOf(json("{'big': 123456789012345678901, 'n': '12'}"));
        Designer designer(level);
        pressKeys("Ctrl+A");
        designer.clickButton("Add a message");
        typeText("Hello");
        pressKeys("Tab");
        typeText("やあ");
        pressKeys("Ctrl+Return");
        designer.find<QWidget>({});
        clickCell(designer.find<QTableView>("properties"), 1, 0);
        typeText("lp");
        pressKeys("Return");
        QTRY_COMPARE(designer.actorText(), "'npc', 'x': 100, 'y': 100, 'messages': [{'en': 'Hello', 'ja': 'やあ'}], "
                                           "'properties': {'big': 123456789012345678901, 'lp': '12'}");
    }

    void levelSettingsEditEncloseRules() {
        Designer designer;
        QVERIFY(!designer.find<QLineEdit>("targetPercent")->isVisible());
        designer.find<QComboBox>("mode")->setFocus();
        pressKeys("Down");
        designer.enter("targetPercent", "60%");
        designer.enter("width", "64");
        QVERIFY(levelBytes(designer.document().level())
                    .contains(json(
                        "'mode': 'enclose',\n  'width': 512,\n  'height': 384,\n  'rules': {'targetPercent': 60}")));
    }

    void layersHideLockRenameAndReorder() {
        Designer designer;
        designer.showDock("Layers");
        auto* list = designer.find<QTreeWidget>("layers");
        designer.clickButton("Add Layer");
        designer.window().canvas().setFocus();
        pressKeys("G");
        designer.click({80, 80});
        list->setFocus();
        pressKeys("Return");
        typeText("宝");
        pressKeys("Return");
        QTRY_COMPARE(designer.actorText(), "'gem', 'x': 80, 'y': 80, 'layer': '宝'");
        for (const int column : {1, 2}) {
            clickCell(list, 0, column, 9);
            pressKeys("Ctrl+A");
            designer.command("Select All");
            QCOMPARE(designer.document().selection(), Selection{0});
            clickCell(list, 0, column, 9);
        }
        designer.clickButton("Lower the layer");
        QCOMPARE(designer.document().level().header.layers, (QStringList{"宝", ""}));
        QCOMPARE(designer.actorText(0), "'player', 'x': 256, 'y': 192, 'layer': ''");
        designer.clickButton("Remove the layer, keeping its actors");
        QCOMPARE(designer.actors().size(), size_t{2});
        QVERIFY(designer.document().level().header.layers.empty());
    }

    void theActorListSearchesAndSelects() {
        Designer designer(menagerie(Mode::Field));
        designer.showDock("Actors");
        clickOn(designer.find<QLineEdit>("search"));
        typeText("こんにちは");
        auto* list = designer.find<QTableView>("actors");
        QTRY_COMPARE(list->model()->rowCount(), 1);
        clickCell(list, 0, 0);
        QVERIFY(designer.actorText(designer.document().selection().at(0)).startsWith("'npc'"));
    }

    void aDockIsCurrentWhenItComesForward() {
        Designer designer;
        designer.showDock("Actors");
        pressKeys("Ctrl+A");
        designer.showDock("Inspector");
        QTRY_VERIFY(designer.find<QLineEdit>("x"));
    }

    void theMinimapMovesTheViewAndTheHistoryUndoes() {
        Designer designer;
        pressKeys("Ctrl+A Right Ctrl+D");
        designer.showDock("Map");
        clickOn(designer.find<QDockWidget>("Map")->widget(), QPoint(10, 10));
        QVERIFY(designer.window().canvas().camera().centre.x < 100);
        designer.showDock("History");
        clickCell(designer.find<QUndoView>({}), 1, 0);
        QCOMPARE(designer.actorText(), "'player', 'x': 257, 'y': 192");
    }

    void aProblemIsShownFixedUndoneAndMarkedIntended() {
        Level level = Level::blank(Mode::Field);
        addWall(level, {40, 40}, {120, 40});
        addWall(level, {122, 41}, {122, 120});
        Designer designer(level);
        designer.awaitCheck();
        auto* list = designer.find<QTableView>("problems");
        QTRY_COMPARE(list->model()->rowCount(), 1);
        clickCell(list, 0, 1);
        QCOMPARE(designer.actorText(2), "'line', 'x': 120, 'y': 40, 'x2': 122, 'y2': 120");
        QVERIFY(!designer.window().analysis().report());
        pressKeys("Ctrl+Z");
        designer.awaitCheck();
        QTRY_COMPARE(list->model()->rowCount(), 1);
        clickCell(list, 0, 0);
        QCOMPARE(designer.document().selection(), (Selection{1, 2}));
        designer.clickButton("As Intended");
        designer.awaitCheck();
        QVERIFY(designer.window().analysis().report()->problems.empty());
    }

    void aPackIsBuiltReorderedPlayedAndExported() {
        Designer designer;
        const auto active = [&] { return QTest::qWaitForWindowActive(&designer.window()); };
        designer.showDock("Pack");
        chooseFile(m_home.path("pack.json"));
        designer.clickButton("New Pack…");
        for (const char* name : {"one", "two"}) {
            QVERIFY(active());
            chooseFile(m_home.path(name));
            designer.clickButton("Add the current level");
            designer.command("New Enclose Level");
        }
        QVERIFY(active());
        designer.clickButton("Play it earlier");
        designer.command("Save");
        QCOMPARE(loadPack(m_home.path("pack.json")).content.levels.at(0).path, "two.json");
        designer.open(m_home.path("one.json"));
        QCOMPARE(designer.window().workspace().start().stage, 2);

        designer.command("Select All");
        designer.command("Duplicate");
        chooseFile(m_home.path("game.json"));
        answerMessage("Export Anyway");
        designer.clickButton("Export…");
        const Pack exported = loadPack(m_home.path("game.json")).content;
        QVERIFY(exported.levels.at(1).path.isEmpty());
        QCOMPARE(exported.levels.at(1).level->actors.size(), size_t{2});

        QVERIFY(active());
        clickCell(designer.find<QListWidget>("packLevels"), 1, 0);
        designer.clickButton("Play the pack from this level");
        QCOMPARE(designer.find<PlayerWindow>({})->frontend().session()->campaign().world().stage, 2);
    }

    void aDroppedFileOpensAndTheLayoutIsRemembered() {
        const QString path = m_home.path("a&b.json");
        writeBytes(path, levelBytes(menagerie(Mode::Field)));
        {
            Designer designer;
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &data, {}, {});
            QDropEvent drop(QPoint(300, 300), Qt::CopyAction, &data, {}, {});
            QApplication::sendEvent(designer.window().windowHandle(), &enter);
            QApplication::sendEvent(designer.window().windowHandle(), &drop);
            QVERIFY(designer.document().file.pointsAt(path));
            designer.find<QDockWidget>("Map")->close();
            QVERIFY(designer.window().close());
        }
        Designer designer;
        QVERIFY(designer.find<QDockWidget>("Map")->isHidden());
        designer.window().begin({});
        QVERIFY(designer.document().file.pointsAt(path));
        designer.command("Close the Level");
        auto* recent = designer.action("Open Recent")->menu();
        Q_EMIT recent->aboutToShow();
        recent->actions().at(0)->trigger();
        QVERIFY(designer.document().file.pointsAt(path));
    }

    void theWheelChangesOnlyAFieldThatHasTheFocus() {
        Designer designer;
        auto* modes = designer.find<QComboBox>("mode");
        const auto scroll = [&] {
            QWheelEvent wheel(QPointF(9, 9), modes->mapToGlobal(QPointF(9, 9)), {}, {0, -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(modes, &wheel);
            return designer.document().level().header.mode;
        };
        QCOMPARE(scroll(), Mode::Field);
        QVERIFY(modes->focusPolicy() != Qt::WheelFocus);
        modes->setFocus();
        QCOMPARE(scroll(), Mode::Enclose);
    }

    void thePropertiesOfSeveralActorsAreEditedKeyByKey() {
        Designer designer;
        designer.open(m_home.copy("faults/multi-properties.json"));
        designer.drag({100, 70}, {220, 120});
        auto* table = designer.find<QTableView>("properties");
        QVERIFY(table->isEnabled());
        QCOMPARE(table->model()->index(0, 1).data(), "Mixed");
        const auto retype = [&](int row, int column, const char* text) {
            clickCell(table, row, column);
            typeText(text);
            pressKeys("Return");
            QCoreApplication::processEvents();
        };
        retype(1, 1, "7");
        retype(0, 0, "door");
        QVERIFY(designer.actorText(1).endsWith("{'door': 'north gate', 'worth': 7}"));
        QVERIFY(designer.actorText(2).endsWith("{'door': 'south gate', 'worth': 7}"));
        clickCell(table, 1, 0);
        designer.clickButton("Remove the row");
        QVERIFY(designer.actorText(2).endsWith("{'door': 'south gate'}"));
    }

    void theMessagesOfSeveralActorsAreEditedPageByPage() {
        Designer designer;
        designer.open(m_home.copy("faults/multi-properties.json", "talk.json"));
        designer.drag({100, 190}, {220, 260});
        const auto boxes = designer.find<QWidget>("messages")->findChildren<QPlainTextEdit*>();
        QCOMPARE(boxes.size(), 4);
        clickOn(boxes[1]);
        typeText("注意");
        pressKeys("Esc");
        QVERIFY(
            designer.actorText(3).endsWith("[{'en': 'The bridge is out.', 'ja': '注意'}, 'Go round by the mill.']"));
        QVERIFY(designer.actorText(4).endsWith("[{'en': 'Mind the ledge.', 'ja': '注意'}]"));
    }
};

KEKKAI_SUITE(PanelsTest)

} // namespace kekkai

#include "panels_test.moc"
