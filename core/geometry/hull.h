#pragma once

#include "rotation.h"
#include "shapes.h"

namespace kekkai {

/// The shape of a mover or a block about its centre: a box, a disc, or the sum of the two.
struct Hull {
    Vec2 half;
    double radius = 0;

    static constexpr Hull box(Vec2 half) { return {half, 0}; }
    static constexpr Hull disc(double radius) { return {{}, radius}; }

    constexpr Vec2 extent() const { return half + Vec2{radius, radius}; }
    double extentAlong(Vec2 unitAxis) const { return dot(absolute(unitAxis), half) + radius; }
    constexpr double innerRadius() const { return std::min(half.x, half.y) + radius; }
    double outerRadius() const { return length(half) + radius; }
    friend constexpr Hull operator+(const Hull& a, const Hull& b) { return {a.half + b.half, a.radius + b.radius}; }
    friend constexpr Hull operator*(const Hull& hull, double factor) {
        return {hull.half * factor, hull.radius * factor};
    }
    friend constexpr bool operator==(const Hull&, const Hull&) = default;
};

/// A filled box about its centre, at any angle.
struct TurnedBox {
    Vec2 half;
    Rotation turn;

    /// Half the size of its bounds.
    Vec2 extent() const { return absolute(turn({half.x, 0})) + absolute(turn({0, half.y})); }
    std::array<Vec2, 4> cornersAbout(Vec2 centre) const {
        std::array<Vec2, 4> corners = Box::around({}, half).corners();
        for (Vec2& corner : corners)
            corner = centre + turn(corner);
        return corners;
    }
    std::array<Segment, 4> sidesAbout(Vec2 centre) const {
        const std::array<Vec2, 4> at = cornersAbout(centre);
        return {{{at[0], at[1]}, {at[1], at[2]}, {at[2], at[3]}, {at[3], at[0]}}};
    }
};

/// How far a hull is from another shape. `gap` is negative in overlap, and never more than the true distance.
/// Moving the hull by d with dot(d, normal) >= -gap leaves it clear.
struct Separation {
    double gap = 0;
    Vec2 normal;
};

/// `hull` is a box or a disc, and `arrow` is the line's.
Separation separation(const Hull& hull, Vec2 centre, const Segment& line, Vec2 arrow);
/// Of a point at `offset` from the centre of `hull`.
Separation separation(Vec2 offset, const Hull& hull);

/// Of a box or a disc at `offset` from the centre of `box`.
Separation separation(const Hull& hull, Vec2 offset, const TurnedBox& box);

} // namespace kekkai
