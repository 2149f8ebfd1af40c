#pragma once

#include "decor.h"
#include "surface.h"

namespace kekkai {

/// The colours of a theme's menus and messages.
struct PanelStyle {
    Color panel = 0;
    Color edge = 0;
    Color text = 0;
    Color faint = 0;
    Color accent = 0;
    Color onAccent = 0;
    double radius = 0; ///< Of corners.
};

const PanelStyle& panelStyleOf(ThemeName theme);

std::vector<Vec2> roundedCorners(const Box& box, double radius);
void paintPanel(Surface& surface, const Box& box, const PanelStyle& style);
/// The same, in type that is made smaller until the text fits the room.
TextStyle fitted(TextSurface& surface, std::string_view text, Vec2 room, TextStyle style, double smallest = 6);

} // namespace kekkai
