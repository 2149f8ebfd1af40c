#include "window.h"

#include "big_levels.h"
#include "game/game_view.h"
#include "measure.h"

#include <QtWidgets>

namespace kekkai {

namespace {

/// A frame of panning over a QGraphicsView that has an item for each wall.
double itemBaseline(const Level& level, QSize size) {
    QGraphicsScene scene;
    for (const Parts& parts : level.parts())
        if (parts.form == Form::Line)
            scene.addLine({toQt(parts.line.a), toQt(parts.line.b)}, QPen(Qt::white, 0));
    QGraphicsView view(&scene);
    view.setOptimizationFlags(QGraphicsView::DontSavePainterState | QGraphicsView::DontAdjustForAntialiasing);
    view.setBackgroundBrush(Qt::black);
    view.resize(size);
    view.show();
    view.fitInView(scene.sceneRect(), Qt::KeepAspectRatio);
    settleWindow();
    return timeInWindow(7, [&] { view.viewport()->repaint(); });
}

double firstPlayedFrame(Designer& designer) {
    // An edit before each run keeps it from reusing the last one's indexed walls.
    return timeInWindow(
        7, [] { pressKeys("F5"); },
        [&] {
            pressKeys("Esc");
            designer.document().select({0});
            pressKeys("Down");
        });
}

double idleCpu() {
    const auto wait = [](int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    };
    wait(5000);
    const std::clock_t before = std::clock();
    wait(2000);
    return static_cast<double>(std::clock() - before) * 1000 / CLOCKS_PER_SEC;
}

void benchBigLevel(const Level& level, double baseline) {
    Designer designer(level);
    pressKeys("Ctrl+/");
    designer.awaitCheck();
    const Vec2 middle = level.header.bounds().centre();
    const double pixel = 1 / designer.window().canvas().camera().zoom;
    int count = 0;
    const auto wander = [&](Vec2 from) { designer.moveTo(from + Vec2{10.0 + ++count % 20, 5} * pixel); };
    designer.pressAt(middle, {}, Qt::MiddleButton);
    const double pan = timeInWindow(21, [&] {
        designer.moveTo(designer.window().canvas().camera().centre + Vec2{12, 9} * (pixel * (++count % 2)));
    });
    designer.releaseAt(designer.window().canvas().camera().centre, {}, Qt::MiddleButton);
    const double zoom =
        timeInWindow(21, [&] { designer.window().canvas().zoomBy(++count % 2 == 0 ? 1.01 : 1 / 1.01); });
    const auto versus = [&](double time) {
        return QStringLiteral("%1 an item per wall (%2)").arg(figure(baseline / time, "x"), figure(baseline));
    };
    row({"Pan by 15 px, all 100,000 walls in view: " + versus(pan), figure(pan), "30 x"});
    row({"Zoom, which draws them all afresh: " + versus(zoom), figure(zoom), ""});
    pressKeys("Ctrl+/");
    row({"Select all",
         figure(timeInWindow(7, [] { pressKeys("Ctrl+A"); }, [] { pressKeys("Ctrl+Shift+A"); })), "50 ms"});
    row({"Nudge all",
         figure(timeInWindow(7, [] { pressKeys("Right"); }, [] { pressKeys("Ctrl+Z Ctrl+A"); })), "50 ms"});
    row({"Undo that", figure(timeInWindow(7, [] { pressKeys("Ctrl+Z"); }, [] { pressKeys("Right"); })), "50 ms"});
    pressKeys("Ctrl+Shift+A");
    row({"Hover", figure(timeInWindow(21, [&] { wander(middle); })), "8 ms"});
    pressKeys("L");
    row({"Snap", figure(timeInWindow(21, [&] { wander(middle); })), "8 ms"});
    pressKeys("S");
    designer.pressAt(middle);
    row({"Drag one wall, all in view", figure(timeInWindow(21, [&] { wander(middle); })), "8 ms"});
    designer.releaseAt(middle);
    row({"F5 to the first frame, 100,000 walls", figure(firstPlayedFrame(designer)), "50 ms"});
}

} // namespace

void settleWindow() {
    for (int pass = 0; pass < 4; ++pass)
        QCoreApplication::processEvents();
}

double timeInWindow(int runs, const std::function<void()>& input, const std::function<void()>& prepare) {
    return medianOf(
        runs, [&] { input(), settleWindow(); },
        [&] {
            if (prepare)
                prepare();
            settleWindow();
        });
}

void benchWindow() {
    table("In the editor's window, 1500 x 950, repaint included", {"Work", "Time", "Goal"});
    const Level level = scatteredWalls(100'000);
    benchBigLevel(level, itemBaseline(level, {1150, 840}));
    {
        Designer designer(sampleLevel());
        pressKeys("Ctrl+A");
        row({"CPU in 2 idle seconds, with a selection", figure(idleCpu()), "None"});
        pressKeys("Ctrl+/");
        row({"F5 to the first frame, the sample level", figure(firstPlayedFrame(designer)), "16 ms"});
    }
    World world = worldOf(crowdedScreen(2000));
    GameView view;
    view.resize(1280, 800);
    view.show();
    row({"A tick and a frame at 1280 x 800: 2,000 hexagrams, 2,000 bodies",
         figure(timeInWindow(41, [&] { tick(world, {}), view.present(&world); })), "12 ms"});
}

double scrollingFrame(const Level& level) {
    World world = worldOf(level);
    GameView view;
    view.setArt(artOf(level));
    view.setWindowFlag(Qt::BypassWindowManagerHint);
    view.resize(1920, 1080);
    view.show();
    view.present(&world);
    return timeInWindow(101, [&] { tick(world, Key::Right), view.present(&world); });
}

} // namespace kekkai
