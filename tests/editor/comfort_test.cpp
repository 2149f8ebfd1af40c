#include "building.h"
#include "designer.h"
#include "files.h"
#include "language.h"
#include "painter_surface.h"
#include "pictures.h"
#include "suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QTreeWidget>

namespace kekkai {

namespace {

void findAndChoose(Designer& designer, const QString& words) {
    onDialog([=](QWidget& /*dialog*/) {
        typeText(words);
        pressKeys("Return");
    });
    pressKeys("Ctrl+K");
    designer.awaitKeyboard();
}

void chooseFromMenuAt(Designer& designer, Vec2 at, const QString& label) {
    QTimer poll;
    poll.start(5);
    QObject::connect(&poll, &QTimer::timeout, [=] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (!menu)
            return;
        const QList<QAction*> all = menu->actions();
        const auto action = std::ranges::find_if(all, [&](const QAction* each) { return each->text() == label; });
        action == all.end() ? void(menu->close())
                            : QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
    });
    designer.click(at, {}, Qt::RightButton);
    designer.awaitKeyboard();
}

bool isOnShow(Designer& designer, const QString& field) {
    designer.find<QWidget>({});
    return designer.window().findChild<QWidget*>(field)->isVisible();
}

} // namespace

class ComfortTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePaletteFindsActionsLevelsAndActorsInEitherLanguage() {
        const FreshHome home;
        Level level = fieldWithPlayer({40, 40});
        add<GemActor>(level, {300, 200});
        notesOfLast(level).name = "Moonstone";
        Designer designer(level);
        findAndChoose(designer, "moons");
        QCOMPARE(designer.document().selection(), Selection{1});
        findAndChoose(designer, "複製");
        QCOMPARE(designer.actors().size(), size_t{3});
        findAndChoose(designer, "ｕｎｄｏ");
        QCOMPARE(designer.actors().size(), size_t{2});
        designer.open(sourcePath("resources/levels/field/pack.json"));
        findAndChoose(designer, "はじめの");
        QCOMPARE(designer.document().title(), "First Steps");
        showIn(Language::Japanese);
        findAndChoose(designer, "select all");
        showIn(Language::English);
        QVERIFY(designer.document().selection().size() > 10);
    }

    void aKeyIsReboundAndRemembered() {
        const FreshHome home;
        const auto inKeys = [](Designer& designer, const std::function<void(QWidget&)>& work) {
            onDialog([=](QWidget& dialog) {
                work(dialog);
                dialog.close();
            });
            pressKeys("F1");
            designer.awaitKeyboard();
        };
        const auto click = [](QWidget& dialog, const QString& text) {
            for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
                if (button->text() == text)
                    clickOn(button);
        };
        QString said;
        {
            Designer designer;
            inKeys(designer, [&](QWidget& dialog) {
                auto* list = dialog.findChild<QTreeWidget*>();
                list->setCurrentItem(list->findItems("Gem", Qt::MatchRecursive).front());
                for (const char* key : {"Space", "L"}) {
                    click(dialog, "Change the Key");
                    pressKeys(key);
                    said += dialog.findChild<QLabel*>()->text();
                }
            });
        }
        QVERIFY(said.contains("needs that key") && said.contains("\"Wall\" had that key"));
        Designer designer;
        pressKeys("L");
        designer.click({80, 80});
        QVERIFY(designer.actorText().startsWith("'gem'") && designer.action("tools.gem")->toolTip() == "Gem (L)");
        inKeys(designer, [&](QWidget& dialog) { click(dialog, "Reset All"); });
        pressKeys("L");
        designer.drag({160, 80}, {240, 80});
        QVERIFY(designer.actorText().startsWith("'line'"));
    }

    void theMenuOfANodeAddsTypesAndDeletes() {
        const FreshHome home;
        Level level = fieldWithPlayer({40, 40});
        add<PolygonActor>(level, {200, 200}).points = {{0, 0}, {96, 0}, {96, 96}};
        Designer designer(level);
        const auto points = [&] { return designer.actors().back().get(Role::Points).size(); };
        chooseFromMenuAt(designer, {248, 200}, "Add a Node Here");
        QCOMPARE(points(), 4);
        chooseFromMenuAt(designer, {248, 200}, "Type the Node's Coordinates");
        typeText("248, 160");
        pressKeys("Return");
        chooseFromMenuAt(designer, {248, 160}, "Delete the Node");
        QCOMPARE(points(), 3);
    }

    void aFoldIsOpenWhereItHasSomethingSetOrTheDesignerOpenedIt() {
        const FreshHome home;
        Level level = fieldWithPlayer({40, 40});
        add<GemActor>(level, {100, 100});
        add<GemActor>(level, {200, 100});
        notesOfLast(level).when = terms("red");
        Designer designer(level);
        designer.click({100, 100});
        QVERIFY(isOnShow(designer, "x") && !isOnShow(designer, "when") && !isOnShow(designer, "opacity"));
        designer.enter("opacity", "1");
        designer.click({200, 100});
        QVERIFY(isOnShow(designer, "when") && isOnShow(designer, "opacity") && !isOnShow(designer, "moveX"));
    }

    void messagesAreReorderedAsOneStep() {
        const FreshHome home;
        Level level = fieldWithPlayer({40, 40});
        Messages& pages = add<NpcActor>(level, {100, 100}).messages;
        pages.resize(2);
        pages[0].en = "First";
        pages[0].when = terms("red");
        pages[1].en = "Second";
        Designer designer(level);
        designer.click({100, 100});
        designer.clickButton("Say it later");
        const auto now = [&] { return std::get<NpcActor>(designer.actors().back().data).messages; };
        QVERIFY(now()[0].en == "Second" && now()[1].when == terms("red"));
        QCOMPARE(designer.find<QWidget>("messages")->findChild<QPlainTextEdit*>()->toPlainText(), "Second");
        designer.command("Undo");
        QCOMPARE(now()[0].en, "First");
    }

    void tabsAndThePackFollowEachOther() {
        const FreshHome home;
        MainWindow window;
        window.begin({sourcePath("resources/levels/field/pack.json")});
        QTRY_COMPARE(window.workspace().current().title(), "First Steps");
        window.manager().open(sourcePath("resources/levels/field/3-sliding-doors.json"));
        auto* list = window.findChild<QListWidget*>("packLevels");
        QTRY_COMPARE(list->currentRow(), 2);
        QVERIFY(list->currentItem()->text().endsWith(window.workspace().current().title()));
        clickCell(list, 0, 0);
        QCOMPARE(window.workspace().current().title(), "First Steps");
    }

    void aPlaytestIsGivenRoomAndCanTakeTheWindow() {
        const FreshHome home;
        Designer designer;
        MainWindow& window = designer.window();
        const QWidget& game = window.playtest().view();
        window.resize(1280, 720);
        pressKeys("F5");
        QTRY_VERIFY(game.width() > 560 && game.width() > 1.9 * window.canvas().width());
        pressKeys("F11");
        QTRY_VERIFY(game.width() == 1280 && game.hasFocus() && !window.canvas().isVisible());
        pressKeys("Esc");
        QTRY_VERIFY(window.canvas().isVisible() && designer.find<QDockWidget>("Inspector")->isVisible());
        window.resize(900, 1100);
        pressKeys("F5");
        QTRY_VERIFY(game.width() == window.canvas().width() && game.height() > 380);
    }

    void noProblemsTakeLittleRoom() {
        const FreshHome home;
        Designer designer;
        designer.awaitCheck();
        const QWidget* problems = designer.find<QDockWidget>("Problems");
        QTRY_VERIFY(problems->height() < 190);
        designer.click(designer.actors().front().position);
        pressKeys("Del");
        QTRY_VERIFY(problems->height() > 250);
    }

    void aRefusalDoesNotLookLikeNews() {
        const FreshHome home;
        Level level = fieldWithPlayer({40, 40});
        add<FloorActor>(level, {200, 200}).points = {{0, 0}, {64, 0}, {0, 64}};
        Designer designer(level);
        const auto look = [&] {
            return std::pair(designer.find<QLabel>("sign")->pixmap().toImage(),
                             designer.find<QLabel>("hint")->palette().windowText().color());
        };
        pressKeys("Ctrl+L");
        const auto refusal = look();
        designer.click({210, 210});
        pressKeys("Ctrl+L");
        QVERIFY(designer.hint().startsWith("Locked") && look().first != refusal.first &&
                look().second != refusal.second);
    }

    void theFirstStartOffersFourWaysIn() {
        const FreshHome home;
        const auto offerOf = [](MainWindow& window, const QString& text) -> QAbstractButton* {
            const QList<QAbstractButton*> all = window.canvas().findChildren<QAbstractButton*>();
            const auto found =
                std::ranges::find_if(all, [&](const QAbstractButton* button) { return button->text() == text; });
            return found == all.end() ? nullptr : *found;
        };
        {
            MainWindow window;
            window.begin({});
            QVERIFY(QTest::qWaitForWindowExposed(&window));
            QVERIFY(offerOf(window, "A New Level") && offerOf(window, "The Sample") &&
                    offerOf(window, "Play the Game"));
            clickOn(offerOf(window, "The Tutorial"));
            QCOMPARE(window.workspace().current().level().actors.size(), size_t{1});
            QVERIFY(window.findChild<QTextBrowser*>("manual")->toPlainText().contains("Web Page"));
            QTRY_VERIFY(!offerOf(window, "The Tutorial"));
            window.close();
        }
        MainWindow window;
        window.begin({});
        QVERIFY(!offerOf(window, "The Tutorial"));
    }

    void aThinCurveIsNoBrighterAtItsJoints() {
        const auto drawn = [](int pieces) {
            QImage image(100, 10, QImage::Format_RGB32);
            image.fill(Qt::black);
            std::vector<Segment> lines(pieces);
            for (int i = 0; i < pieces; ++i)
                lines[i] = {{10 + 80.0 * i / pieces, 4.2}, {10 + 80.0 * (i + 1) / pieces, 4.2}};
            QPainter painter(&image);
            PainterSurface(painter).strokeLines(lines, {0xffffffff, 1.2});
            return image;
        };
        QCOMPARE(drawn(20), drawn(1));
    }

    void aFalseWallLooksLikeAWallAndLetsThePlayerThrough() {
        const FreshHome home;
        Designer designer(fieldWithPlayer({160, 192}));
        for (const double x : {256, 320})
            designer.window().canvas().place(loadLevel(":/shelf/5-false-wall.json").content, {x, 192});
        const Level& level = designer.document().level();
        Level plain = fieldWithPlayer({160, 192});
        for (const double x : {256, 320})
            addWall(plain, {x, 160}, {x, 224});
        QCOMPARE(pictureOf(level, {512, 384}), pictureOf(plain, {512, 384}));
        World world = worldOf(level);
        run(world, Key::Right, 120);
        QVERIFY(world.player.x > 360);
    }

    void aNewLevelTakesTheKeyboardFromAPanel() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("version-2/game.json"));
        designer.showDock("Pack");
        clickOn(designer.find<QWidget>("packAuthor"));
        pressKeys("Ctrl+N L");
        QVERIFY(designer.action("tools.line")->isChecked());
    }
};

KEKKAI_SUITE(ComfortTest)

} // namespace kekkai

#include "comfort_test.moc"
