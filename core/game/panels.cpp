#include "panels.h"

#include "palette.h"

namespace kekkai {

const PanelStyle& panelStyleOf(ThemeName theme) {
    static constexpr std::array<PanelStyle, 4> styles{
        {{0xf00a0c16, 0xff7a5ce0, 0xffe9ecf4, 0xff9aa3bd, 0xff3ff0d8, 0xff07080c, 6},
         {0xf0141731, 0xffe2492f, 0xfff4ecd6, 0xffa9add0, 0xffffc46b, 0xff1a1428, 3},
         {0xf8f8f1de, 0xff1e1b1c, 0xff1e1b1c, 0xff6d645a, 0xffc22a22, 0xfffff8e8, 1},
         {0xf8fff6dc, 0xffa9763f, 0xff33301f, 0xff6f6a48, 0xff357a3b, 0xfffffbe8, 10}}};
    return styles[static_cast<int>(theme)];
}

std::vector<Vec2> roundedCorners(const Box& box, double radius) {
    constexpr int steps = 6;
    radius = std::min({radius, box.size().x / 2, box.size().y / 2});
    std::vector<Vec2> outline;
    for (double degrees = 180; const Vec2 centre : box.grown(-radius).corners()) {
        for (int step = 0; step <= steps; ++step)
            outline.push_back(centre + Rotation::degrees(degrees + 90.0 * step / steps)({radius, 0}));
        degrees += 90;
    }
    return outline;
}

void paintPanel(Surface& surface, const Box& box, const PanelStyle& style) {
    surface.drawPolygon(roundedCorners(box, style.radius), style.panel, {style.edge, 1.6});
    surface.drawPolygon(roundedCorners(box.grown(-3.5), style.radius * 0.7), 0,
                        {palette::faded(style.edge, 0.35), 0.7});
}

TextStyle fitted(TextSurface& surface, std::string_view text, Vec2 room, TextStyle style, double smallest) {
    // A line is measured with room to spare, or it would be elided to fit.
    const auto overflows = [&] {
        return style.wraps() ? surface.measureText(text, room.x, style).y > room.y
                             : surface.measureText(text, 8 * room.x, style).x > room.x - 2;
    };
    while (style.size > smallest && overflows())
        style.size -= style.size > 16 ? 2 : 1;
    return style;
}

} // namespace kekkai
