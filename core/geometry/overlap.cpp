#include "overlap.h"

namespace kekkai {

namespace {

bool straddles(const Segment& line, const Segment& other) {
    const double a = cross(line.delta(), other.a - line.a);
    const double b = cross(line.delta(), other.b - line.a);
    return !(a > 0 && b > 0) && !(a < 0 && b < 0);
}

} // namespace

bool overlaps(const Segment& first, const Segment& second) {
    // The bounds tell apart segments that lie on one straight line.
    return first.bounds().meets(second.bounds()) && straddles(first, second) && straddles(second, first);
}

bool overlaps(const Segment& line, const Box& box) {
    if (!overlaps(line.bounds(), box))
        return false;
    return line.a == line.b ||
           std::abs(cross(line.delta(), box.centre() - line.a)) < dot(absolute(leftOf(line.delta())), box.size() / 2);
}

bool overlaps(const Segment& line, const Circle& circle) {
    const double limit = circle.radius * circle.radius;
    const Vec2 offset = circle.centre - line.a;
    const double along = dot(offset, line.delta());
    const double whole = lengthSquared(line.delta());
    if (along <= 0)
        return lengthSquared(offset) < limit;
    if (along >= whole)
        return lengthSquared(circle.centre - line.b) < limit;
    // Without a division, a tangent on whole numbers is decided exactly.
    const double across = cross(line.delta(), offset);
    return across * across < limit * whole;
}

bool overlaps(const Box& first, const Box& second) {
    return first.low.x < second.high.x && second.low.x < first.high.x && first.low.y < second.high.y &&
           second.low.y < first.high.y;
}

bool overlaps(const Box& box, const Circle& circle) {
    return lengthSquared(box.nearest(circle.centre) - circle.centre) < circle.radius * circle.radius;
}

bool overlaps(const Circle& first, const Circle& second) {
    const double reach = first.radius + second.radius;
    return lengthSquared(first.centre - second.centre) < reach * reach;
}

std::optional<Vec2> crossing(const Segment& first, const Segment& second) {
    const double turn = cross(first.delta(), second.delta());
    if (turn == 0 || !overlaps(first, second))
        return std::nullopt;
    return first.a + first.delta() * (cross(second.a - first.a, second.delta()) / turn);
}

bool encloses(std::span<const Segment> edges, Vec2 point) {
    int turns = 0;
    for (const Segment& edge : edges)
        if (const bool down = edge.b.y > point.y;
            down != (edge.a.y > point.y) && down == (cross(edge.delta(), point - edge.a) > 0))
            turns += down ? 1 : -1;
    return turns != 0;
}

} // namespace kekkai
