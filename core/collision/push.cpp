#include "push.h"

#include "clearing.h"

namespace kekkai {

namespace {

/// Walls are looked for this far round the mover, and time advances only until one could have come that far.
constexpr double lookout = 16;
constexpr double widestRoom = 1 << 16;

struct NearEdge {
    const MovingWall* wall = nullptr;
    int index = 0;
    Obstacle before;
    double gapBefore = 0;
};

class Pusher {
public:
    Pusher(const TerrainView& terrain, const Pushable& mover, double time, Trace& trace)
        : m_terrain(terrain), m_mover(mover), m_outerRadius(mover.hull.outerRadius()), m_now(time), m_end(time + 1),
          m_result{mover.at}, m_trace(trace) {}

    Pushed run() {
        while (m_now < m_end) {
            ++m_result.steps;
            const double safeUntil = survey();
            if (m_mover.mayRide && m_presser && (safeUntil - m_now) * ordinarySteps < 1 && ride(*m_presser))
                continue;
            const double until = std::min(safeUntil, m_now + m_longestStep);
            if (advanceTo(until)) {
                m_longestStep *= 2;
                continue;
            }
            m_longestStep = (until - m_now) / 2;
            if (m_longestStep * m_fastest < finestMotion) {
                m_result.crushed = true;
                break;
            }
        }
        return m_result;
    }

private:
    Moment now() const { return m_terrain.momentAt(m_now); }

    /// Finds the edges nearby, and gives the time until which none can get past its bite into the mover.
    double survey() {
        thread_local std::vector<int> walls;
        thread_local std::vector<int> edges;
        const double bite = std::min(m_mover.hull.innerRadius() / 2, 2.0);
        double until = m_end;
        m_edges.clear();
        m_fastest = 0;
        m_terrain.queryMoving(Box::around(m_result.at, m_outerRadius), walls);
        for (const int place : walls) {
            const MovingWall& wall = m_terrain.moving()[place];
            const double speed = wall.speedNear(m_result.at, m_outerRadius + lookout, now());
            if (speed <= 0)
                continue;
            until = std::min(until, m_now + lookout / speed);
            const Pose pose = wall.edgesNear(m_result.at, m_outerRadius + std::min(lookout, speed), now(), edges);
            for (const int index : edges) {
                const Obstacle before = wall.edge(index, pose);
                const double gap = before.separationOf(m_mover.hull, m_result.at).gap;
                if (gap > speed)
                    continue;
                m_edges.push_back({&wall, index, before, gap});
                m_fastest = std::max(m_fastest, speed);
                until = std::min({until, m_now + (std::max(gap, 0.0) + bite) / speed, wall.motion().nextCorner(now())});
            }
        }
        return until;
    }

    /// How an edge, now at `after`, presses on the mover, if it has come any deeper.
    std::optional<Pressure> pressureOf(const NearEdge& edge, const Obstacle& after) const {
        const double gap = after.separationOf(m_mover.hull, m_result.at).gap;
        if (gap >= -gapError)
            return std::nullopt;
        Pressure pressure{after, std::clamp(edge.gapBefore, -deepest, 0.0)};
        if (after.kind == Obstacle::Kind::Ledge) {
            const double side = edge.before.sideOf(m_result.at);
            if (side < 0)
                return std::nullopt;
            pressure.least = std::min(side, m_mover.hull.extentAlong(after.arrow));
            return after.sideOf(m_result.at) < pressure.least - gapError ? std::optional(pressure) : std::nullopt;
        }
        return gap < pressure.least - gapError ? std::optional(pressure) : std::nullopt;
    }

    bool advanceTo(double until) {
        std::vector<Pressure> pressures;
        Motion::Carry carry;
        const MovingWall* presser = nullptr;
        const MovingWall* posed = nullptr;
        Pose pose;
        for (const NearEdge& edge : m_edges) {
            if (posed != edge.wall) {
                posed = edge.wall;
                pose = posed->motion().poseAt(now().at(until));
            }
            const auto pressure = pressureOf(edge, edge.wall->edge(edge.index, pose));
            if (!pressure)
                continue;
            pressures.push_back(*pressure);
            presser = edge.wall;
            // The mover is carried round for the part of the step since the edge reached it.
            const double clear = std::max(edge.gapBefore, 0.0);
            const double depth = -pressure->obstacle.separationOf(m_mover.hull, m_result.at).gap;
            const Motion::Carry round = edge.wall->motion().carry(m_result.at, now(), until, depth / (depth + clear));
            if (std::abs(round.degrees) > std::abs(carry.degrees))
                carry = round;
        }

        m_presser = nullptr;
        if (!pressures.empty()) {
            const auto path = wayClear(pressures, carry.by, until);
            if (!path)
                return false;
            m_trace.path.push_back({m_result.at, m_now});
            for (const Vec2 point : *path)
                m_trace.path.push_back({point, until});
            m_result.at = m_trace.path.back().at;
            m_result.turnedDegrees += carry.degrees;
            m_presser = presser;
            for (const Pressure& pressure : pressures)
                m_trace.meet(pressure.obstacle, m_result.at,
                             pressure.obstacle.separationOf(m_mover.hull, m_result.at).normal);
        }
        m_now = until;
        return true;
    }

