#pragma once

#include "rotation.h"
#include "shapes.h"

namespace kekkai {

constexpr int ticksPerSecond = 60;

/// Where a wall is, relative to where it was drawn.
struct Pose {
    Vec2 offset;
    Rotation turn;

    Vec2 place(Vec2 point, Vec2 pivot) const { return pivot + offset + turn(point - pivot); }
    Segment place(const Segment& line, Vec2 pivot) const { return {place(line.a, pivot), place(line.b, pivot)}; }
    Vec2 unplace(Vec2 point, Vec2 pivot) const { return pivot + turn.inverse()(point - pivot - offset); }
};

/// The scripted motion of a wall. Times are in ticks since the stage began, and may be fractional.
struct Motion {
    Vec2 travel;        ///< To this offset and back, for ever.
    double seconds = 2; ///< For one way.
    double phase = 0;   ///< The share of the round trip already done at time 0.
    double spin = 0;    ///< Degrees a second.

    bool travels() const { return travel != Vec2{}; }
    bool moves() const { return spin != 0 || travels(); }
    Vec2 offsetAt(double time) const {
        if (!travels())
            return {};
        const double trips = time / (2 * seconds * ticksPerSecond) + phase;
        const double share = trips - std::floor(trips);
        return travel * (2 * std::min(share, 1 - share));
    }
    Pose poseAt(double time) const {
        return {offsetAt(time), spin == 0 ? Rotation{} : Rotation::degrees(spin * time / ticksPerSecond)};
    }
    /// The first moment after `time` at which the travel turns back.
    double nextReversal(double time) const;
    /// A bound, in pixels a tick, for any point within `radius` of the pivot.
    double speedWithin(double radius) const;
    /// All that a shape with these bounds, and within `radius` of `pivot`, ever covers.
    Box envelope(const Box& bounds, Vec2 pivot, double radius) const;
};

} // namespace kekkai
