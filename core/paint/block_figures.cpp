#include "figures.h"
#include "palette.h"
#include "scenery.h"
#include "stars.h"

namespace kekkai {

namespace {

using palette::faded;
using palette::mixed;
using palette::shaded;

void drawShape(FigurePainter painter, const Hull& hull, Rotation turn, double inset, Color fill, Pen pen = {}) {
    const Vec2 half = hull.extent() - Vec2{inset, inset};
    const auto corners = TurnedBox{half, turn}.cornersAbout({});
    if (hull.radius > 0)
        painter.ellipse({}, half, fill, pen);
    else
        painter.polygon({corners.begin(), corners.end()}, fill, pen);
}

void drawOutlined(FigurePainter painter, const Parts& parts, Rotation turn, Color color, double line) {
    const double inset = std::min(line, parts.hull.innerRadius()) / 2;
    drawShape(painter, parts.hull, turn, inset,
              parts.styled().isFilled() ? 0 : faded(color, parts.traits.body ? 0.5 : 0.22),
              {line > 0 ? color : 0, 2 * inset});
}

/// A slab with a side and a shadow.
void drawRaised(FigurePainter painter, const Theme& theme, const Parts& parts, Rotation turn, Color color) {
    const double rise = std::min(2.5, parts.hull.innerRadius() / 3);
    FigurePainter shadow = painter;
    shadow.shift(Vec2{0.5, 1.1} * rise);
    drawShape(shadow, parts.hull, turn, 0, faded(theme.shadow, 0.8));
    if (parts.traits.harmful) {
        const Vec2 half = parts.hull.extent();
        const int count = std::clamp(static_cast<int>((half.x + half.y) * 0.55), 8, 400);
        std::vector<Vec2> teeth = spikes(count, 1, 1, 0);
        for (size_t i = 0; i < teeth.size(); ++i) {
            // The teeth are spread round a disc, and then pushed out to the sides of a box.
            const Vec2 way =
                teeth[i] / (parts.hull.radius > 0 ? 1 : std::max(std::abs(teeth[i].x), std::abs(teeth[i].y)));
            const double beyond = i % 2 == 0 ? 1.3 * rise : -0.5 * rise;
            teeth[i] = turn({way.x * (half.x + beyond), way.y * (half.y + beyond)});
        }
        painter.polygon(std::move(teeth), shaded(color, 0.8));
    }
    drawShape(painter, parts.hull, turn, 0.4, shaded(color, 0.62),
              {faded(theme.outline, 0.9), 0.9 * parts.styled().lineWidth});
    painter.shift({0, -rise / 2});
    drawShape(painter, parts.hull, turn, rise / 2 + 0.5, color, {mixed(color, 0xffffffff, 0.22), 0.7});
    // A fixed one has a panel carved in its top.
    if (const double inset = rise + 3; !parts.traits.body && parts.hull.innerRadius() > inset + 1) {
        drawShape(painter, parts.hull, turn, inset, shaded(color, 0.9), {shaded(color, 0.7), 0.9});
        painter.shift({0.5, 0.7});
        drawShape(painter, parts.hull, turn, inset + 0.9, shaded(color, 0.96));
    }
    if (parts.traits.body)
        painter.circle(Vec2{-0.3, -0.3} * parts.hull.innerRadius(), parts.hull.innerRadius() / 4.5, 0x90ffffff);
}

void drawBars(FigurePainter painter, const Parts& door, Rotation turn, Color color) {
    const Vec2 half = door.hull.extent() * (door.hull.radius > 0 ? 0.66 : 1) - Vec2{1.5, 1.5};
    const Vec2 along = half.x > half.y ? Vec2{1, 0} : Vec2{0, 1};
    const Vec2 across = leftOf(along) * std::min(half.x, half.y);
    const int bars = std::clamp(static_cast<int>(dot(half, along) / 3), 2, 100);
    for (int bar = 0; bar < bars; ++bar) {
        const Vec2 at = along * (dot(half, along) * ((2.0 * bar + 1) / bars - 1));
        painter.polyline({turn(at - across), turn(at + across)}, {color, 1.2});
    }
}

} // namespace

void paintBlock(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    const Theme& theme = renderer.theme();
    const Style& style = parts.styled();
    const Vec2 at = appearance.centreOf(parts);
    const Rotation turn = parts.isTurnedBox() ? turnOf(parts, appearance) : Rotation{};
    const bool tinted = appearance.isSelected() && renderer.isCrowded();
    const Color color = tinted ? palette::selection : colorOf(theme, parts);
    const auto outline = [&](double margin, Pen pen) {
        for (const Segment& side : TurnedBox{parts.hull.half + Vec2{margin, margin}, turn}.sidesAbout(at))
            renderer.stroke(side, pen);
    };
    const auto draw = [&](FigurePainter painter) {
        const bool raised = theme.isSolid() && !style.isFilled();
        if (raised)
            drawRaised(painter, theme, parts, turn, color);
        else
            drawOutlined(painter, parts, turn, color, std::max(1.2, renderer.pixels(1)) * style.lineWidth);
        if (parts.traits.harmful)
            painter.polygon(spikes(8, parts.hull.innerRadius() * (raised ? 0.6 : 0.9),
                                   parts.hull.innerRadius() * (raised ? 0.24 : 0.35), 0),
                            raised ? mixed(color, 0xffffffff, 0.6) : color);
        else if (showsAsDoor(parts) && theme.isSolid())
            drawBars(painter, parts, turn, shaded(color, 0.45));
    };
    // No two that are turned or styled need look alike, so the cache is of no use to them.
    if (parts.isTurnedBox() && renderer.isCrowded())
        outline(0, {color});
    else if (parts.isTurnedBox() || parts.style)
        draw({renderer.surface(), renderer.camera().toView(at), renderer.camera().zoom});
    else
        renderer.figure(at, parts.hull.extent(), color,
                        static_cast<int>(Look::Block) << 16 | (parts.hull.radius > 0 ? 1 : 0) |
                            (parts.traits.harmful ? 2 : 0) | (parts.traits.body ? 4 : 0) | (showsAsDoor(parts) ? 8 : 0),
                        std::cref(draw));
    if (appearance.isSelected() && !tinted && parts.isTurnedBox())
        outline(renderer.pixels(2), {faded(palette::selection, 0.8), 2});
    else if (appearance.isSelected() && !tinted)
        paintHalo(renderer, at, parts.hull);
}

} // namespace kekkai
