#pragma once

#include "actor.h"

namespace kekkai {

/// Scales about `pivot`, turns about it, and then puts it at `destination`, exactly.
struct Transform {
    Vec2 pivot;
    Vec2 destination;
    Vec2 scale{1, 1};
    double degrees = 0;

    static Transform moving(Vec2 offset) { return {{}, offset}; }
    static Transform turning(Vec2 pivot, double degrees) { return {pivot, pivot, {1, 1}, degrees}; }
    static Transform scaling(Vec2 pivot, Vec2 scale) { return {pivot, pivot, scale}; }

    Vec2 operator()(Vec2 point) const;
    Vec2 direction(Vec2 vector) const;
};

/// Moves an actor by the roles of its fields. In a mirror, ledges keep their sense and spins reverse.
void transform(Actor& actor, const Transform& how);
/// Swaps a wall's two sides, and so the way that a ledge lets through.
void reverse(Actor& actor);

/// Drops the noise of arithmetic, as in 0.30000000000000004. Any other number stays as it is.
double tidy(double value);
inline Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

inline bool hasNodes(const Actor& actor) {
    return actor.has(Role::End) || actor.has(Role::Points);
}
/// The points that the designer placed, in level coordinates: a line's ends or a polygon's points.
std::vector<Vec2> nodesOf(const Actor& actor);
/// The stops of its path after the first, in level coordinates.
std::vector<Vec2> stopsOf(const Actor& actor);
/// Where its path is shown from.
Vec2 pathOriginOf(const Actor& actor);
/// With none, it has no path. Stops that have not moved keep their digits.
void setStops(Actor& actor, std::span<const Vec2> stops);
/// The points by which it is placed: its nodes, or a box's corners, or else its position.
std::vector<Vec2> anchorsOf(const Actor& actor);
/// Nodes that have not moved keep their digits.
void setNodes(Actor& actor, std::span<const Vec2> nodes);

/// A polygon through these points of the level, with its centre in their middle.
Actor polygonThrough(Actor prototype, std::span<const Vec2> points, bool closed);

/// Also takes along a destination that lies in `area`, which is what moves with the actor.
void transform(Actor& actor, const Transform& how, const Box& area);

} // namespace kekkai