    /// Keeps the mover still in the wall's own frame, where no edge of that wall can come any deeper. A box does not
    /// turn with a wall, so it rides only one that does not turn. Gives false if that would gain little time.
    bool ride(const MovingWall& wall) {
        const Motion& motion = wall.motion();
        if (wall.staysUpright() || (motion.turns() && m_mover.hull.radius == 0))
            return false;
        const double speed = wall.speedNear(m_result.at, 0, now());
        const double until = std::min({m_end, motion.nextCorner(now()), m_now + clearanceBesides(wall, speed) / speed});
        if (until < m_end && (until - m_now) * ordinarySteps < 1)
            return false;
        const Vec2 pivot = motion.pivotAt(now());
        const Vec2 arm = m_result.at - pivot;
        const double degrees = motion.degreesBetween(now(), until);
        constexpr double degreesPerLeg = 5;
        const int legs = 1 + static_cast<int>(std::abs(degrees) / degreesPerLeg);
        for (int leg = 1; leg <= legs; ++leg) {
            const double time = leg == legs ? until : m_now + (until - m_now) * leg / legs;
            m_result.at = motion.pivotAt(now().at(time)) + Rotation::degrees(degrees * leg / legs)(arm);
            m_trace.path.push_back({m_result.at, time});
        }
        m_now = until;
        m_presser = nullptr;
        return true;
    }

    /// How far the mover can go, up to `most`, before it could meet anything that does not move as one with this wall.
    double clearanceBesides(const MovingWall& wall, double most) const {
        thread_local std::vector<int> found;
        const Box area = Box::around(m_result.at, m_outerRadius + most);
        m_terrain.queryFixed(area, found);
        for (const int i : found)
            most = std::min(most, m_terrain.fixed()[i].separationOf(m_mover.hull, m_result.at).gap);
        m_terrain.queryMoving(area, found);
        for (const int i : found)
            if (const MovingWall& other = m_terrain.moving()[i];
                other.staysUpright() || !other.motion().isRigidWith(wall.motion()))
                most = std::min(most, other.gapToEnvelope(m_result.at) - m_outerRadius);
        return most;
    }

    std::optional<std::vector<Vec2>> wayClear(std::span<const Pressure> pressures, Vec2 carry, double time) const {
        thread_local std::vector<Obstacle> around;
        for (double room = 6; room < widestRoom; room *= 8) {
            around.clear();
            m_terrain.gather(m_result.at, m_outerRadius + room + lookAhead, time, around);
            if (m_mover.crossesBorder)
                std::erase_if(around, [](const Obstacle& o) { return o.owner == Owner::border(); });
            Clearing clearing = moveClear(m_mover.hull, m_result.at, pressures, around, carry, room);
            if (clearing.outcome == Clearing::Outcome::Clear)
                return std::move(clearing.path);
            if (clearing.outcome == Clearing::Outcome::Squeezed)
                break;
        }
        return std::nullopt;
    }

    const TerrainView& m_terrain;
    Pushable m_mover;
    double m_outerRadius;
    double m_now;
    double m_end;
    double m_longestStep = 1;
    double m_fastest = 0;
    const MovingWall* m_presser = nullptr; ///< The wall that pushed in the last step.
    std::vector<NearEdge> m_edges;
    Pushed m_result;
    Trace& m_trace;
};

} // namespace

Pushed push(const TerrainView& terrain, const Pushable& mover, double time, Trace& trace) {
    const Pushed result = terrain.moving().empty() ? Pushed{mover.at} : Pusher(terrain, mover, time, trace).run();
    trace.path.push_back({result.at, time + 1});
    return result;
}

bool mayPush(const MovingWall& wall, Vec2 at, double outerRadius, const Moment& moment) {
    thread_local std::vector<int> edges;
    wall.edgesNear(at, outerRadius + wall.speedNear(at, outerRadius, moment), moment, edges);
    return !edges.empty();
}

} // namespace kekkai
