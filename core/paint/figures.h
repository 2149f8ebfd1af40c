#pragma once

#include "parts.h"
#include "sketch.h"

namespace kekkai {

/// How an actor shows at one moment.
struct Bearing {
    double time = 0;        ///< Ticks, for its motion.
    std::optional<Vec2> at; ///< Where a mover is, if not where it was drawn.
    Vec2 facing{0, 1};
    double stride = 0; ///< Ticks into the walk cycle. At 0 it stands upright.
    bool touched = false;
    bool lit = false;
    bool dormant = false; ///< A goal still waiting, a checkpoint not yet touched, a sealed magic circle.
    bool selected = false;
};

void paintActor(Sketch& sketch, const Parts& parts, const Bearing& bearing);
/// Walls and magic circles.
void paintEdges(Sketch& sketch, const Parts& parts, const Bearing& bearing);
/// Boxes and discs, by their look.
void paintHull(Sketch& sketch, const Parts& parts, const Bearing& bearing);

void paintShip(Sketch& sketch, Vec2 at, Vec2 heading, double time);
/// Enclose's spawned enemies.
void paintStray(Sketch& sketch, Vec2 at, int serial, double time);

} // namespace kekkai
