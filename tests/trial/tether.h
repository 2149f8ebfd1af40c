#pragma once

#include "actors/common.h"

namespace kekkai {

/// A type that does not ship: a line of points that is tied to another actor.
struct TetherActor {
    Points points;
    ActorRef target;

    static Description describe();
    Parts parts(Vec2 at) const;
    std::int64_t edgeCount() const { return points.size() - 1; }
    friend bool operator==(const TetherActor&, const TetherActor&) = default;
};

} // namespace kekkai
