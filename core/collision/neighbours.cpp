#include "neighbours.h"

#include <bit>

namespace kekkai {

namespace {

constexpr double ticksOfLeeway = 8;
constexpr double mostLeeway = 24;
/// In a heap of bodies each is compared with only this many, so that the work stays in step with their number.
constexpr int mostCompared = 256;

} // namespace

void Neighbours::rebuild(const Terrain& terrain, std::span<const Body> bodies) {
    m_entries.clear();
    m_ranges.clear();
    m_fixed.clear();
    m_moving.clear();
    thread_local std::vector<int> found;
    for (const Body& body : bodies) {
        const double leeway = std::min(body.speed * ticksOfLeeway + 1, mostLeeway);
        const Box range = Box::around(body.at, body.outerRadius + leeway + stepReach(body));
        m_entries.push_back({body.at, leeway, static_cast<int>(m_fixed.size()), static_cast<int>(m_moving.size())});
        m_ranges.push_back(range);
        terrain.fixedIndex().query(range, found);
        for (const int i : found)
            if (!body.isStray() || terrain.fixed()[i].owner != Obstacle::border)
                m_fixed.push_back(i);
        terrain.movingIndex().query(range, found);
        for (const int i : found)
            m_moving.push_back(i);
    }
    m_entries.push_back({{}, 0, static_cast<int>(m_fixed.size()), static_cast<int>(m_moving.size())});
    findPairs(bodies);
    listPairs();
}

/// Enters the ranges in a wrapping grid one by one, pairing each with those already in its cells.
void Neighbours::findPairs(std::span<const Body> bodies) {
    double widths = 0;
    for (const Box& range : m_ranges)
        widths += range.size().x;
    const double cellsPerPixel = static_cast<double>(bodies.size()) / (2 * widths);
    const int bits = static_cast<int>(std::bit_width(bodies.size()) + 3) / 2;
    const int mask = (1 << bits) - 1;
    constexpr double origin = -1e7;
    const auto cell = [&](double position) { return static_cast<int>((position - origin) * cellsPerPixel); };

    m_heads.assign(size_t{1} << (2 * bits), -1);
    m_links.clear();
    m_pairs.clear();
    for (int place = 0; place < std::ssize(bodies); ++place) {
        if (bodies[place].isStray())
            continue;
        const Box& range = m_ranges[place];
        const int left = cell(range.low.x);
        const int top = cell(range.low.y);
        const int right = std::min(cell(range.high.x), left + mask);
        const int bottom = std::min(cell(range.high.y), top + mask);
        for (int row = top; row <= bottom; ++row) {
            for (int column = left; column <= right; ++column) {
                int& head = m_heads[((row & mask) << bits) | (column & mask)];
                int compared = 0;
                for (int link = head; link >= 0 && compared++ < mostCompared; link = m_links[link].next) {
                    const Box& other = m_ranges[m_links[link].body];
                    if (!other.meets(range))
                        continue;
                    // Of the cells that a pair shares, only the first reports it.
                    const Vec2 corner = other.clipped(range).low;
                    if (((cell(corner.x) ^ column) & mask) == 0 && ((cell(corner.y) ^ row) & mask) == 0)
                        m_pairs.emplace_back(m_links[link].body, place);
                }
                m_links.push_back({place, head});
                head = static_cast<int>(m_links.size()) - 1;
            }
        }
    }
}

void Neighbours::listPairs() {
    for (const auto& pair : m_pairs) {
        ++m_entries[pair.first].bodies;
        ++m_entries[pair.second].bodies;
    }
    int total = 0;
    for (Entry& entry : m_entries)
        entry.bodies = total += entry.bodies;
    m_bodies.resize(total);
    for (auto pair = m_pairs.rbegin(); pair != m_pairs.rend(); ++pair) {
        m_bodies[--m_entries[pair->first].bodies] = pair->second;
        m_bodies[--m_entries[pair->second].bodies] = pair->first;
    }
    for (size_t place = 0; place + 1 < m_entries.size(); ++place)
        if (m_entries[place + 1].bodies - m_entries[place].bodies > 1)
            std::sort(m_bodies.begin() + m_entries[place].bodies, m_bodies.begin() + m_entries[place + 1].bodies);
}

} // namespace kekkai
