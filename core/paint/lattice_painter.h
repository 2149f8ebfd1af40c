#pragma once

#include "enclose/lattice.h"
#include "renderer.h"
#include "scene.h"

namespace kekkai {

/// Whether the zoom is close enough to tell the lattice's points apart.
inline bool showsLattice(const Renderer& renderer) {
    return Lattice::pitch >= renderer.pixels(6);
}
/// The points, the claimed cells and the drawn edges.
void paintLattice(Renderer& renderer, const Lattice& lattice);
/// The lattice of an Enclose level before play, with the steps that walls close.
void paintClosedSteps(Renderer& renderer, const Scene& scene);

} // namespace kekkai
