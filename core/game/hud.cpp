#include "hud.h"

#include "flags.h"
#include "palette.h"
#include "signs.h"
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

/// A row under the readings: each key whose flag is on, and then each timed flag.
void paintBelongings(Surface& surface, Vec2 screen, const World& world) {
    const Scene& scene = *world.scene;
    double left = 6;
    const auto slot = [&](double width) {
        const Box box{{left, 5}, {left + width, 25}};
        left += width + 3;
        surface.drawPolygon(roundedCorners(box, 5), palette::faded(palette::outside, 0.8), {palette::border, 0.6});
        return box;
    };
    const double lastSlot = screen.x - 160;
    for (size_t i = 0; i < scene.collectibles.size() && left < lastSlot && !scene.circuit.flags.empty(); ++i) {
        const Parts& key = scene.parts[scene.collectibles[i]];
        const auto isHeld = [&](const auto& term) { return term.on && isOn(world, term.flag); };
        const Wiring& wiring = key.wires();
        if (!key.traits.key || !world.collected[i] ||
            (std::none_of(wiring.sets.begin(), wiring.sets.end(), isHeld) &&
             std::none_of(wiring.toggles.begin(), wiring.toggles.end(), isHeld)))
            continue;
        const Sign sign = Sign::of(wiring.output()->flag);
        drawKey({surface, slot(24).centre(), 1.1}, {key.tint.value_or(sign.color), sign.shape});
    }
    for (const FlagState::Timer& timer : world.flags.timers) {
        if (left > screen.x - 76)
            break;
        const Box box = slot(72);
        const Sign sign = Sign::of(scene.circuit.flags[timer.flag]);
        drawSign({surface, box.low + Vec2{11, 10}, 1}, sign, 5, sign.color);
        const Vec2 bar = box.low + Vec2{21, 7};
        surface.fillBox({bar, bar + Vec2{45, 6}}, palette::majorGrid);
        surface.fillBox({bar, bar + Vec2{45.0 * timer.ticksLeft / timer.ticks, 6}}, sign.color);
    }
}

} // namespace

void paintHud(TextSurface& surface, Vec2 screen, const World& world, const HudLabels& labels) {
    paintBelongings(surface, screen, world);
    paintReading(surface, 8, labels.score, std::to_string(world.score));
    paintReading(surface, screen.x * 0.29, labels.lives, std::to_string(world.lives),
                 world.lives <= 1 ? palette::harm : palette::text);
    paintReading(surface, screen.x / 2, labels.stage, std::to_string(world.stage));
    if (const EncloseState* enclose = world.enclose()) {
        std::array<char, 32> share{};
        std::snprintf(share.data(), share.size(), "%d%% / %g%%", enclose->lattice.percent(),
                      world.scene->rules.targetPercent);
        paintReading(surface, screen.x - 152, labels.claimed, share.data(), palette::checkpoint);
    } else if (!world.scene->gems.empty()) {
        paintReading(surface, screen.x - 122, labels.gemsLeft, std::to_string(world.gemsLeft), palette::gem);
    }
}

void paintMessage(TextSurface& surface, Vec2 screen, std::string_view speaker, std::string_view text, double playerY) {
    const Vec2 room = screen - Vec2{56, 48};
    TextStyle style{14, false, palette::text, TextStyle::Layout::Wrapped};
    // A long message gets smaller type.
    while (style.size > 6 && surface.measureText(text, room.x, style).y > room.y)
        style.size -= 2;
    const double height = std::clamp(surface.measureText(text, room.x, style).y, 40.0, room.y);
    const Vec2 corner{28, playerY > 0.6 * screen.y ? (speaker.empty() ? 22 : 32) : screen.y - 26 - height};
    const Box words{corner, corner + Vec2{room.x, height}};
    const Pen outline{palette::npc, 1.2};
    surface.drawPolygon(roundedCorners({words.low - Vec2{14, 10}, words.high + Vec2{14, 14}}, 6),
                        palette::faded(palette::outside, 0.93), outline);
    FigurePainter(surface, words.high, 1).polygon({{-3, 3}, {3, 3}, {0, 7}}, palette::npc, outline);
    surface.drawText(text, words, style);
    if (speaker.empty())
        return;
    const TextStyle nameStyle{12, true, palette::npc, TextStyle::Layout::LineInMiddle};
    const Vec2 tab = words.low + Vec2{-6, -22};
    const Box plate{tab, tab + Vec2{std::min(room.x, surface.measureText(speaker, room.x, nameStyle).x + 20), 19}};
    surface.drawPolygon(roundedCorners(plate, 5), palette::outside, outline);
    surface.drawText(speaker, plate, nameStyle);
}

void paintCaption(TextSurface& surface, Vec2 screen, std::string_view text, double playerY) {
    const Vec2 room{screen.x - 80, screen.y / 3};
    TextStyle style{13, false, palette::text, TextStyle::Layout::Wrapped};
    while (style.size > 6 && surface.measureText(text, room.x, style).y > room.y)
        style.size -= 2;
    const Vec2 measured = surface.measureText(text, room.x, style);
    const Vec2 size{std::min(room.x, measured.x + 2), std::min(room.y, measured.y)};
    const Vec2 corner{(screen.x - size.x) / 2, playerY > 0.6 * screen.y ? 40 : screen.y - 22 - size.y};
    surface.drawPolygon(roundedCorners(Box{corner, corner + size}.grown({12, 6}), 6),
                        palette::faded(palette::outside, 0.8), {});
    surface.drawText(text, {corner, corner + size}, style);
}

void paintPrompt(TextSurface& surface, Vec2 screen, std::string_view text, Vec2 at) {
    const TextStyle style{9, true, palette::outside, TextStyle::Layout::LineInMiddle};
    const Vec2 half{surface.measureText(text, screen.x, style).x / 2 + 6, 7};
    const Box plate = Box::around(Box{{}, screen}.grown(-half).nearest(at - Vec2{0, 12}), half);
    surface.drawPolygon(roundedCorners(plate, 4), palette::lit, {});
    FigurePainter(surface, {plate.centre().x, plate.high.y}, 1)
        .polygon({{-3, -0.5}, {3, -0.5}, {0, 3.5}}, palette::lit);
    surface.drawText(text, plate, style);
}

void paintBanner(TextSurface& surface, Vec2 screen, std::string_view title, std::string_view detail, double playerY) {
    const double top = playerY > 0.4 * screen.y ? 44 : screen.y - 110;
    const auto band = [&](double from, double to) { return Box{{0, top + from}, {screen.x, top + to}}; };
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
