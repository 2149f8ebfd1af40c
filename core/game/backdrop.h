#pragma once

#include "renderer.h"

namespace kekkai {

/// What lies behind the menus: the game's picture, or else its theme's floor with a ward that turns about `emblem`.
/// The renderer's camera shows the menus' units.
void paintBackdrop(Renderer& renderer, std::string_view picture, std::optional<Vec2> emblem, double time);

} // namespace kekkai
