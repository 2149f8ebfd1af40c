#pragma once

#include "half_planes.h"

#include <QVarLengthArray>

#include <span>

namespace kekkai {

/// Assigns by copying, because Qt 6.4's move assignment leaks the buffer that it replaces.
template <class T, qsizetype inlineSize>
struct SmallArray : QVarLengthArray<T, inlineSize> {
    using QVarLengthArray<T, inlineSize>::QVarLengthArray;
    SmallArray(const SmallArray&) = default;
    SmallArray(SmallArray&&) noexcept = default;
    SmallArray& operator=(const SmallArray&) = default;
};

/// Its corners run clockwise on screen.
using Convex = std::span<const Vec2>;
using ConvexBuffer = SmallArray<Vec2, 24>;

Box boundsOf(Convex shape);
Vec2 middleOf(Convex shape);
double areaOf(Convex shape);
Vec2 nearestIn(Convex shape, Vec2 point);
/// Leaves the part that is inside the plane. Gives whether that has any area.
bool clip(ConvexBuffer& shape, const HalfPlane& plane);

inline double depthIn(const HalfPlane& plane, Vec2 point) {
    return dot(plane.normal, point) - plane.least;
}
inline HalfPlane flipped(const HalfPlane& plane) {
    return {-plane.normal, -plane.least};
}

inline std::array<HalfPlane, 4> sidesOf(const Box& box) {
    return {{{{1, 0}, box.low.x}, {{0, 1}, box.low.y}, {{-1, 0}, -box.high.x}, {{0, -1}, -box.high.y}}};
}

/// A part of a line, in shares of its length.
struct Stretch {
    double low = 0;
    double high = 1;

    bool isEmpty() const { return low > high; }
    /// Leaves the part that is inside the plane.
    void clip(const Segment& line, const HalfPlane& plane);
    Segment of(const Segment& line) const { return {lerp(line.a, line.b, low), lerp(line.a, line.b, high)}; }
};

/// The point of `line` by which the way from one point to another is shortest.
Vec2 shortestVia(const Segment& line, Vec2 from, Vec2 to);

} // namespace kekkai
