#pragma once

#include "parts.h"
#include "renderer.h"

namespace kekkai {

/// What the editor shows of how an actor will move: its path, its spin, its velocity, and where a portal leads.
void paintMotionMarks(Renderer& renderer, const Parts& parts, bool selected);
/// The stops are offsets from `origin`.
void paintPath(Renderer& renderer, Vec2 origin, const Itinerary& itinerary, Color color);
/// The radius, in the view's pixels, of the arrow that shows a spin.
constexpr double spinMarkRadius = 22;

} // namespace kekkai
