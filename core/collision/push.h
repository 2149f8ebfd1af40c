#pragma once

#include "terrain.h"
#include "trace.h"

namespace kekkai {

struct Pushed {
    Vec2 at;
    double turnedDegrees = 0; ///< How far turning walls carried it round.
    bool crushed = false;
    int steps = 0; ///< Into which the tick had to be cut.
};

struct Pushable {
    Hull hull;
    Vec2 at;
    bool crossesBorder = false;
    /// Lets a wall that would need very many steps take the mover along whole, for as long as nothing else is near.
    bool mayRide = false;
};

/// A push of up to this many steps is an ordinary one.
constexpr int ordinarySteps = 32;

/// Moves the walls from `time` to `time + 1` past a mover that stands still unless they push it.
///
/// Time advances only as far as no wall can get halfway to the mover's centre. The mover is then moved clear along
/// directions that deepen no overlap, and swept against everything else. So its centre never crosses a wall.
Pushed push(const TerrainView& terrain, const Pushable& mover, double time, Trace& trace);

/// Whether one moving wall comes near enough during that tick for `push` to have work to do.
bool mayPush(const MovingWall& wall, Vec2 at, double outerRadius, const Moment& moment);

} // namespace kekkai
