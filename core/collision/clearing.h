#pragma once

#include "terrain.h"

namespace kekkai {

/// An obstacle that a mover must get out of.
struct Pressure {
    Obstacle obstacle;
    /// The gap to restore. For a ledge, how far in front of its line the centre must be while they overlap.
    double least = 0;
};

struct Clearing {
    enum class Outcome { Clear, Squeezed, NeedsMoreRoom };
    Outcome outcome = Outcome::Squeezed;
    std::vector<Vec2> path;
};

/// Finds the way out of `pressures` that is nearest to `wish`, passing through none of `around`, which must hold all
/// that the hull can meet while its centre stays within `room` of `from`.
Clearing moveClear(const Hull& hull, Vec2 from, std::span<const Pressure> pressures, std::span<const Obstacle> around,
                   Vec2 wish, double room);

/// A mover that is being put somewhere may hop over blocks and narrow gaps to find room. One in play may not.
enum class Hopping { Allowed, Forbidden };

/// Where a mover put at `at` starts: the shortest way clear of the terrain that takes its centre across no wall.
/// Where there is no such way, it stays.
Vec2 placeClear(const TerrainView& terrain, const Hull& hull, Vec2 at, double time, Hopping hopping = Hopping::Allowed);

} // namespace kekkai
