#include "designer.h"
#include "disk.h"
#include "language.h"
#include "level_json.h"
#include "suite.h"

#include <QtWidgets>

namespace kekkai {

namespace {

void chooseFromMenu(Designer& designer, const char* menuName, const QString& entry) {
    MainWindow& window = designer.window();
    QMenu* menu = designer.action(menuName)->menu();
    clickOn(window.menuBar(), window.menuBar()->actionGeometry(menu->menuAction()).center());
    QTRY_VERIFY(menu->isVisible());
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(designer.action(entry)).center());
    window.activateWindow();
}

/// Every text on show or in a menu that has a run of Latin letters in it.
QStringList latinTextsIn(const QWidget& window) {
    QStringList texts;
    for (const QAction* action : window.findChildren<QAction*>())
        texts << action->text();
    for (const QWidget* widget : window.findChildren<QWidget*>())
        if (!widget->isHidden())
            texts << widget->property("text").toString() << widget->accessibleName()
                  << widget->property("placeholderText").toString();
    static const QRegularExpression english("^[ -~…·]*[A-Za-z]{3}[ -~…·]*$");
    texts = texts.filter(english);
    texts.removeIf([](const QString& text) { return text == "English" || text == "NPC" || text.startsWith("px/"); });
    return texts;
}

} // namespace

class StoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawPlaySaveReopenAndSwitchLanguage() {
        const FreshHome home;
        Designer designer;
        pressKeys("L");
        designer.drag({320, 64}, {320, 320});
        designer.drag({200, 64}, {200, 320});
        pressKeys("F");
        QCOMPARE(designer.actorText(), "'line', 'x': 200, 'y': 64, 'x2': 200, 'y2': 320, 'isFall': true");
        // The chevrons are on the side that it lets through to.
        const QImage picture = designer.window().grab().toImage();
        const auto amberAt = [&](double x) {
            int count = 0;
            for (int y = 100; y < 160; ++y)
                count += picture.pixelColor(designer.windowPoint({x, 1.0 * y})).red() > 150 ? 1 : 0;
            return count;
        };
        QVERIFY(amberAt(205) > 0 && amberAt(195) == 0);

        pressKeys("T");
        designer.drag({416, 96}, {456, 96});
        designer.enter("spin", "90");
        pressKeys("H");
        designer.drag({416, 272}, {464, 272});
        designer.enter("spin", "-30");
        QCOMPARE(designer.actorText(), "'hexagram', 'x': 416, 'y': 272, 'radius': 48, 'spin': -30");
        pressKeys("I");
        designer.click({160, 192});
        pressKeys("S");
        designer.drag({320, 120}, {288, 120});
        designer.click({416, 96});
        pressKeys("Del");
        QCOMPARE(designer.actors().size(), size_t{4});
        pressKeys("Ctrl+Z Ctrl+Z Ctrl+Shift+Z");
        QCOMPARE(designer.actorText(1), "'line', 'x': 288, 'y': 64, 'x2': 288, 'y2': 320");
        const QByteArray drawn = levelBytes(designer.document().level());

        pressKeys("F5");
        Playtest& playtest = designer.window().playtest();
        QVERIFY(playtest.isVisible() && designer.window().canvas().isVisible());
        QTest::keyPress(designer.window().windowHandle(), Qt::Key_Right);
        QTRY_COMPARE_WITH_TIMEOUT(playtest.timeline().world().effects.touched, std::vector{1}, 20000);
        QCOMPARE_NEAR(playtest.timeline().world().player.x, 278.0, 0.05);
        QTest::keyRelease(designer.window().windowHandle(), Qt::Key_Right);
        pressKeys("Esc");
        QVERIFY(!playtest.isVisible() && designer.window().canvas().hasFocus());
        QCOMPARE(levelBytes(designer.document().level()), drawn);

        const QString path = home.path("結界 é.json");
        chooseFile(path);
        pressKeys("Ctrl+S");
        QCOMPARE(readBytes(path), drawn);
        QTRY_VERIFY(designer.window().isActiveWindow());
        pressKeys("Ctrl+W");
        QCOMPARE(designer.actors().size(), size_t{1});
        chooseFile(path);
        pressKeys("Ctrl+O");
        QCOMPARE(levelBytes(designer.document().level()), drawn);

        QTRY_VERIFY(designer.window().isActiveWindow());
        pressKeys("Ctrl+A Right");
        chooseFromMenu(designer, "&Language / 言語", "日本語");
        QCOMPARE(designer.action("Save")->text(), "保存");
        QCOMPARE(designer.document().history().undoText(), "移動");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons()[0]->text(), "キャンセル");
        QCOMPARE(preferredLanguage(), Language::Japanese);
        chooseFromMenu(designer, "&Language / 言語", "English");
        QCOMPARE(designer.action("Save")->text(), "Save");
    }

    void switchingLanguageLeavesNoEnglishOnScreen() {
        const FreshHome home;
        Designer designer;
        designer.click({256, 192});
        pressKeys("F5 F6");
        designer.awaitCheck();
        showIn(Language::Japanese);
        for (const char* dock : {"Actors", "History", "Pack", "Layers", "Map", "Flags", "Inspector", "Problems"}) {
            designer.showDock(dock);
            QTest::qWait(10);
        }
        designer.find<QWidget>({});
        QCOMPARE(latinTextsIn(designer.window()).join(u'|'), "");
    }

    void everyControlHasAName() {
        const FreshHome home;
        Designer designer;
        designer.click({256, 192});
        designer.find<QWidget>({});
        QStringList nameless;
        for (QWidget* widget : designer.window().findChildren<QWidget*>()) {
            const bool control = qobject_cast<QLineEdit*>(widget) || qobject_cast<QComboBox*>(widget) ||
                                 qobject_cast<QPushButton*>(widget) || qobject_cast<QCheckBox*>(widget);
            if (control && widget->accessibleName().isEmpty() && widget->property("text").toString().isEmpty())
                nameless << widget->metaObject()->className() + widget->objectName();
        }
        QCOMPARE(nameless, QStringList());
    }

    void theFirstStartShowsTheSample() {
        const FreshHome home;
        MainWindow window;
        window.begin({});
        QCOMPARE(window.workspace().documents().size(), size_t{1});
        QCOMPARE(window.workspace().current().title(), "Sample Garden");
    }
};

KEKKAI_SUITE(StoryTest)

} // namespace kekkai

#include "story_test.moc"
