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

MovingWall::MovingWall(std::vector<Obstacle> edges, Motion motion)
    : m_edges(std::move(edges)), m_index(indexOf(m_edges)), m_motion(std::move(motion)),
      m_turnRate(m_motion.turnRate()),
      m_isOneWay(std::ranges::any_of(m_edges, [](const Obstacle& o) { return o.kind == Obstacle::Kind::Ledge; })),
      m_staysUpright(!m_edges[0].isLine() && !m_edges[0].isTurned() && m_motion.turns()) {
    const Vec2 pivot = m_motion.first->pivot;
    Box bounds;
    for (const Obstacle& edge : m_edges) {
        bounds = bounds.merged(edge.line.bounds());
        m_radius = std::max({m_radius, distance(edge.line.a, pivot), distance(edge.line.b, pivot)});
    }
    const Obstacle& block = m_edges[0];
    const double girth = block.hull.outerRadius();
    if (m_staysUpright) {
        // Each of its points moves as its centre does.
        m_envelope = m_motion.envelopeOf(bounds, m_radius);
        m_envelope.box = m_envelope.box.grown(block.extent());
        m_envelope.radius += girth;
    } else {
        m_envelope = m_motion.envelopeOf(bounds.grown(block.extent()), m_radius + girth);
    }
    m_radius += girth;
    m_pivotSpeed = m_motion.envelopeOf({pivot, pivot}, 0).topSpeed;
}

double MovingWall::speedNear(Vec2 point, double reach, const Moment& moment) const {
    if (m_turnRate == 0 || m_staysUpright)
        return topSpeed();
    return m_pivotSpeed +
           m_turnRate * std::min(m_radius, distance(point, m_motion.pivotAt(moment)) + reach + m_pivotSpeed);
}

Pose MovingWall::edgesNear(Vec2 point, double reach, const Moment& moment, std::vector<int>& found) const {
    found.clear();
    if (lengthSquared(point - m_motion.pivotAt(moment)) > (m_radius + reach) * (m_radius + reach))
        return {};
    const Pose pose = m_motion.poseAt(moment);
    // The index has an upright block as though it turned with the rest.
    m_index.query(Box::around(pose.unplace(point), m_staysUpright ? reach + m_edges[0].hull.outerRadius() : reach),
                  found);
    return pose;
}

Obstacle MovingWall::edge(int index, const Pose& pose) const {
    Obstacle placed = m_edges[index];
    placed.line = pose.place(placed.line);
    placed.arrow = pose.turn(placed.arrow);
    return placed;
}

Terrain::Terrain(std::vector<Obstacle> fixed, std::vector<MovingWall> moving)
    : m_fixed(std::move(fixed)), m_moving(std::move(moving)), m_fixedIndex(indexOf(m_fixed)),
      m_movingIndex(indexOf(m_moving, [](const MovingWall& wall) { return Footprint::of(wall.envelope()); })),
      m_hasLedges(std::ranges::any_of(m_fixed, [](const Obstacle& o) { return o.kind == Obstacle::Kind::Ledge; }) ||
                  std::ranges::any_of(m_moving, [](const MovingWall& wall) { return wall.isOneWay(); })) {}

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
    const Pose pose = moving()[wall].edgesNear(point, reach, momentAt(time), found);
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
