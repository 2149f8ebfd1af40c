#include "hud.h"

#include "palette.h"
#include "world_painter.h"

#include <cstdio>

namespace kekkai {

namespace {

void paintReading(TextSurface& surface, double left, std::string_view name, std::string_view value,
                  Color color = palette::text) {
    Box room{{left, -hudHeight}, {left + 170, 0}};
    const TextStyle nameStyle{10, false, palette::faintText};
    surface.drawText(name, room, nameStyle);
    room.low.x += surface.measureText(name, room.size().x, nameStyle).x + 6;
    surface.drawText(value, room, {13, true, color});
}

std::vector<Vec2> roundedCorners(const Box& box, double radius) {
    constexpr int steps = 6;
    std::vector<Vec2> outline;
    for (double degrees = 180; const Vec2 centre : box.grown(-radius).corners()) {
        for (int step = 0; step <= steps; ++step)
            outline.push_back(centre + Rotation::degrees(degrees + 90.0 * step / steps)({radius, 0}));
        degrees += 90;
    }
    return outline;
}

} // namespace

void paintHud(TextSurface& surface, const World& world, const HudLabels& labels) {
    paintReading(surface, 8, labels.score, std::to_string(world.score));
    paintReading(surface, 150, labels.lives, std::to_string(world.lives),
                 world.lives <= 1 ? palette::harm : palette::text);
    paintReading(surface, 256, labels.stage, std::to_string(world.stage));
    if (const EncloseState* enclose = world.enclose()) {
        std::array<char, 32> share{};
        std::snprintf(share.data(), share.size(), "%d%% / %g%%", enclose->lattice.percent(),
                      world.scene->rules.targetPercent);
        paintReading(surface, 360, labels.claimed, share.data(), palette::checkpoint);
    } else if (world.scene->gems > 0) {
        paintReading(surface, 390, labels.gemsLeft, std::to_string(world.gemsLeft), palette::gem);
    }
}

void paintMessage(TextSurface& surface, std::string_view text, double playerY) {
    constexpr Vec2 room = screenSize - Vec2{56, 48};
    TextStyle style{14, false, palette::text, TextStyle::Layout::Wrapped};
    // A long message gets smaller type.
    while (style.size > 6 && surface.measureText(text, room.x, style).y > room.y)
        style.size -= 2;
    const double height = std::clamp(surface.measureText(text, room.x, style).y, 40.0, room.y);
    const Vec2 corner{28, playerY > 0.6 * screenSize.y ? 22 : screenSize.y - 26 - height};
    const Box words{corner, corner + Vec2{room.x, height}};
    const Pen outline{palette::npc, 1.2};
    surface.drawPolygon(roundedCorners({words.low - Vec2{14, 10}, words.high + Vec2{14, 14}}, 6),
                        palette::faded(palette::outside, 0.93), outline);
    FigurePainter(surface, words.high, 1).polygon({{-3, 3}, {3, 3}, {0, 7}}, palette::npc, outline);
    surface.drawText(text, words, style);
}

void paintBanner(TextSurface& surface, std::string_view title, std::string_view detail, double playerY) {
    const double top = playerY > 0.4 * screenSize.y ? 44 : screenSize.y - 110;
    const auto band = [&](double from, double to) { return Box{{0, top + from}, {screenSize.x, top + to}}; };
    surface.fillBox(band(0, detail.empty() ? 44 : 66), palette::faded(palette::outside, 0.72));
    surface.drawText(title, band(0, 44).grown({-11, 0}), {22, true, palette::text, TextStyle::Layout::LineInMiddle});
    surface.drawText(detail, band(38, 60).grown({-11, 0}),
                     {12, false, palette::ledge, TextStyle::Layout::LineInMiddle});
}

std::string timeText(std::int64_t ticks) {
    const std::int64_t tenths = ticks * 10 / ticksPerSecond;
    return std::to_string(tenths / 600) + ':' + std::to_string(100 + tenths / 10 % 60).substr(1) + '.' +
           std::to_string(tenths % 10);
}

} // namespace kekkai
