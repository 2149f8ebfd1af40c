#include "hud.h"

#include "flags.h"
#include "lines.h"
#include "palette.h"
#include "signs.h"
#include "stages.h"
#include "world_painter.h"

namespace kekkai {

namespace {

/// To two places at most.
std::string percentText(double percent) {
    const std::int64_t hundredths = std::llround(percent * 100);
    const std::string places = std::to_string(100 + hundredths % 100).substr(1, hundredths % 10 == 0 ? 1 : 2);
    return std::to_string(hundredths / 100) + (hundredths % 100 == 0 ? "" : '.' + places) + '%';
}

void paintReading(TextSurface& surface, double left, std::string_view name, std::string_view value,
                  Color color = palette::text) {
    Box room{{left, -hudHeight}, {left + 170, 0}};
    const TextStyle nameStyle{10, false, palette::faintText};
    surface.drawText(name, room, nameStyle);
    room.low.x += surface.measureText(name, room.size().x, nameStyle).x + 6;
    surface.drawText(value, room, {13, true, color});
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
            (std::ranges::none_of(wiring.sets, isHeld) && std::ranges::none_of(wiring.toggles, isHeld)))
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

void paintHud(TextSurface& surface, Vec2 screen, const World& world, const std::string& stageNumber,
              Language language) {
    paintBelongings(surface, screen, world);
    paintReading(surface, 8, lines::score.in(language), std::to_string(world.score));
    paintReading(surface, screen.x * 0.29, lines::lives.in(language),
                 world.lives > unlimitedLives - unlimitedLives / 10 ? "∞" : std::to_string(world.lives),
                 world.lives <= 1 ? palette::harm : palette::text);
    paintReading(surface, screen.x / 2, lines::stage.in(language), stageNumber);
    if (const EncloseState* enclose = world.enclose()) {
        paintReading(surface, screen.x - 152, lines::claimed.in(language),
                     percentText(enclose->lattice.percent()) + " / " + percentText(world.scene->rules.targetPercent),
                     palette::checkpoint);
    } else if (!world.scene->gems.empty()) {
        paintReading(surface, screen.x - 122, lines::gemsLeft.in(language), std::to_string(world.gemsLeft),
                     palette::gem);
    }
}

void paintMessage(TextSurface& surface, Vec2 screen, std::string_view speaker, std::string_view text, double playerY,
                  const PanelStyle& panel) {
    const Vec2 room = screen - Vec2{56, 48};
    const TextStyle style = fitted(surface, text, room, {14, false, panel.text, TextStyle::Layout::Wrapped});
    const double height = std::clamp(surface.measureText(text, room.x, style).y, 40.0, room.y);
    const Vec2 corner{28, playerY > 0.6 * screen.y ? (speaker.empty() ? 22 : 32) : screen.y - 26 - height};
    const Box words{corner, corner + Vec2{room.x, height}};
    paintPanel(surface, {words.low - Vec2{14, 10}, words.high + Vec2{14, 14}}, panel);
    FigurePainter(surface, words.high, 1).polygon({{-4, 1}, {4, 1}, {0, 7}}, panel.accent);
    surface.drawText(text, words, style);
    if (speaker.empty())
        return;
    const TextStyle nameStyle{12, true, panel.onAccent, TextStyle::Layout::LineInMiddle};
    const Vec2 tab = words.low + Vec2{-6, -22};
    const Box plate{tab, tab + Vec2{std::min(room.x, surface.measureText(speaker, room.x, nameStyle).x + 20), 19}};
    surface.drawPolygon(roundedCorners(plate, panel.radius), panel.accent, {});
    surface.drawText(speaker, plate, nameStyle);
}

void paintCaption(TextSurface& surface, Vec2 screen, std::string_view text, double playerY) {
    const Vec2 room{screen.x - 80, screen.y / 3};
    const TextStyle style = fitted(surface, text, room, {13, false, palette::text, TextStyle::Layout::Wrapped});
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

void paintBanner(TextSurface& surface, Vec2 screen, const Banner& banner, double playerY, const PanelStyle& panel) {
    const double height = 46 + 18.0 * static_cast<double>(banner.details.size());
    const double top = playerY > 0.45 * screen.y ? 36 : screen.y - 30 - height;
    const double shut = (1 - banner.openness) * (1 - banner.openness);
    const auto band = [&](double from, double to) { return Box{{0, top + from}, {screen.x, top + to}}; };
    const auto write = [&](std::string_view text, const Box& room, const TextStyle& style) {
        surface.drawText(text, room.grown({-11, 0}).moved({60 * shut, 0}),
                         fitted(surface, text, room.grown({-11, 0}).size(), style, 8));
    };
    surface.setOpacity(banner.openness);
    surface.fillBox(band(0, height), panel.panel);
    for (const double edge : {0.0, height - 1.5})
        surface.fillBox(band(edge, edge + 1.5).grown({-screen.x / 2 * shut, 0}), panel.edge);
    write(banner.title, band(0, 44), {22, true, panel.text, TextStyle::Layout::LineInMiddle});
    for (double from = 38; const std::string& detail : banner.details) {
        write(detail, band(from, from + 18),
              {from == 38 ? 13.0 : 11.0, false, from == 38 ? panel.accent : panel.faint,
               TextStyle::Layout::LineInMiddle});
        from += 18;
    }
    surface.setOpacity(1);
}

std::string timeText(std::int64_t ticks) {
    const std::int64_t tenths = ticks * 10 / ticksPerSecond;
    return std::to_string(tenths / 600) + ':' + std::to_string(100 + tenths / 10 % 60).substr(1) + '.' +
           std::to_string(tenths % 10);
}

} // namespace kekkai
