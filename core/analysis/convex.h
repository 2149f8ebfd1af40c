#pragma once

#include "half_planes.h"
#include "hull.h"

#include <QVarLengthArray>

namespace kekkai {

/// Assigns by copying, because Qt 6.4's move assignment leaks the buffer that it replaces.
template <class T, qsizetype inlineSize>
struct SmallArray : QVarLengthArray<T, inlineSize> {
    using QVarLengthArray<T, inlineSize>::QVarLengthArray;
    SmallArray(const SmallArray&) = default;
    SmallArray(SmallArray&&) noexcept = default;
    SmallArray& operator=(const SmallArray&) = default;
};

/// A convex polygon in which each edge remembers the cut that made it.
struct Convex {
    struct Corner {
        Vec2 at;
        int cut = -1; ///< Of the edge from here to the next corner.
    };
    SmallArray<Corner, 8> corners;

    static Convex of(const Box& box);
    Box bounds() const;
    Vec2 middle() const;
    double area() const;
    /// The least and greatest depth of its corners inside the plane.
    std::pair<double, double> depthRange(const HalfPlane& plane) const;
    /// The part inside the plane. The new edge is marked with `cut`.
    Convex clipped(const HalfPlane& plane, int cut) const;
};

inline HalfPlane flipped(const HalfPlane& plane) {
    return {-plane.normal, -plane.least};
}

using Planes = SmallArray<HalfPlane, 7>;

/// Where the centre of a box of half-size `half` is while it overlaps the line by more than `depth`.
/// The first plane is the line's front, and the second its back.
Planes overlapPlanes(const Segment& line, Vec2 half, double depth);

/// The same for a hull. Round corners become straight sides: just inside the true shape, or with `outer`, just outside.
Planes overlapPlanes(Vec2 centre, const Hull& hull, Vec2 half, double depth, bool outer);

} // namespace kekkai
