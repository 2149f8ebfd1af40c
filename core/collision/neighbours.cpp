#include "neighbours.h"

#include "sorting.h"

#include <ranges>

namespace kekkai {

namespace {

constexpr double ticksOfLeeway = 16;
constexpr double mostLeeway = 36;
/// Inside a moving wall's envelope, its edges are looked for this far beyond the next step.
constexpr double edgeLookout = 16;
/// A speed to divide by in place of none.
constexpr double crawl = safetyMargin;

} // namespace

void Neighbours::rebuild(const TerrainView& terrain, std::span<const Body> bodies) {
    struct Scratch {
        std::vector<int> found;
        std::vector<Box> ranges;
        std::vector<Pair> pairs;
    };
    thread_local Scratch shared;
    Scratch& scratch = shared;
    scratch.ranges.clear();
    m_entries.clear();
    m_fixed.clear();
    m_moving.clear();
    for (const Body& body : bodies) {
        const double leeway = std::min(body.speed * ticksOfLeeway + 1, mostLeeway);
        const Box range = Box::around(body.at, body.outerRadius + leeway + terrain.longestStep(body.speed) + lookAhead);
        m_entries.push_back({body.at, leeway, static_cast<int>(m_fixed.size()), static_cast<int>(m_moving.size())});
        scratch.ranges.push_back(body.isSpawned() ? Box{} : range);
        terrain.queryFixed(range, scratch.found);
        for (const int i : scratch.found)
            if (!body.isSpawned() || terrain.fixed()[i].owner != Owner::border())
                m_fixed.push_back(i);
        terrain.queryMoving(range, scratch.found);
        for (const int i : scratch.found)
            m_moving.push_back(i);
    }
    m_entries.push_back({{}, 0, static_cast<int>(m_fixed.size()), static_cast<int>(m_moving.size())});
    m_partial = !findPairs(scratch.ranges, scratch.pairs);
    listPairs(scratch.pairs);
}

void Neighbours::disturb(const TerrainView& terrain, std::span<const Body> bodies, int place) {
    const Body& body = bodies[place];
    m_entries[place].coasting = 0;
    // Whichever way it goes from here, it needs this long to get to each of the others.
    for (const int i : slice(m_bodies, place, &Entry::bodies)) {
        const double gap = distance(bodies[i].at, body.at) - body.outerRadius - bodies[i].outerRadius - lookAhead;
        const double ticks = gap / (terrain.longestStep(body.speed) + bodies[i].speed + crawl);
        m_entries[i].coasting = static_cast<int>(std::min<double>(m_entries[i].coasting, std::max(ticks, 0.0)));
    }
}

bool Neighbours::gather(const TerrainView& terrain, std::span<const Body> bodies, int place, double time,
                        std::vector<Obstacle>& out) {
    const Body& body = bodies[place];
    const double touch = body.outerRadius + lookAhead;
    const double step = terrain.longestStep(body.speed);

    const double ticksPerPixel = 1 / (body.speed + crawl);
    double freeTicks = ticksOfLeeway + 1;
    for (const int i : slice(m_fixed, place, &Entry::fixed)) {
        const Obstacle& obstacle = terrain.fixed()[i];
        const double side = obstacle.sideOf(body.at);
        const double across = std::abs(side) - touch - obstacle.hull.half.x;
        const double approach = -std::copysign(1.0, side) * dot(body.velocity, obstacle.arrow);

        const double gap = obstacle.line.bounds().grown(obstacle.extent()).gapTo(body.at) - touch;
        if (std::max(gap, across) <= step)
            out.push_back(obstacle);
        freeTicks = std::min(freeTicks, std::max(gap * ticksPerPixel, across / std::max(approach, crawl)));
    }
    for (const int i : moving(place)) {
        const MovingWall& wall = terrain.moving()[i];
        if (const double gap = wall.gapToEnvelope(body.at) - touch; gap > step) {
            freeTicks = std::min(freeTicks, gap * ticksPerPixel);
            continue;
        }
        const size_t first = out.size();
        double gap = step + edgeLookout;
        terrain.gatherMoving(i, body.at, touch + gap, time, out);
        for (const Obstacle& edge : std::span(out).subspan(first))
            gap = std::min(gap, distance(edge.line, body.at) - touch - edge.hull.outerRadius());
        freeTicks = std::min(freeTicks, gap / (body.speed + wall.topSpeed() + crawl));
    }
    for (const int i : slice(m_bodies, place, &Entry::bodies)) {
        const Body& other = bodies[i];
        const Vec2 apart = other.at - body.at;
        const Vec2 drift = other.velocity - body.velocity;
        const double reach = touch + step + other.outerRadius;
        const double outside = lengthSquared(apart) - reach * reach;
        const double closing = -dot(apart, drift);
        if (outside <= 0) {
            if (!other.gone)
                out.push_back(Obstacle::mover(other.at, other.hull, Owner::ofBody(i)));
            freeTicks = 0;
        } else if (closing * std::abs(closing) > lengthSquared(drift) * outside) {
            // They are on course to come within reach, and not before this.
            freeTicks = std::min(freeTicks, 1 + outside / (2 * closing));
        }
    }
    m_entries[place].coasting = static_cast<int>(std::max(freeTicks - 1, 0.0));
    return freeTicks >= 1;
}

void Neighbours::listPairs(std::span<const Pair> pairs) {
    for (const Pair& pair : pairs) {
        ++m_entries[pair.first].bodies;
        ++m_entries[pair.second].bodies;
    }
    int total = 0;
    for (Entry& entry : m_entries) {
        total += entry.bodies;
        entry.bodies = total;
    }
    m_bodies.resize(total);
    for (const auto& [first, second] : std::views::reverse(pairs)) {
        m_bodies[--m_entries[first].bodies] = second;
        m_bodies[--m_entries[second].bodies] = first;
    }
    for (size_t place = 0; place + 1 < m_entries.size(); ++place)
        if (m_entries[place + 1].bodies - m_entries[place].bodies > 1)
            sortRange(m_bodies.begin() + m_entries[place].bodies, m_bodies.begin() + m_entries[place + 1].bodies);
}

} // namespace kekkai
