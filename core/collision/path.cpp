#include "path.h"

#include "rotation.h"
#include "sorting.h"
#include "tolerances.h"

#include <algorithm>

namespace kekkai {

double Itinerary::length() const {
    double total = 0;
    forEachLeg([&](Vec2 from, Vec2 to) { total += distance(from, to); });
    return total;
}

Path::Path(Itinerary itinerary) : m_itinerary(std::move(itinerary)) {
    if (holds())
        m_itinerary.wait = m_itinerary.phase = 0;
    if (m_itinerary.isPlain())
        m_cycle = m_itinerary.end == Vec2{} ? 0 : 2 * m_itinerary.seconds * ticksPerSecond;
    else
        layLegs();
    if (!travels()) {
        m_itinerary = {};
        return;
    }
    // An eased leg is half as fast again in its middle.
    m_topSpeed = m_itinerary.length() / m_itinerary.seconds * (m_itinerary.eases ? 1.5 : 1);
    if (faces())
        planTurns();
    listCorners();
}

void Path::layLegs() {
    std::vector<Segment> lines;
    m_itinerary.forEachLeg([&](Vec2 from, Vec2 to) { lines.push_back({from, to}); });
    if (m_itinerary.mode == MoveMode::Loop)
        lines.push_back({m_itinerary.end, {}});
    else if (m_itinerary.mode == MoveMode::Shuttle)
        for (size_t i = lines.size(); i-- > 0;)
            lines.push_back({lines[i].b, lines[i].a});

    const double whole = m_itinerary.length();
    double time = 0;
    for (const Segment& line : lines) {
        if (const double size = length(line.delta()); size > negligible) {
            m_legs.push_back({line, time, m_itinerary.seconds * ticksPerSecond * size / whole});
            time += m_legs.back().ticks;
        }
        time += m_itinerary.wait * ticksPerSecond;
    }
    if (m_legs.empty())
        return;
    m_cycle = time;
    if (!holds())
        m_legs.push_back({m_legs[0].line, m_legs[0].begin + m_cycle, m_legs[0].ticks});
}

/// A turn ends as the wait does. Where the wait is too short for it, it runs on into the leg.
void Path::planTurns() {
    m_legs[0].heading = headingOf(m_legs[0].line.delta());
    for (size_t i = 1; i < m_legs.size(); ++i) {
        const Leg& last = m_legs[i - 1];
        Leg& leg = m_legs[i];
        const Vec2 from = unit(last.line.delta());
        const Vec2 to = unit(leg.line.delta());
        const double early = std::clamp(leg.begin - last.begin - last.ticks, 0.0, ticksToFace);
        leg.turn = headingOf({dot(from, to), cross(from, to)});
        leg.heading = last.heading + leg.turn;
        leg.turnBegin = leg.begin - early;
        leg.turnTicks = std::min(ticksToFace, early + leg.ticks);
        m_topTurnRate = std::max(m_topTurnRate, std::abs(leg.turn) / leg.turnTicks * ticksPerSecond);
    }
    if (holds()) {
        // It may turn about at any moment, on top of a corner.
        m_topTurnRate += 180 / ticksToFace * ticksPerSecond;
        return;
    }
    m_legs[0].turn = m_legs.back().turn;
    m_legs[0].turnBegin = m_legs.back().turnBegin - m_cycle;
    m_legs[0].turnTicks = m_legs.back().turnTicks;
}

void Path::listCorners() {
    for (const Leg& leg : m_legs)
        for (const double time : {leg.begin, leg.begin + leg.ticks, leg.turnBegin, leg.turnBegin + leg.turnTicks})
            m_corners.push_back(time);
    sortAll(m_corners);
    dropRepeats(m_corners);
}

Path::CycleTime Path::cycleTimeAt(double time) const {
    if (holds())
        return {0, time};
    const double ticks = time + m_itinerary.phase * m_cycle;
    const double cycles = std::floor(ticks / m_cycle);
    return {cycles, ticks - cycles * m_cycle};
}

Vec2 Path::offsetOnLegs(double time) const {
    const double ticks = cycleTimeAt(time).ticks;
    const Leg& leg = *std::prev(
        std::partition_point(m_legs.begin() + 1, m_legs.end(), [&](const Leg& l) { return l.begin <= ticks; }));
    const double u = std::clamp((ticks - leg.begin) / leg.ticks, 0.0, 1.0);
    return u == 1 ? leg.line.b : lerp(leg.line.a, leg.line.b, m_itinerary.eases ? u * u * (3 - 2 * u) : u);
}

double Path::headingAt(double time) const {
    const CycleTime now = cycleTimeAt(time);
    const Leg& leg = *std::prev(
        std::partition_point(m_legs.begin() + 1, m_legs.end(), [&](const Leg& l) { return l.turnBegin <= now.ticks; }));
    // It sets out already facing its first leg.
    if (now.cycles == 0 && &leg == m_legs.data())
        return leg.heading;
    const double turnsInCycle = std::round((m_legs.back().heading - m_legs[0].heading) / 360);
    const double done = std::clamp((now.ticks - leg.turnBegin) / leg.turnTicks, 0.0, 1.0);
    return 360 * turnsInCycle * now.cycles + leg.heading - leg.turn * (1 - done);
}

double Path::nextCorner(double time) const {
    if (!travels())
        return infinity;
    if (m_legs.empty()) {
        const double leg = m_itinerary.seconds * ticksPerSecond;
        const double phase = m_itinerary.phase;
        return (std::floor((time + safetyMargin) / leg + 2 * phase) + 1 - 2 * phase) * leg;
    }
    const double ticks = cycleTimeAt(time + safetyMargin).ticks;
    const auto corner = std::upper_bound(m_corners.begin(), m_corners.end(), ticks);
    return corner == m_corners.end() ? infinity : time + safetyMargin + (*corner - ticks);
}

double Path::lastCorner(double time) const {
    const auto after = std::lower_bound(m_corners.begin(), m_corners.end(), time - safetyMargin);
    return after == m_corners.begin() ? -infinity : *std::prev(after);
}

Box Path::bounds() const {
    Box box{{}, {}};
    m_itinerary.forEachLeg([&](Vec2 /*from*/, Vec2 to) { box = box.merged(to); });
    return box;
}

} // namespace kekkai
