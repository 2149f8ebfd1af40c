#pragma once

#include "hull.h"

#include <cstdint>
#include <optional>

namespace kekkai {

/// A mover that flies straight and bounces.
struct Body {
    Vec2 at;
    Vec2 velocity; ///< Pixels a tick.
    Vec2 before;   ///< Where it was a tick ago.
    Hull hull;
    double speed = 0;
    double outerRadius = 0;
    std::optional<int> actor; ///< Its place in the level. An enemy that Enclose spawns has none.
    int serial = 0;           ///< Tells spawned enemies apart.
    bool gone = false;        ///< Burst, and to be removed at the end of the tick.

    static Body flying(const Hull& hull, Vec2 at, Vec2 velocity, std::optional<int> actor) {
        return {at, velocity, at, hull, length(velocity), hull.outerRadius(), actor};
    }
    /// A quick test, which may say yes for a body that is a little farther than `gap` from the point.
    bool isNear(Vec2 point, double gap) const {
        return lengthSquared(at - point) <= (outerRadius + gap) * (outerRadius + gap);
    }
    /// A spawned enemy crosses the border and passes through other bodies.
    bool isSpawned() const { return !actor; }
};

} // namespace kekkai
