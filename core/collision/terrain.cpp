#include "terrain.h"

namespace kekkai {

namespace {

template <class Item, class Cover>
SpatialIndex indexOf(const std::vector<Item>& items, Cover cover) {
    std::vector<Footprint> footprints;
    footprints.reserve(items.size());
    for (const Item& item : items)
        footprints.push_back(cover(item));
    return SpatialIndex(std::move(footprints));
}

SpatialIndex indexOf(const std::vector<Obstacle>& obstacles) {
    return indexOf(obstacles, [](const Obstacle& obstacle) { return obstacle.footprint(); });
}

} // namespace

MovingWall::MovingWall(std::span<const Segment> edges, Vec2 pivot, const Motion& motion, bool oneWay, int actor)
    : m_pivot(pivot), m_motion(motion), m_travelSpeed(motion.speedWithin(0)),
      m_turnRate(Motion{.spin = motion.spin}.speedWithin(1)), m_oneWay(oneWay), m_actor(actor) {
    Box bounds;
    m_edges.reserve(edges.size());
    for (const Segment& line : edges) {
        m_edges.push_back(Obstacle::wall(line, oneWay, Owner::ofActor(actor)));
        bounds = bounds.merged(line.bounds());
        m_radius = std::max({m_radius, distance(line.a, pivot), distance(line.b, pivot)});
    }
    m_index = indexOf(m_edges);
    m_envelope = motion.envelope(bounds, pivot, m_radius);
}

double MovingWall::speedNear(Vec2 point, double reach, double time) const {
    if (m_motion.spin == 0)
        return m_travelSpeed;
    return m_travelSpeed + m_turnRate * std::min(m_radius, distance(point, pivotAt(time)) + reach + m_travelSpeed);
}

Pose MovingWall::edgesNear(Vec2 point, double reach, double time, std::vector<int>& found) const {
    found.clear();
    if (lengthSquared(point - pivotAt(time)) > (m_radius + reach) * (m_radius + reach))
        return {};
    const Pose pose = m_motion.poseAt(time);
    m_index.query(Box::around(pose.unplace(point, m_pivot), reach), found);
    return pose;
}

Obstacle MovingWall::edge(int index, const Pose& pose) const {
    Obstacle placed = m_edges[index];
    placed.line = pose.place(placed.line, m_pivot);
    placed.arrow = pose.turn(placed.arrow);
    return placed;
}

Terrain::Terrain(std::vector<Obstacle> fixed, std::vector<MovingWall> moving)
    : m_fixed(std::move(fixed)), m_moving(std::move(moving)), m_fixedIndex(indexOf(m_fixed)),
      m_movingIndex(indexOf(m_moving, [](const MovingWall& wall) { return Footprint::of(wall.envelope()); })),
      m_hasLedges(
          std::any_of(m_fixed.begin(), m_fixed.end(),
                      [](const Obstacle& o) { return o.kind == Obstacle::Kind::Ledge; }) ||
          std::any_of(m_moving.begin(), m_moving.end(), [](const MovingWall& wall) { return wall.isOneWay(); })) {}

void TerrainView::queryFixed(const Box& area, std::vector<int>& found) const {
    m_terrain->fixedIndex().query(area, found);
    if (!m_presence.conditionOf.empty())
        std::erase_if(found,
                      [&](int i) { return fixed()[i].owner.actor() && !m_presence.has(*fixed()[i].owner.actor()); });
}

void TerrainView::queryMoving(const Box& area, std::vector<int>& found) const {
    m_terrain->movingIndex().query(area, found);
    if (!m_presence.conditionOf.empty())
        std::erase_if(found, [&](int i) { return !m_presence.has(moving()[i].actor()); });
}

void TerrainView::gatherFixed(const Box& area, std::vector<Obstacle>& out) const {
    thread_local std::vector<int> found;
    queryFixed(area, found);
    for (const int i : found)
        out.push_back(fixed()[i]);
}

void TerrainView::gatherMoving(int wall, Vec2 point, double reach, double time, std::vector<Obstacle>& out) const {
    thread_local std::vector<int> found;
    const Pose pose = moving()[wall].edgesNear(point, reach, time, found);
    for (const int i : found)
        out.push_back(moving()[wall].edge(i, pose));
}

void TerrainView::gather(Vec2 point, double reach, double time, std::vector<Obstacle>& out) const {
    const Box area = Box::around(point, reach);
    gatherFixed(area, out);
    thread_local std::vector<int> walls;
    queryMoving(area, walls);
    for (const int wall : walls)
        gatherMoving(wall, point, reach, time, out);
}

} // namespace kekkai
