#include "big_levels.h"
#include "measure.h"
#include "window.h"

namespace kekkai {

namespace {

constexpr int wallsInGroup = 10;

/// Linked wheels in rows, each on a round of its own, and a few balls in a corner.
Level wheels(int count) {
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    Level level = fieldWithPlayer({100, 100}, Vec2{1, 1} * (160.0 * columns + 300));
    for (int wheel = 0; wheel < count; ++wheel) {
        const int row = wheel / columns;
        const Vec2 hub = Vec2{200, 200} + Vec2{1.0 * (wheel % columns), 1.0 * row} * 160;
        for (int wall = 0; wall < wallsInGroup; ++wall)
            addWall(level, hub, hub + Rotation::degrees(360.0 * wall / wallsInGroup)({40, 0}));
        groupLast(level, wallsInGroup, hub) = {.spin = 40, .link = 1};
        Travelling& round = moveLast(level, {30, 30}, 3);
        round.via = {{30, 0}};
        round.moveMode = MoveMode::Loop;
        round.moveEase = true;
        round.movesWhen = terms("!stop");
    }
    for (int ball = 0; ball < 10; ++ball)
        addBall(level, {20.0 + 12 * ball, 30}, 4, {70, 50.0 + 5 * ball});
    return level;
}

QStringList timesFor(int count) {
    const Level level = wheels(count);
    constexpr int ticks = 600;
    World world = worldOf(level);
    QStringList cells{QLocale(QLocale::English).toString(count),
                      figure(medianOf(3, [&] { run(world, Key::Right | Key::Down, ticks); }) * 1000 / ticks, "µs")};
    Designer designer(level);
    const auto time = [&](const std::function<void()>& input) {
        cells << figure(timeInWindow(5, input, [&] {
            designer.window().canvas().setFocus();
            designer.document().history().setIndex(0);
            designer.document().select({1});
        }));
    };
    time([] { pressKeys("Down"); });
    time([] { pressKeys("Ctrl+A Z"); });
    time([] { pressKeys("Ctrl+D"); });
    time([&] { designer.enter("when", "own"); });
    return cells;
}

} // namespace

void benchGroups() {
    table("Linked, moving groups of 10 walls, with an edit's redraw",
          {"Groups", "A tick", "Move one wall", "Turn all ten", "Add a wall", "Give one a flag"});
    for (const int count : {100, 1000, 10'000})
        row(timesFor(count));
}

} // namespace kekkai
