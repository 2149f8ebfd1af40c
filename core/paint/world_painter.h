#pragma once

#include "renderer.h"
#include "world.h"

namespace kekkai {

/// What the game shows with the player at `focus`: it follows, and stops at the border.
Box screenAround(Vec2 focus, const Rules& rules, Aspect aspect);

/// `blend` runs from 0, the last tick, to 1, this one.
Vec2 shownPlayer(const World& world, double blend);
void paintWorld(Renderer& renderer, const World& world, double blend);
/// The shapes that collide, and the normals of the player's contacts.
void paintHitShapes(Renderer& renderer, const World& world);

} // namespace kekkai
