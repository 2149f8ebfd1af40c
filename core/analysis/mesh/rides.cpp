#include "rides.h"

#include "tolerances.h"

namespace kekkai {

namespace {

/// Lengths that differ by less are the same.
constexpr double slack = 1e-6;

bool isAgainst(Vec2 way, const Drift* drift) {
    return drift && std::ranges::any_of(drift->arrows, [&](Vec2 arrow) { return dot(way, arrow) < negligible - 1; });
}

/// Whether the next ledges could stop a step that is taken in these.
bool mayHalt(const Drift& next, const Drift& own) {
    const auto steps = own.steps();
    return std::ranges::any_of(next.arrows, [&](Vec2 arrow) {
        return !own.arrows.contains(arrow) &&
               std::ranges::any_of(steps, [&](Vec2 step) { return dot(step, arrow) < 0; });
    });
}

/// Whether a player who walks into these ledges that way may be turned along their face, as by a wall.
bool mayTurnAway(const Drift& next, Vec2 way) {
    return std::ranges::any_of(next.arrows, [&](Vec2 arrow) { return dot(way, arrow) < 0; });
}

double leastAlong(Vec2 normal, const Segment& line) {
    return std::min(dot(normal, line.a), dot(normal, line.b));
}

bool isInside(std::span<const HalfPlane> planes, const Segment& line, Stretch& part) {
    for (const HalfPlane& plane : planes)
        part.clip(line, plane);
    return !part.isEmpty();
}

} // namespace

Rides::Result Rides::from(std::span<const NavMesh::Crossing> entries) {
    m_listed = NavMesh::noCell;
    for (const NavMesh::Crossing crossing : entries)
        enter(crossing);
    return finish();
}

Rides::Result Rides::from(std::span<const Label> handovers, bool toTheEnd) {
    for (const Label& label : handovers)
        offer(label.crossing, label.stretch, label.depths);
    return finish(toTheEnd);
}

Rides::Result Rides::from(int cell, Vec2 point) {
    m_start = {cell, point};
    return finish();
}

void Rides::enter(NavMesh::Crossing crossing) {
    const Drift& drift = *m_mesh.driftOf(m_mesh.to(crossing));
    const Vec2 inward = m_mesh.wayOf(crossing);
    if (isAgainst(inward, &drift))
        return;
    // A face that is nearly the ledge's front stops each step that meets it, unless a wall has turned the step.
    const auto letsIn = [&](Vec2 way) {
        constexpr double cosineOfFront = 0.7;
        return dot(way, inward) > negligible && std::ranges::all_of(drift.arrows, [&](Vec2 arrow) {
                   return dot(way, arrow) > -negligible ||
                          std::max(-dot(inward, arrow), -dot(way, arrow)) <= cosineOfFront;
               });
    };
    const Segment& line = m_mesh.lineOf(crossing);
    if (!drift.edges || std::ranges::any_of(compass(), letsIn))
        return offer(crossing, {}, depthsOf(drift, line, nullptr, {}));
    if (std::exchange(m_listed, m_mesh.from(crossing)) != m_mesh.from(crossing))
        listFaces(m_listed);
    for (const Face& face : m_faces)
        for (const double end : {0.0, 1.0})
            if (const Vec2 at = lerp(line.a, line.b, end);
                distance(face.line, at) < jointTolerance &&
                (letsIn(unit(face.line.delta())) || letsIn(-unit(face.line.delta()))))
                offer(crossing, {end, end}, depthsOf(drift, {at, at}, nullptr, {}));
}

/// A step is decided where it begins, so one that crosses into a cell may end outside that cell's cone.
Rides::Depths Rides::depthsOf(const Drift& drift, const Segment& part, const Drift* before,
                              const Depths& depthsBefore) const {
    Depths depths{};
    for (int side = 0; side < 2 && drift.edges; ++side) {
        const Vec2 limit = drift.limits()[side];
        double overshoot = 0;
        if (!before) {
            for (const Vec2 way : compass())
                overshoot =
                    std::max(overshoot, -dot(limit, way + drift.arrows[0] * std::max(0.0, -dot(way, drift.arrows[0]))));
        } else if (before != &drift && (before->actor != drift.actor || (before->isExact && drift.isExact))) {
            for (const Vec2 step : before->steps())
                overshoot = std::max(overshoot, -dot(limit, step));
        }
        const double own = leastAlong(limit, part);
        depths[side] = before == &drift ? std::max(depthsBefore[side], own - m_step) : own - overshoot * m_step;
    }
    return depths;
}

void Rides::offer(NavMesh::Crossing crossing, Stretch stretch, Depths depths) {
    int& place = m_labelOf[crossing.code];
    if (place < 0) {
        place = static_cast<int>(m_labels.size());
        m_labels.push_back({crossing, stretch, depths});
        m_queue.push_back(place);
        return;
    }
    Label& label = m_labels[place];
    // Ever smaller gains would never end.
    const double least = deepest / length(m_mesh.lineOf(crossing).delta());
    if (stretch.low > label.stretch.low - least && stretch.high < label.stretch.high + least &&
        depths[0] > label.depths[0] - deepest && depths[1] > label.depths[1] - deepest)
        return;
    label.stretch = {std::min(label.stretch.low, stretch.low), std::max(label.stretch.high, stretch.high)};
    label.depths = {std::min(label.depths[0], depths[0]), std::min(label.depths[1], depths[1])};
    if (!std::exchange(label.isQueued, true))
        m_queue.push_back(place);
}

void Rides::listFaces(int cell) {
    m_faces.clear();
    const Convex corners = m_mesh.corners(cell);
    const Drift* drift = m_mesh.driftOf(cell);
    SmallArray<std::pair<Stretch, bool>, 8> open;
    for (size_t i = 0; i < corners.size(); ++i) {
        const Segment edge{corners[i], corners[(i + 1) % corners.size()]};
        const double size = lengthSquared(edge.delta());
        const double tolerance = 1e-5 * std::sqrt(size);
        open.clear();
        for (const NavMesh::Crossing exit : m_mesh.exits(cell)) {
            const Segment& line = m_mesh.lineOf(exit);
            if (std::abs(cross(edge.delta(), line.a - edge.a)) > tolerance ||
                std::abs(cross(edge.delta(), line.b - edge.a)) > tolerance)
                continue;
            const Drift* next = m_mesh.driftOf(m_mesh.to(exit));
            const bool mayStop = m_mayStop(m_mesh.coverOf(m_mesh.to(exit))) ||
                                 (next && (drift ? mayHalt(*next, *drift) : mayTurnAway(*next, m_mesh.wayOf(exit))));
            const double first = dot(line.a - edge.a, edge.delta()) / size;
            const double last = dot(line.b - edge.a, edge.delta()) / size;
            open.push_back({{std::min(first, last), std::max(first, last)}, mayStop});
        }
        std::ranges::sort(open, [](const auto& a, const auto& b) { return a.first.low < b.first.low; });
        open.push_back({{1, 1}, false});
        for (double done = 0; const auto& part : open) {
            if ((part.first.low - done) * std::sqrt(size) > jointTolerance)
                m_faces.push_back({Stretch{done, part.first.low}.of(edge)});
            if (part.second)
                m_faces.push_back({part.first.of(edge), false});
            done = part.first.high;
        }
    }
}

void Rides::leave(int cell, std::span<const HalfPlane> reach, const Depths& depths, Vec2 cameBy) {
    const Drift& drift = *m_mesh.driftOf(cell);
    for (const NavMesh::Crossing exit : m_mesh.exits(cell)) {
        Stretch part;
        if (!isInside(reach, m_mesh.lineOf(exit), part))
            continue;
        const Vec2 way = m_mesh.wayOf(exit);
        const Drift* next = m_mesh.driftOf(m_mesh.to(exit));
        if (isAgainst(way, &drift) || isAgainst(way, next))
            continue;
        // To come out just where it went in is to go nowhere, unless the cone leads that way.
        if (const auto steps = drift.steps();
            dot(way, cameBy) < negligible - 1 &&
            std::ranges::none_of(steps, [&](Vec2 step) { return dot(step, way) > negligible; }))
            continue;
        offer(exit, part, next ? depthsOf(*next, part.of(m_mesh.lineOf(exit)), &drift, depths) : Depths{});
    }
}

void Rides::noteWedge(int cell, Vec2 corner) {
    const Drift& drift = *m_mesh.driftOf(cell);
    std::vector<HalfPlane> walls;
    for (const Face& face : m_faces)
        if (face.isWall && distance(face.line, corner) < jointTolerance)
            walls.push_back({-face.line.arrow(), 0});
    if (!drift.isExact || walls.empty() ||
        std::ranges::any_of(m_wedges, [&](const Wedge& known) { return known.cell == cell; }))
        return;
    for (const Vec2 arrow : drift.arrows)
        walls.push_back({arrow, 0});
    const auto steps = drift.steps();
    if (std::ranges::all_of(steps,
                            [&](Vec2 step) { return length(nearestWithin(walls, step).value_or(Vec2{})) < slack; }))
        m_wedges.push_back({cell, corner});
}

void Rides::spread(int cell, const Segment& source, const Depths& depths, Vec2 cameBy) {
    const Drift& drift = *m_mesh.driftOf(cell);
    listFaces(cell);
    // Each slide along a face is a new source.
    SmallArray<std::pair<Segment, Depths>, 4> sources{{source, depths}};
    SmallArray<bool, 16> slid(2 * std::ssize(m_faces));
    std::ranges::fill(slid, false);
    for (qsizetype next = 0; next < sources.size(); ++next) {
        const Segment from = sources[next].first;
        const Depths own = sources[next].second;
        SmallArray<HalfPlane, 6> planes;
        for (const Vec2 arrow : drift.arrows)
            planes.push_back({arrow, leastAlong(arrow, from) - slack});
        for (int side = 0; side < 2 && drift.edges; ++side)
            planes.push_back({drift.limits()[side], own[side] - slack});
        const std::span<const HalfPlane> reach(planes.data(), planes.size());
        leave(cell, reach, own, next == 0 ? cameBy : Vec2{});
        for (qsizetype i = 0; i < slid.size() && drift.edges; ++i) {
            const Segment& face = m_faces[i / 2].line;
            Stretch part;
            if (slid[i] || !isInside(reach, face, part))
                continue;
            const Vec2 along = unit(face.delta()) * (i % 2 == 0 ? 1 : -1);
            const auto steps = drift.steps();
            if (std::ranges::any_of(drift.arrows, [&](Vec2 arrow) { return dot(arrow, along) < -negligible; }) ||
                std::ranges::none_of(steps,
                                     [&](Vec2 step) { return dot(step, face.arrow()) > 0 && dot(step, along) > 0; }))
                continue;
            slid[i] = true;
            const Segment slide = (i % 2 == 0 ? Stretch{part.low, 1} : Stretch{0, part.high}).of(face);
            // The player slides a little short of the face.
            sources.push_back({slide,
                               {leastAlong(drift.limits()[0], slide) - 2 * deepest,
                                leastAlong(drift.limits()[1], slide) - 2 * deepest}});
            noteWedge(cell, i % 2 == 0 ? face.b : face.a);
        }
    }
}

Rides::Result Rides::finish(bool toTheEnd) {
    const size_t entries = m_labels.size();
    if (const auto start = std::exchange(m_start, std::nullopt)) {
        const Segment point{start->second, start->second};
        spread(start->first, point, depthsOf(*m_mesh.driftOf(start->first), point, nullptr, {}), {});
    }
    const auto isHandover = [&](size_t place) {
        const NavMesh::Crossing crossing = m_labels[place].crossing;
        return place >= entries && !toTheEnd && m_mesh.driftOf(m_mesh.to(crossing)) &&
               m_mesh.coverOf(m_mesh.from(crossing)) != m_mesh.coverOf(m_mesh.to(crossing));
    };
    // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile
    for (size_t next = 0; next < m_queue.size(); ++next) {
        m_labels[m_queue[next]].isQueued = false;
        const Label label = m_labels[m_queue[next]];
        if (const int cell = m_mesh.to(label.crossing); m_mesh.driftOf(cell) && !isHandover(m_queue[next]))
            spread(cell, label.stretch.of(m_mesh.lineOf(label.crossing)), label.depths, m_mesh.wayOf(label.crossing));
    }
    Result result{.wedges = std::exchange(m_wedges, {})};
    for (size_t place = 0; place < m_labels.size(); ++place) {
        if (isHandover(place))
            result.handovers.push_back(m_labels[place]);
        else
            (place < entries ? result.entries : result.crossings).push_back(m_labels[place].crossing);
        m_labelOf[m_labels[place].crossing.code] = -1;
    }
    m_labels.clear();
    m_queue.clear();
    return result;
}

} // namespace kekkai
