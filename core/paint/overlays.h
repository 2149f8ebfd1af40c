#pragma once

#include "check.h"
#include "ghost.h"
#include "renderer.h"

namespace kekkai {

/// Whether the zoom is close enough to tell the lattice's points apart.
inline bool showsLattice(const Renderer& renderer) {
    return Lattice::pitch >= renderer.pixels(6);
}
/// The points, the claimed cells and the drawn edges.
void paintLattice(Renderer& renderer, const Lattice& lattice);
/// The lattice of an Enclose level before play, with the steps that walls close.
void paintClosedSteps(Renderer& renderer, const Scene& scene);
void paintReach(Renderer& renderer, const Shading& reach);
void paintGhost(Renderer& renderer, const Ghost& ghost, QRgb color);
/// A badge that keeps its size at any zoom.
void paintProblemMark(QPainter& painter, QPointF at, Severity severity);

} // namespace kekkai
