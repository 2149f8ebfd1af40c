#pragma once

#include "renderer.h"
#include "world.h"

namespace kekkai {

// What hangs in the air. It follows from the time and the place alone, so a rewind shows the same.

/// A theme's fireflies, leaves or petals.
void paintMotes(Renderer& renderer, const Box& level, double time);
/// Under the player: the light that it carries, and the dust of its steps.
void paintUnderfoot(Renderer& renderer, const World& world, Vec2 at, double blend);
void paintFlash(Renderer& renderer, const Effects::Flash& flash, double age);

} // namespace kekkai
