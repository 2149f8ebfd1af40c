#include "pictures.h"

#include "designer.h"
#include "files.h"
#include "language.h"
#include "player_window.h"
#include "widget_style.h"

#include <QApplication>
#include <QPainter>

namespace kekkai {

namespace {

/// Takes the manual's pictures in one language, by doing what the manual says.
class Photographer {
public:
    Photographer(const QDir& folder, Language language)
        : m_folder(folder), m_suffix(language == Language::Japanese ? ".ja.png" : ".png") {
        showIn(language);
    }

    void tutorial() {
        Designer designer(Level::fresh(Mode::Field));
        frame(designer);
        pressKeys("L");
        designer.drag({320, 0}, {320, 144});
        designer.drag({320, 240}, {320, 384});
        pressKeys("Q");
        designer.click({464, 64});
        pressKeys("Shift+K");
        designer.click({96, 320});
        pressKeys("Shift+D");
        designer.drag({320, 144}, {320, 240});
        take(designer, "tutorial-door");
        pressKeys("E");
        designer.click({400, 112});
        pressKeys("Shift+M");
        designer.click({400, 320});
        pressKeys("Return F9");
        QTest::qWait(1000);
        take(designer, "tutorial-solve");
    }

    void editorAtWork() {
        Designer designer(*builtInGames().front().pack->levels[9].level);
        designer.window().resize(1440, 810);
        QTest::qWait(100);
        designer.window().docks().resetLayout();
        designer.command("view.grid");
        designer.window().canvas().setCamera({{576, 384}, 0.88, {}});
        designer.click({1000, 440});
        pressKeys("F9");
        QTest::qWait(2500);
        take(designer, "editor");
        designer.command("view.grid");
    }

    void flags() {
        Designer designer(Level::fresh(Mode::Field));
        frame(designer);
        const auto place = [&](const char* keys, Vec2 at) {
            pressKeys(keys);
            designer.click(at);
        };
        const auto draw = [&](const char* keys, Vec2 from, Vec2 to) {
            pressKeys(keys);
            designer.drag(from, to);
        };
        for (const double x : {160, 352}) {
            draw("L", {x, 0}, {x, 144});
            draw("L", {x, 240}, {x, 384});
        }
        place("Shift+K", {64, 64});
        draw("Shift+D", {352, 144}, {352, 240});
        place("Shift+V", {288, 64});
        draw("Shift+D", {160, 144}, {160, 240});
        draw("Shift+O", {64, 320}, {256, 328});
        place("Q", {448, 192});
        place("S", {288, 64});
        designer.showDock("Flags");
        take(designer, "flags");
    }

    void motion() {
        Designer designer(Level::fresh(Mode::Field));
        frame(designer);
        const auto place = [&](const char* file, Vec2 at) {
            designer.window().canvas().place(loadLevel(QStringLiteral(":/shelf/") + file).content, at);
        };
        place("4-wheel.json", {104, 104});
        pressKeys("Ctrl+Shift+D");
        designer.enter("y", "280");
        pressKeys("X");
        place("3-guard.json", {304, 64});
        designer.showDock("Shelf");
        take(designer, "motion");
    }

    /// The sample level in each, with no scenery.
    void themes() {
        constexpr QSize each{640, 480};
        QImage sheet(each * 2, QImage::Format_RGB32);
        QPainter painter(&sheet);
        Level level = sampleLevel();
        std::erase_if(level.actors, [](const Actor& actor) { return actor.isScenery(); });
        for (int place = 0;
             const ThemeName theme : {ThemeName::Shrine, ThemeName::Ink, ThemeName::Garden, ThemeName::Neon}) {
            level.header.theme = theme;
            painter.drawImage(place % 2 * each.width(), place / 2 * each.height(), pictureOf(level, each));
            ++place;
        }
        if (!sheet.save(m_folder.filePath("themes.png"), "PNG", 0))
            qFatal("The themes could not be saved.");
    }

    void packMap() {
        Designer designer;
        frame(designer);
        designer.open(QStringLiteral(KEKKAI_SOURCE_DIR "/tests/data/version-2/game.json"));
        pressKeys("Ctrl+M");
        QTest::qWait(500);
        save(*designer.find<QDockWidget>("PackMap"), "pack-map");
    }

    void game() {
        PlayerWindow window(builtInGames());
        window.show();
        window.activateWindow();
        QTest::qWait(1000);
        save(window, "game");
    }

private:
    static void frame(Designer& designer) {
        designer.window().resize(1280, 720);
        QTest::qWait(100);
        designer.window().docks().resetLayout();
        pressKeys("Ctrl+/");
    }
    void take(Designer& designer, const char* name) {
        designer.awaitCheck();
        save(designer.window(), name);
    }
    void save(QWidget& window, const char* name) {
        QTest::qWait(300);
        if (!window.grab().save(m_folder.filePath(name + m_suffix), "PNG", 0))
            qFatal("%s could not be saved.", name);
    }

    FreshHome m_home;
    QDir m_folder;
    QString m_suffix;
};

} // namespace

} // namespace kekkai

/// usage: pictures FOLDER
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Kekkai");
    kekkai::applyWidgetStyle();
    for (const auto language : {kekkai::Language::English, kekkai::Language::Japanese}) {
        kekkai::Photographer photographer(QApplication::arguments().value(1), language);
        photographer.tutorial();
        photographer.editorAtWork();
        photographer.flags();
        photographer.motion();
        photographer.themes();
        if (language == kekkai::Language::English)
            photographer.packMap();
        photographer.game();
    }
}
