#pragma once

#include "shapes.h"

#include <vector>

namespace kekkai {

constexpr int linesPerSpan = 16;

/// The edges that join `points` in order. Two points make one edge, closed or not.
std::vector<Segment> joined(std::span<const Vec2> points, bool closed);
/// The uniform Catmull-Rom curve through `points`. An open curve takes its ends as their own neighbours.
std::vector<Vec2> smoothed(std::span<const Vec2> points, bool closed);
/// The ends of `points`, and enough of the others to stay within `tolerance` of them all.
std::vector<Vec2> simplified(std::span<const Vec2> points, double tolerance);

} // namespace kekkai
