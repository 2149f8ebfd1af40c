#include "islands.h"

#include "tolerances.h"

namespace kekkai {

bool addIsland(Zones& zones, std::span<const Obstacle> outline) {
    constexpr size_t fewEdges = 24;
    if (outline.size() < fewEdges)
        return false;
    std::vector<Vec2> ring;
    for (const Obstacle& edge : outline)
        ring.push_back(edge.line.a);
    const Vec2 middle = middleOf(ring);
    const double sense = cross(ring[0] - middle, ring[1] - middle) > 0 ? 1 : -1;
    int rounds = 0;
    for (size_t i = 0; i < outline.size(); ++i) {
        const Segment& edge = outline[i].line;
        const Segment& next = outline[(i + 1) % outline.size()].line;
        // A ledge can be come into end-on at a sharper corner.
        constexpr double cosineOfGentleTurn = 0.75;
        if (edge.b != next.a || sense * cross(edge.a - middle, edge.b - middle) < jointTolerance ||
            (outline[i].kind == Obstacle::Kind::Ledge &&
             (dot(edge.arrow(), edge.a - middle) < 0 || dot(edge.arrow(), next.arrow()) < cosineOfGentleTurn)))
            return false;
        rounds += edge.a.y < middle.y && edge.b.y >= middle.y ? 1 : 0;
    }
    if (rounds != 1)
        return false;
    if (sense < 0)
        std::ranges::reverse(ring);
    ring.push_back(ring.front());
    constexpr size_t mostCorners = 34;
    std::vector<Vec2> wedge{middle, ring[0], ring[1]};
    for (size_t i = 2; i < ring.size(); ++i) {
        if (wedge.size() == mostCorners || cross(ring[i - 1] - ring[i - 2], ring[i] - ring[i - 1]) < 0 ||
            cross(wedge[1] - middle, ring[i] - middle) <= 0) {
            zones.addFilled(wedge);
            wedge = {middle, ring[i - 1]};
        }
        wedge.push_back(ring[i]);
    }
    zones.addFilled(wedge);
    return true;
}

} // namespace kekkai
