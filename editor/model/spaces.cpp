#include "spaces.h"

#include "curves.h"
#include "overlap.h"
#include "transform.h"

#include <deque>

namespace kekkai {

namespace {

/// Walls this near to each other meet.
constexpr double reach = 10 * jointTolerance;
constexpr size_t mostIslands = 1000;

/// Positive for a loop that runs clockwise on screen.
double areaOf(std::span<const Vec2> loop) {
    double twice = 0;
    for (size_t i = 2; i < loop.size(); ++i)
        twice += cross(loop[i - 1] - loop[0], loop[i] - loop[0]);
    return twice / 2;
}

Vec2 leftEndOf(const Segment& edge) {
    return edge.a.x <= edge.b.x ? edge.a : edge.b;
}

/// Without the corners that are none, and the walls that it goes along and comes straight back from.
std::vector<Vec2> cornersOf(const std::vector<Vec2>& loop) {
    const auto isIdle = [](Vec2 a, Vec2 b, Vec2 c) {
        return distance(a, c) < reach || std::abs(cross(b - a, unit(c - a))) < jointTolerance;
    };
    std::deque<Vec2> corners;
    for (const Vec2 point : loop) {
        while (corners.size() > 1 && isIdle(corners[corners.size() - 2], corners.back(), point))
            corners.pop_back();
        if (corners.empty() || distance(corners.back(), point) >= reach)
            corners.push_back(tidy(point));
    }
    while (corners.size() > 2) {
        if (isIdle(corners[corners.size() - 2], corners.back(), corners.front()))
            corners.pop_back();
        else if (isIdle(corners.back(), corners.front(), corners[1]))
            corners.pop_front();
        else
            break;
    }
    return {corners.begin(), corners.end()};
}

void cutOut(std::vector<Vec2>& outline, const std::vector<Vec2>& island) {
    const auto nearest = std::ranges::min_element(
        outline, [&](Vec2 a, Vec2 b) { return distance(a, island[0]) < distance(b, island[0]); });
    std::vector<Vec2> detour = island;
    detour.insert(detour.end(), {island[0], *nearest});
    outline.insert(nearest + 1, detour.begin(), detour.end());
}

} // namespace

Spaces::Spaces(const LevelDocument& document) : m_level(document.level().header.bounds()) {
    const auto add = [&](std::span<const Segment> edges) {
        std::ranges::copy_if(edges, std::back_inserter(m_edges),
                             [](const Segment& edge) { return length(edge.delta()) > 2 * reach; });
    };
    add(joined(m_level.corners(), true));
    const std::vector<bool> hidden = document.layersIn(document.view.layers.hidden);
    for (const Parts& parts : document.parts()) {
        if (!parts.traits.solid || parts.traits.talks || parts.motion.moves() || hidden[parts.layer])
            continue;
        add(parts.edges());
        if (parts.form == Form::Hull && parts.hull.radius == 0)
            add(parts.turnedBox().sidesAbout(parts.centre));
        for (int side = 0; parts.form == Form::Hull && parts.hull.radius > 0 && side < sidesOfCircle; ++side) {
            const auto corner = [&](int i) {
                return parts.centre + Rotation::degrees(360.0 * i / sidesOfCircle)({parts.hull.radius, 0});
            };
            add(std::array{Segment{corner(side), corner(side + 1)}});
        }
    }
    std::vector<Footprint> footprints;
    footprints.reserve(m_edges.size());
    for (const Segment& edge : m_edges)
        footprints.push_back({edge});
    m_index = SpatialIndex(std::move(footprints));
}

/// Gives the far end of that wall. Turning back is the last choice.
std::optional<Vec2> Spaces::sharpestRightTurn(Vec2 at, Vec2 heading, std::vector<bool>& met) const {
    thread_local std::vector<int> found;
    m_index.query(Box::around(at, reach), found);
    std::optional<Vec2> best;
    double sharpest = -infinity;
    for (const int edge : found) {
        if (distance(m_edges[edge], at) > reach)
            continue;
        met[edge] = true;
        for (const Segment way : {m_edges[edge], Segment{m_edges[edge].b, m_edges[edge].a}}) {
            const double turn = headingOf({dot(heading, way.delta()), cross(heading, way.delta())});
            const double rank = std::abs(turn) > 180 - 1e-3 ? -180 : turn;
            if (dot(way.b - at, unit(way.delta())) > 2 * reach && rank > sharpest) {
                sharpest = rank;
                best = way.b;
            }
        }
    }
    return best;
}

Vec2 Spaces::nextJunction(const Segment& way) const {
    thread_local std::vector<int> found;
    m_index.query(way.bounds().grown(reach), found);
    Vec2 next = way.b;
    const auto offer = [&](Vec2 point) {
        if (const double gap = distance(way.a, point); gap > 2 * reach && gap < distance(way.a, next))
            next = point;
    };
    for (const int edge : found) {
        const Segment& other = m_edges[edge];
        for (const Vec2 end : {other.a, other.b})
            if (distance(way, end) <= reach)
                offer(way.nearest(end));
        if (const auto at = distance(other, way.a) > reach ? crossing(way, other) : std::nullopt)
            offer(*at);
    }
    return next;
}

Spaces::Loop Spaces::trace(Vec2 from, Vec2 heading, std::vector<bool>& met) const {
    Loop loop;
    // The first step may begin in the middle of a wall, so the walk ends as it repeats the second.
    for (const size_t most = 64 * m_edges.size(); loop.size() < most;) {
        const auto end = sharpestRightTurn(from, heading, met);
        if (!end)
            break;
        heading = unit(*end - from);
        const Vec2 next = nextJunction({from, *end});
        if (loop.size() > 2 && distance(from, loop[1]) < reach && distance(next, loop[2]) < reach)
            return {loop.begin() + 1, loop.end()};
        loop.push_back(std::exchange(from, next));
    }
    return {};
}

std::optional<Vec2> Spaces::firstWallLeftOf(Vec2 point) const {
    const Segment ray{point, {m_level.low.x - 1, point.y}};
    std::vector<int> found;
    m_index.query(ray.bounds(), found);
    std::optional<Vec2> first;
    for (const int edge : found)
        if (const auto at = crossing(ray, m_edges[edge]); at && (!first || at->x > first->x))
            first = at;
    return first;
}

/// The leftmost end of any walls that hang together is on their outside.
std::vector<Spaces::Loop> Spaces::islandsIn(const Loop& outline, std::vector<bool>& met,
                                            std::vector<Loop> known) const {
    const std::vector<Segment> rim = joined(outline, true);
    Box bounds;
    for (const Vec2 corner : outline)
        bounds = bounds.merged(corner);
    std::vector<int> found;
    m_index.query(bounds, found);
    std::ranges::sort(found, [&](int a, int b) { return leftEndOf(m_edges[a]).x < leftEndOf(m_edges[b]).x; });
    std::vector<Segment> shores;
    const auto note = [&](const Loop& island) {
        const std::vector<Segment> shore = joined(island, true);
        shores.insert(shores.end(), shore.begin(), shore.end());
    };
    std::ranges::for_each(known, note);
    for (const int edge : found) {
        if (met[edge] || known.size() == mostIslands || !encloses(rim, m_edges[edge].middle()) ||
            encloses(shores, m_edges[edge].middle()))
            continue;
        if (const Loop island = cornersOf(trace(leftEndOf(m_edges[edge]), {1, 0}, met)); areaOf(island) < -reach)
            note(known.emplace_back(island));
    }
    return known;
}

std::optional<std::vector<Vec2>> Spaces::outlineAround(Vec2 point) const {
    if (!m_level.grown(-reach).contains(point))
        return std::nullopt;
    std::vector<bool> met(m_edges.size());
    std::vector<Loop> islands;
    while (const auto wall = firstWallLeftOf(point)) {
        const Loop whole = trace(*wall, {-1, 0}, met);
        Loop loop = cornersOf(whole);
        if (whole.empty())
            break;
        if (areaOf(loop) > reach) {
            for (const Loop& island : islandsIn(loop, met, islands))
                cutOut(loop, island);
            return loop;
        }
        // That was an island, so the search goes on from its far side.
        if (areaOf(loop) < -reach)
            islands.push_back(loop);
        point = *std::ranges::min_element(whole, [](Vec2 a, Vec2 b) { return a.x < b.x; }) - Vec2{2 * reach, 0};
    }
    return std::nullopt;
}

} // namespace kekkai
