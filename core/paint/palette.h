#pragma once

#include "parts.h"

#include <array>

namespace kekkai::palette {

constexpr Color outside = 0xff07080c;
constexpr Color ground = 0xff10131b;
constexpr Color grid = 0xff181c27;
constexpr Color majorGrid = 0xff212737;
constexpr Color border = 0xff4a5470;
constexpr Color wall = 0xfff2f4f8;
constexpr Color ledge = 0xffffb020;
constexpr Color harm = 0xffff3d81;
constexpr Color passable = 0xff6fb7d6;
constexpr Color magic = 0xffa98bff;
constexpr Color touchedLine = 0xffff4040;
constexpr Color touchedPolygon = 0xff40e870;
constexpr Color lit = 0xfffff3a0;
constexpr Color block = 0xff97a3bf;
constexpr Color body = 0xff58b6ff;
constexpr Color player = 0xfff4f1e8;
constexpr Color npc = 0xff7fd6a8;
constexpr Color gem = 0xff3ff0d8;
constexpr Color checkpoint = 0xff8fc7ff;
constexpr Color goal = 0xffff6a45;
constexpr Color claimed = 0xff1d46b8;
constexpr Color trail = 0xffff4040;
constexpr Color selection = 0xff39a0ff;
constexpr Color ghost = 0xffb8ffb0;
constexpr Color reach = 0xff2fc27a;
constexpr Color text = 0xffe9ecf4;
constexpr Color faintText = 0xff8f98b0;

constexpr Color faded(Color color, double opacity) {
    return (color & 0xffffff) | static_cast<Color>((color >> 24) * opacity) << 24;
}
constexpr Color mixed(Color from, Color to, double share) {
    Color result = 0;
    for (int shift = 24; shift >= 0; shift -= 8)
        result = result << 8 | static_cast<Color>((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share);
    return result;
}

/// Scales its brightness. Past the brightest, it pales.
inline Color shaded(Color color, double factor) {
    const std::array<double, 3> channels{1.0 * (color >> 16 & 255), 1.0 * (color >> 8 & 255), 1.0 * (color & 255)};
    const double least = std::min({channels[0], channels[1], channels[2]});
    const double most = std::max({channels[0], channels[1], channels[2], 1.0});
    const double value = std::min(255.0, most * factor);
    const double saturation = std::max(0.0, (most - least) / most - (most * factor - value) / 255);
    Color result = color >> 24;
    for (const double channel : channels)
        result = result << 8 | static_cast<Color>(std::lround(
                                   value * (1 - (most > least ? saturation * (most - channel) / (most - least) : 0))));
    return result;
}

} // namespace kekkai::palette
