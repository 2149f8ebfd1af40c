#pragma once

#include "keys.h"
#include "lattice.h"
#include "terrain.h"

namespace kekkai {

/// How near to the ship anything harmful, or a gem, must come.
constexpr double shipReach = 14;

constexpr Key keyFor(Heading heading) {
    return static_cast<Key>(1 << static_cast<int>(heading));
}

struct Ship {
    Site point;                  ///< The last one that it was on.
    Heading leg = Heading::Left; ///< The way that it left that point.
    int progress = 0;            ///< Pixels from that point.
    Heading heading = Heading::Left;
    Heading wanted = Heading::Left;

    static Ship at(Site point, Heading heading) { return {point, heading, 0, heading, heading}; }
    Vec2 position() const { return Lattice::positionOf(point) + vectorOf(leg) * progress; }
};

/// Whether a fixed wall or block closes the step.
bool isWalled(const TerrainView& solids, Site from, Heading heading);
bool isOpen(const Lattice& lattice, const TerrainView& solids, Site from, Heading heading);

/// Steers and moves by one pixel. Gives the number of cells claimed, or nothing where no way is open.
std::optional<int> sail(Ship& ship, Lattice& lattice, const TerrainView& solids, Keys pressed);

} // namespace kekkai
