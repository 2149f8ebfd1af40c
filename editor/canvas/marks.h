#pragma once

#include "problem.h"
#include "tool.h"

namespace kekkai {

// What the canvas shows over the level at a fixed size. `pointer` is in the viewport's pixels.

/// A badge for each problem in view, and the message of the one under the pointer.
void paintProblems(QPainter& painter, const Camera& camera, const Problems& problems, std::optional<QPointF> pointer);
/// Where the solver got no farther.
void paintStuckMark(QPainter& painter, const Camera& camera, Vec2 at);
void paintFeedback(QPainter& painter, const Camera& camera, const Feedback& feedback, QPointF pointer);

} // namespace kekkai
