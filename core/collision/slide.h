#pragma once

#include "trace.h"

namespace kekkai {

/// Moves a hull by `step`, dropping each part of it that goes into an obstacle, and gives where it ends.
Vec2 slide(std::span<const Obstacle> obstacles, const Hull& hull, Vec2 from, Vec2 step, Trace& trace);

} // namespace kekkai
