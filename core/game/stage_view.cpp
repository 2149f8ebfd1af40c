#include "stage_view.h"

#include "field/action.h"
#include "lines.h"
#include "theme.h"
#include "world_painter.h"

namespace kekkai {

Box StageView::screen() const {
    return Camera::fitting({{0, -hudHeight}, screenSizeOf(aspect)}, size).toView(Box{{}, screenSizeOf(aspect)});
}

Camera StageView::camera() const {
    const Rules& rules = world.scene->rules;
    const double zoom = screen().size().x / screenSizeOf(aspect).x / rules.figureScale();
    const Vec2 focus = screenAround(shownPlayer(world, blend), rules, aspect).centre();
    // Scrolling by whole pixels of the device keeps thin lines from shimmering.
    const double pixel = 1 / (zoom * ratio);
    return {Vec2{std::round(focus.x / pixel), std::round(focus.y / pixel)} * pixel -
                Vec2{0, hudHeight / 2 * rules.figureScale()},
            zoom, size};
}

void StageView::paint(TextSurface& surface, const Overlay& overlay) const {
    const Box shown = screen();
    const Box inner{{std::floor(shown.low.x), std::floor(shown.low.y)},
                    {std::ceil(shown.high.x), std::ceil(shown.high.y)}};
    for (const Box& margin : {Box{{}, {size.x, inner.low.y}}, Box{{0, inner.high.y}, size},
                              Box{{}, {inner.low.x, size.y}}, Box{{inner.high.x, 0}, size}})
        surface.fillBox(margin, themeOf(overlay.theme).outside);
    const Vec2 own = screenSizeOf(aspect);
    const double scale = shown.size().x / own.x;
    const Language language = overlay.language;
    const PanelStyle& panel = panelStyleOf(overlay.theme);
    const auto onScreen = [&](Vec2 point) { return (camera().toView(point) - shown.low) / scale; };
    const double playerY = onScreen(world.player).y;
    const std::vector<Parts>& parts = world.scene->parts;
    surface.setFrame(shown.low, scale);
    paintHud(surface, own, world, overlay.stageNumber, language);
    if (const Words* message = world.message()) {
        paintMessage(surface, own, parts[*world.field()->speaker].wires().speaker.in(language), message->in(language),
                     playerY, panel);
    } else if (world.field() && !world.isAway() && !world.hasEnded()) {
        if (const auto target = probeOf(world).target()) {
            const Line prompt =
                std::array{lines::spaceTo, lines::buttonTo, lines::touchTo}[static_cast<int>(overlay.device)];
            paintPrompt(surface, own,
                        prompt.in(language, (parts[*target].traits.talks ? lines::talk : lines::pull).in(language)),
                        onScreen(world.centreOf(*target) - Vec2{0, parts[*target].hull.extent().y}));
        }
        if (const Words* caption = world.caption())
            paintCaption(surface, own, caption->in(language), playerY);
    }
    if (overlay.banner)
        paintBanner(surface, own, *overlay.banner, playerY, panel);
    if (overlay.isReplay) {
        const Box badge{{own.x - 86, 6}, {own.x - 6, 24}};
        surface.drawPolygon(roundedCorners(badge, panel.radius), panel.accent, {});
        surface.drawText(lines::replay.in(language), badge,
                         {10, true, panel.onAccent, TextStyle::Layout::LineInMiddle});
    }
    surface.setFrame({}, 1);
}

} // namespace kekkai
