#include "lattice_painter.h"

#include "enclose/ship.h"
#include "palette.h"

namespace kekkai {

namespace {

/// The first and last lattice points in view.
std::pair<Site, Site> sitesInView(const Renderer& renderer, const Lattice& lattice) {
    const Box area = renderer.area().grown(Lattice::pitch);
    return {lattice.nearestPoint(area.low), lattice.nearestPoint(area.high)};
}

/// Strokes the edges that `wanted` picks, a straight run at a time.
template <class Wanted>
void strokeEdges(Renderer& renderer, const Lattice& lattice, Pen pen, Wanted wanted) {
    const auto [first, last] = sitesInView(renderer, lattice);
    for (const Heading heading : {Heading::Right, Heading::Down}) {
        const Heading across = heading == Heading::Right ? Heading::Down : Heading::Right;
        for (Site start = first; start.column <= last.column && start.row <= last.row; start = start.toward(across)) {
            for (Site point = start; point.column <= last.column && point.row <= last.row;
                 point = point.toward(heading)) {
                const Site from = point;
                while (lattice.hasPoint(point.toward(heading)) && point.column <= last.column &&
                       point.row <= last.row && wanted(point, heading))
                    point = point.toward(heading);
                if (point != from)
                    renderer.stroke({Lattice::positionOf(from), Lattice::positionOf(point)}, pen);
            }
        }
    }
}

void paintPoints(Renderer& renderer, const Lattice& lattice) {
    if (!showsLattice(renderer))
        return;
    const auto [first, last] = sitesInView(renderer, lattice);
    const double side = std::clamp(std::round(renderer.camera().zoom * 0.9), 1.0, 4.0);
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            renderer.surface().fillBox(
                Box::around(renderer.camera().toView(Lattice::positionOf({column, row})), side / 2),
                renderer.theme().isSolid() ? palette::faded(renderer.theme().words, 0.3) : palette::border);
        }
    }
}

} // namespace

void paintLattice(Renderer& renderer, const Lattice& lattice) {
    paintPoints(renderer, lattice);
    const auto [first, last] = sitesInView(renderer, lattice);
    for (int row = first.row; row < last.row; ++row)
        lattice.forEachClaimedRun(row, first.column, last.column, [&](const Box& run) {
            renderer.fill(run, palette::faded(renderer.theme().claimed, renderer.theme().isSolid() ? 0.75 : 1));
        });
    for (const int claimedSides : {1, 0})
        strokeEdges(renderer, lattice,
                    {claimedSides == 1 ? (renderer.theme().isSolid() ? renderer.theme().words : palette::wall)
                                       : renderer.theme().trail,
                     2},
                    [&](Site point, Heading heading) {
                        return lattice.isDrawn(point, heading) && lattice.claimedBeside(point, heading) == claimedSides;
                    });
}

void paintClosedSteps(Renderer& renderer, const Scene& scene) {
    const Lattice lattice(scene.rules.width, scene.rules.height);
    paintPoints(renderer, lattice);
    for (const int waysClosed : {1, 2})
        strokeEdges(renderer, lattice, {palette::faded(waysClosed == 2 ? palette::trail : palette::ledge, 0.6), 2},
                    [&](Site point, Heading heading) {
                        return (isWalled(scene.lastingSolids(), point, heading) ? 1 : 0) +
                                   (isWalled(scene.lastingSolids(), point.toward(heading), opposite(heading)) ? 1
                                                                                                              : 0) ==
                               waysClosed;
                    });
    renderer.ring(Lattice::positionOf(lattice.nearestPoint(scene.start())), 16,
                  {palette::faded(palette::checkpoint, 0.6), 1});
}

} // namespace kekkai
