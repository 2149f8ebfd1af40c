#pragma once

#include "shapes.h"

#include <utility>
#include <vector>

namespace kekkai {

constexpr int ticksPerSecond = 60;
/// The longest that a turn to face the way takes, in ticks.
constexpr double ticksToFace = ticksPerSecond / 2.0;

enum class MoveMode { Shuttle, Loop, Hold };

/// A path as the designer gives it. Its stops are offsets from where the actor is drawn, which is the first of them.
struct Itinerary {
    std::vector<Vec2> via;
    Vec2 end;
    double seconds = 2; ///< From the start to the end, without waits.
    double phase = 0;   ///< The share of the cycle already done at time 0.
    double wait = 0;    ///< Seconds at each stop.
    MoveMode mode = MoveMode::Shuttle;
    bool eases = false;
    bool faces = false;

    /// Calls `visit(from, to)` for each leg from the start to the end.
    template <class Visit>
    void forEachLeg(Visit visit) const {
        Vec2 from;
        for (const Vec2 stop : via)
            visit(std::exchange(from, stop), stop);
        visit(from, end);
    }
    double length() const;
    /// To and fro along one line, at one speed.
    bool isPlain() const { return via.empty() && wait == 0 && mode == MoveMode::Shuttle && !eases && !faces; }
};

/// Where an itinerary has got to at any time. Times are in ticks of the actor's own clock, and may be fractional.
class Path {
public:
    Path() = default;
    explicit Path(Itinerary itinerary);

    const Itinerary& itinerary() const { return m_itinerary; }
    bool travels() const { return m_cycle > 0; }
    bool faces() const { return m_itinerary.faces; }
    bool holds() const { return m_itinerary.mode == MoveMode::Hold; }
    /// Ticks until it repeats, or for one that holds, until its end.
    double cycle() const { return m_cycle; }

    Vec2 offsetAt(double time) const {
        if (!m_legs.empty())
            return offsetOnLegs(time);
        if (!travels())
            return {};
        const double trips = time / m_cycle + m_itinerary.phase;
        const double share = trips - std::floor(trips);
        return m_itinerary.end * (2 * std::min(share, 1 - share));
    }
    /// Of one that faces, in degrees. It never jumps, so it counts whole turns.
    double headingAt(double time) const;
    /// The first time after `time` at which a leg, a wait or a turn begins or ends.
    double nextCorner(double time) const;
    /// The last one before it, for a path that holds.
    double lastCorner(double time) const;

    /// Pixels a second.
    double topSpeed() const { return m_topSpeed; }
    /// Degrees a second.
    double topTurnRate() const { return m_topTurnRate; }
    /// Of its stops.
    Box bounds() const;

private:
    struct Leg {
        Segment line;
        double begin = 0;
        double ticks = 0;
        double heading = 0;
        double turn = 0; ///< From the heading of the leg before.
        double turnBegin = 0;
        double turnTicks = 0;
    };
    struct CycleTime {
        double cycles = 0;
        double ticks = 0;
    };

    void layLegs();
    void planTurns();
    void listCorners();
    CycleTime cycleTimeAt(double time) const;
    Vec2 offsetOnLegs(double time) const;

    Itinerary m_itinerary;
    /// None for a plain path, and none without length. Unless it holds, the last is the first of the next cycle.
    std::vector<Leg> m_legs;
    std::vector<double> m_corners;
    double m_cycle = 0;
    double m_topSpeed = 0;
    double m_topTurnRate = 0;
};

} // namespace kekkai
