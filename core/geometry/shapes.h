#pragma once

#include "tolerances.h"
#include "vec.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace kekkai {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Axis-aligned and filled. The default box is empty, and grows by `merged`.
struct Box {
    Vec2 low{infinity, infinity};
    Vec2 high{-infinity, -infinity};

    static constexpr Box around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }
    static constexpr Box around(Vec2 centre, double half) { return around(centre, {half, half}); }
    static constexpr Box between(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    constexpr bool isEmpty() const { return low.x > high.x || low.y > high.y; }
    constexpr Vec2 centre() const { return (low + high) / 2; }
    constexpr Vec2 size() const { return high - low; }
    /// Clockwise on screen, from the top left.
    constexpr std::array<Vec2, 4> corners() const { return {{low, {high.x, low.y}, high, {low.x, high.y}}}; }
    constexpr Box grown(Vec2 margin) const { return {low - margin, high + margin}; }
    constexpr Box grown(double margin) const { return grown({margin, margin}); }
    constexpr Box moved(Vec2 offset) const { return {low + offset, high + offset}; }
    constexpr Box merged(const Box& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
    }
    constexpr Box merged(Vec2 point) const { return merged(Box{point, point}); }
    constexpr Box clipped(const Box& other) const {
        return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    }
    constexpr Vec2 nearest(Vec2 point) const {
        return {std::max(low.x, std::min(point.x, high.x)), std::max(low.y, std::min(point.y, high.y))};
    }
    /// Along whichever axis they are farther apart, and so never more than the true distance.
    constexpr double gapTo(Vec2 point) const {
        return std::max(std::max(low.x - point.x, point.x - high.x), std::max(low.y - point.y, point.y - high.y));
    }
    /// Unlike `overlaps`, these three count the boundary.
    constexpr bool meets(const Box& other) const {
        return std::max(std::max(low.x - other.high.x, other.low.x - high.x),
                        std::max(low.y - other.high.y, other.low.y - high.y)) <= 0;
    }
    constexpr bool contains(Vec2 point) const { return meets({point, point}); }
    constexpr bool contains(const Box& other) const {
        return low.x <= other.low.x && other.high.x <= high.x && low.y <= other.low.y && other.high.y <= high.y;
    }
    friend constexpr bool operator==(const Box&, const Box&) = default;
};

struct Segment {
    Vec2 a;
    Vec2 b;

    constexpr Vec2 delta() const { return b - a; }
    constexpr Vec2 middle() const { return (a + b) / 2; }
    constexpr Box bounds() const { return Box::between(a, b); }
    /// The way a ledge lets through: left of a walker from `a` to `b`. Up, for a point.
    Vec2 arrow() const { return unit(leftOf(delta()), {0, -1}); }
    constexpr Vec2 nearest(Vec2 point) const {
        const double along = dot(point - a, delta());
        const double whole = lengthSquared(delta());
        if (along <= 0)
            return a;
        return along >= whole ? b : a + delta() * (along / whole);
    }
    /// Whether they share a point, the boundary included.
    bool meets(const Box& box) const {
        return bounds().meets(box) &&
               std::abs(cross(delta(), box.centre() - a)) <= dot(absolute(leftOf(delta())), box.size() / 2);
    }
    friend constexpr bool operator==(const Segment&, const Segment&) = default;
};

inline double distance(const Segment& line, Vec2 point) {
    return distance(line.nearest(point), point);
}

/// Filled.
struct Circle {
    Vec2 centre;
    double radius = 0;
};

/// Hollow: only the edges touch anything.
struct Polygon {
    std::span<const Segment> edges;
};

} // namespace kekkai
