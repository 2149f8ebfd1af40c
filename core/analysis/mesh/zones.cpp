#include "zones.h"

#include "tolerances.h"

#include <bit>

namespace kekkai {

void Zones::addPlane(Vec2 outward, Vec2 centre, double extent) {
    m_planes.push_back({-outward, -dot(outward, centre) - extent - dot(absolute(outward), m_half) + deepest});
    ++list.back().planes;
}

void Zones::add(const Obstacle& obstacle, Zone::Kind kind, int id, bool outer) {
    list.push_back({obstacle.footprint().diagonal.bounds().grown(m_half - Vec2{deepest, deepest}),
                    static_cast<int>(m_planes.size()), 0, kind, id});
    const Vec2 at = obstacle.line.a;
    const bool isSlanted = obstacle.arrow.x != 0 && obstacle.arrow.y != 0;
    if (obstacle.isLine() || obstacle.isTurned()) {
        for (const double sign : {1.0, -1.0})
            if (isSlanted)
                addPlane(obstacle.arrow * sign, at, obstacle.hull.half.x);
        for (const double sign : {1.0, -1.0})
            if (isSlanted && !obstacle.isLine())
                addPlane(leftOf(obstacle.arrow) * sign, at, obstacle.hull.half.y);
        return;
    }
    const Hull& hull = obstacle.hull;
    const double radius = outer ? hull.radius : hull.radius * Rotation::degrees(180.0 / m_sides).cos;
    // The diagonals come first, and then those between, which keeps the cells round it plump.
    for (int step = m_sides / 4; step > 1 && hull.radius > 0; step /= 2)
        for (int side = step / 2; side < m_sides; side += step) {
            const Vec2 outward = Rotation::degrees(360.0 * side / m_sides)({1, 0});
            addPlane(outward, at, dot(absolute(outward), hull.half) + radius);
        }
}

void Zones::addHalf(const Obstacle& line, bool front, int mark) {
    add(line, Zone::Kind::Mark, mark);
    const HalfPlane ahead{line.arrow, dot(line.arrow, line.line.a)};
    m_planes.push_back(front ? ahead : flipped(ahead));
    ++list.back().planes;
}

void Zones::addLedge(const Obstacle& line, bool isJostled) {
    add(line, Zone::Kind::Ledge, static_cast<int>(ledges.size()));
    ledges.push_back({line.arrow, *line.owner.actor(), isJostled});
}

void Zones::addFilled(Convex shape) {
    list.push_back({boundsOf(shape).grown(m_half - Vec2{deepest, deepest}), static_cast<int>(m_planes.size()), 0,
                    Zone::Kind::Filled});
    // By halves, as for a circle.
    for (size_t step = std::bit_ceil(shape.size() + 1); step > 1; step /= 2)
        for (size_t side = step / 2 - 1; side < shape.size(); side += step)
            addPlane(Segment{shape[side], shape[(side + 1) % shape.size()]}.arrow(), shape[side], 0);
}

bool Zones::clipTo(ConvexBuffer& shape, const Zone& zone) const {
    const auto sides = sidesOf(zone.box);
    const auto keeps = [&](const HalfPlane& plane) {
        return std::ranges::all_of(shape, [&](Vec2 corner) { return depthIn(plane, corner) >= 0; }) ||
               clip(shape, plane);
    };
    return std::all_of(planesOf(zone).begin(), planesOf(zone).end(), keeps) && std::ranges::all_of(sides, keeps);
}

} // namespace kekkai
