#include "touch.h"

namespace kekkai {

namespace {

bool touches(const Obstacle& obstacle, const Hull& hull, Vec2 from, Vec2 to) {
    if (obstacle.holds(hull, from) || obstacle.holds(hull, to))
        return true;
    if (from == to)
        return false;
    const auto hit = obstacle.hitBy(Sweep(hull, from, to - from));
    return hit && hit->deepTime <= 1;
}

/// Conservative advancement: skips ahead by as long as the nearest edge needs to close its gap.
bool touches(const TerrainView& terrain, const MovingWall& wall, const Hull& hull, const Trace::Point& from,
             const Trace::Point& to) {
    thread_local std::vector<int> edges;
    const double walked = distance(from.at, to.at);
    const double radius = hull.outerRadius();
    const double closing =
        walked + wall.speedNear(from.at, radius + walked, terrain.momentAt(from.time)) * (to.time - from.time);
    const double lookout = std::min(closing, 32.0);
    const double leastAdvance = 0.05;
    for (double share = 0;;) {
        const Vec2 at = lerp(from.at, to.at, share);
        const Pose pose =
            wall.edgesNear(at, radius + lookout, terrain.momentAt(from.time + (to.time - from.time) * share), edges);
        double gap = lookout;
        for (const int edge : edges)
            gap = std::min(gap, wall.edge(edge, pose).separationOf(hull, at).gap);
        if (gap < -deepest)
            return true;
        if (share >= 1 || gap >= closing * (1 - share))
            return false;
        share = std::min(1.0, share + std::max(gap + deepest, leastAdvance) / std::max(closing, leastAdvance));
    }
}

} // namespace

void touchedAlong(const TerrainView& terrain, const Hull& hull, std::span<const Trace::Point> path,
                  std::vector<int>& actors) {
    Box area;
    for (const Trace::Point& point : path)
        area = area.merged(point.at);
    area = area.grown(hull.extent());
    const auto onAnyLeg = [&](auto test) { return std::ranges::adjacent_find(path, test) != path.end(); };

    thread_local std::vector<int> found;
    terrain.queryFixed(area, found);
    for (const int i : found) {
        const Obstacle& obstacle = terrain.fixed()[i];
        if (obstacle.owner.actor() &&
            onAnyLeg([&](const auto& from, const auto& to) { return touches(obstacle, hull, from.at, to.at); }))
            actors.push_back(*obstacle.owner.actor());
    }
    terrain.queryMoving(area, found);
    for (const int i : found) {
        const MovingWall& wall = terrain.moving()[i];
        if (onAnyLeg([&](const auto& from, const auto& to) { return touches(terrain, wall, hull, from, to); }))
            actors.push_back(wall.actor());
    }
}

} // namespace kekkai
