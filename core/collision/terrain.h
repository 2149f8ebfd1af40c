#pragma once

#include "motion.h"
#include "obstacle.h"

namespace kekkai {

/// The edges of one actor that travels or turns, or its one block.
class MovingWall {
public:
    /// `edges` are as drawn, and there is at least one.
    MovingWall(std::vector<Obstacle> edges, Motion motion);

    const Motion& motion() const { return m_motion; }
    int actor() const { return *m_edges[0].owner.actor(); }
    Box envelope() const { return m_envelope.box; }
    /// Never more than the distance from `point` to anywhere that the wall ever is.
    double gapToEnvelope(Vec2 point) const {
        return std::max(m_envelope.box.gapTo(point), distance(m_envelope.spine, point) - m_envelope.radius);
    }
    /// Pixels a tick, of its fastest point.
    double topSpeed() const { return m_envelope.topSpeed; }
    bool isOneWay() const { return m_isOneWay; }
    /// A block that is carried round and does not itself turn.
    bool staysUpright() const { return m_staysUpright; }

    /// A bound, in pixels a tick, on how fast the wall moves within `reach` of `point` during the tick from `moment`.
    double speedNear(Vec2 point, double reach, const Moment& moment) const;
    /// Replaces `found` by the edges that lie within `reach` of `point` at `moment`, and gives the pose then.
    Pose edgesNear(Vec2 point, double reach, const Moment& moment, std::vector<int>& found) const;
    Obstacle edge(int index, const Pose& pose) const;

private:
    std::vector<Obstacle> m_edges;
    SpatialIndex m_index;
    Motion m_motion;
    Motion::Envelope m_envelope;
    double m_radius = 0; ///< About the motion's first pivot.
    double m_pivotSpeed = 0;
    double m_turnRate;
    bool m_isOneWay;
    bool m_staysUpright;
};
/// Fixed and moving obstacles, indexed. It never changes once built, so worlds and threads share it.
class Terrain {
public:
    Terrain() = default;
    Terrain(std::vector<Obstacle> fixed, std::vector<MovingWall> moving);

    const std::vector<Obstacle>& fixed() const { return m_fixed; }
    const std::vector<MovingWall>& moving() const { return m_moving; }
    bool hasLedges() const { return m_hasLedges; }

    const SpatialIndex& fixedIndex() const { return m_fixedIndex; }
    /// Of the moving walls' envelopes.
    const SpatialIndex& movingIndex() const { return m_movingIndex; }

private:
    std::vector<Obstacle> m_fixed;
    std::vector<MovingWall> m_moving;
    SpatialIndex m_fixedIndex;
    SpatialIndex m_movingIndex;
    bool m_hasLedges = false;
};

/// Which actors exist at one moment. By default they all do.
struct Presence {
    std::span<const int> conditionOf; ///< By the actor's place: what it depends on, or -1. Empty if none does.
    const std::vector<bool>* holding = nullptr; ///< By condition. Null if none holds.

    bool has(int actor) const {
        const int condition = conditionOf.empty() ? -1 : conditionOf[actor];
        return condition < 0 || (holding && (*holding)[condition]);
    }
};

/// A terrain without the actors that are absent, and with its clocks. It owns nothing, so a door opens with no index
/// rebuilt. It is for one thread, and for only as long as no clock is set.
class TerrainView {
public:
    TerrainView(const Terrain& terrain, Presence presence = {}, std::span<const Clock> clocks = {})
        : m_terrain(&terrain), m_presence(presence), m_clocks(clocks) {}

    Moment momentAt(double time) const { return {time, m_clocks, &m_lastPose}; }

    /// Absent ones too. Only the queries leave them out.
    const std::vector<Obstacle>& fixed() const { return m_terrain->fixed(); }
    const std::vector<MovingWall>& moving() const { return m_terrain->moving(); }
    /// How far the centre of a body with this speed can get in one step: twice as far where a ledge may carry it.
    double longestStep(double speed) const { return m_terrain->hasLedges() ? 2 * speed : speed; }

    /// Replaces `found` by the places in `fixed` of what meets `area`.
    void queryFixed(const Box& area, std::vector<int>& found) const;
    /// The same for `moving`, by the walls' envelopes.
    void queryMoving(const Box& area, std::vector<int>& found) const;
    /// Appends the fixed obstacles that meet `area`.
    void gatherFixed(const Box& area, std::vector<Obstacle>& out) const;
    /// Appends the edges of one moving wall that are within `reach` of `point` at `time`.
    void gatherMoving(int wall, Vec2 point, double reach, double time, std::vector<Obstacle>& out) const;
    /// Appends at least all that is within `reach` of `point` at `time`.
    void gather(Vec2 point, double reach, double time, std::vector<Obstacle>& out) const;

private:
    const Terrain* m_terrain;
    Presence m_presence;
    std::span<const Clock> m_clocks;
    mutable LastPose m_lastPose;
};

} // namespace kekkai
