#pragma once

#include "decor.h"

#include <string_view>

namespace kekkai {

class FigurePainter;

/// Those that a level can name come first, in the order of `patternNames`. The rest are themes' floors.
enum class Pattern : std::uint8_t { Stone, Planks, Tatami, Grass, Sand, Water, Tiles, Paper, Stars };

/// In any letter case.
std::optional<Pattern> patternNamed(std::string_view name);
Color usualColorOf(Pattern pattern);
/// Of one square tile, in level pixels.
double sideOf(Pattern pattern);
/// One tile, with its top left corner at the painter's centre. It joins up with itself on every side.
void drawPattern(FigurePainter painter, Pattern pattern, Color base);

} // namespace kekkai
