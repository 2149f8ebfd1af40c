#pragma once

#include "check.h"
#include "ghost.h"
#include "sketch.h"

namespace kekkai {

/// Whether the zoom is close enough to tell the lattice's points apart.
inline bool showsLattice(const Sketch& sketch) {
    return Lattice::pitch >= sketch.pixels(6);
}
/// The points, the claimed cells and the drawn edges.
void paintLattice(Sketch& sketch, const Lattice& lattice);
/// The lattice of an Enclose level before play, with the steps that walls close.
void paintClosedSteps(Sketch& sketch, const Scene& scene);
void paintReach(Sketch& sketch, const Shading& reach);
void paintGhost(Sketch& sketch, const Ghost& ghost, QRgb color);
/// A badge that keeps its size at any zoom.
void paintProblemMark(QPainter& painter, QPointF at, Severity severity);

} // namespace kekkai
