#pragma once

#include "hull.h"

#include <cstdint>

namespace kekkai {

/// A mover that flies straight and bounces.
struct Body {
    Vec2 at;
    Vec2 velocity; ///< Pixels a tick.
    Vec2 before;   ///< Where it was a tick ago.
    Hull hull;
    double speed = 0;
    double outerRadius = 0;
    int owner = -1;    ///< The actor's place in the level, or -1 for a stray.
    int serial = 0;    ///< Tells strays apart.
    bool gone = false; ///< Burst, and to be removed at the end of the tick.

    static Body flying(const Hull& hull, Vec2 at, Vec2 velocity, int owner) {
        return {at, velocity, at, hull, length(velocity), hull.outerRadius(), owner};
    }
    /// A quick test, which may say yes for a body that is a little farther than `gap` from the point.
    bool isNear(Vec2 point, double gap) const {
        return lengthSquared(at - point) <= (outerRadius + gap) * (outerRadius + gap);
    }
    /// A stray crosses the border and passes through other bodies.
    bool isStray() const { return owner < 0; }
};

} // namespace kekkai
