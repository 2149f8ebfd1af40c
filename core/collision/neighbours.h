#pragma once

#include "body.h"
#include "terrain.h"

namespace kekkai {

/// For each body, all that it could meet in the next few ticks. It is only a cache, so a copy starts empty.
class Neighbours {
public:
    Neighbours() = default;
    Neighbours(const Neighbours& /*other*/) {}
    Neighbours(Neighbours&&) noexcept = default;
    Neighbours& operator=(const Neighbours& other) {
        if (this != &other)
            forget();
        return *this;
    }
    Neighbours& operator=(Neighbours&&) noexcept = default;
    ~Neighbours() = default;

    /// Call when the terrain changes, or bodies come or go.
    void forget() { m_entries.clear(); }
    bool isForgotten() const { return m_entries.empty(); }
    /// Whether the lists of this body hold for one more step from where it is.
    bool covers(int place, const Body& body) const {
        const Entry& entry = m_entries[place];
        const Vec2 strayed = absolute(body.at - entry.anchor);
        return std::max(strayed.x, strayed.y) <= entry.leeway;
    }
    void rebuild(const Terrain& terrain, std::span<const Body> bodies);

    // Each list rises, so that the order of work does not depend on when the cache was built.
    std::span<const int> fixed(int place) const { return slice(m_fixed, place, &Entry::fixed); }
    std::span<const int> moving(int place) const { return slice(m_moving, place, &Entry::moving); }
    std::span<const int> bodies(int place) const { return slice(m_bodies, place, &Entry::bodies); }

    /// How far a body's centre can get in one step, with a ledge's carry.
    static double stepReach(const Body& body) { return 2 * body.speed + lookAhead; }

private:
    struct Entry {
        Vec2 anchor;
        double leeway = 0;
        int fixed = 0;
        int moving = 0;
        int bodies = 0;
    };
    struct Link {
        int body = 0;
        int next = 0;
    };

    std::span<const int> slice(const std::vector<int>& all, int place, int Entry::*start) const {
        return {all.data() + m_entries[place].*start, all.data() + m_entries[place + 1].*start};
    }
    void findPairs(std::span<const Body> bodies);
    void listPairs();

    std::vector<Entry> m_entries;
    std::vector<int> m_fixed;
    std::vector<int> m_moving;
    std::vector<int> m_bodies;
    std::vector<Box> m_ranges;
    std::vector<int> m_heads;
    std::vector<Link> m_links;
    std::vector<std::pair<int, int>> m_pairs;
};

} // namespace kekkai
