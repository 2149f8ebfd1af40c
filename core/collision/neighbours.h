#pragma once

#include "body.h"
#include "pairs.h"
#include "terrain.h"

namespace kekkai {

/// For each body, all that it could meet in the next few ticks.
class Neighbours {
public:
    /// Whether a heap of bodies has made it leave some out. Only then does a run depend on when it was built.
    bool isPartial() const { return m_partial; }

    /// Call when the terrain changes, or bodies come or go.
    void forget() { m_entries.clear(); }
    bool isForgotten() const { return m_entries.empty(); }
    /// Whether the lists of this body hold for one more step from where it is.
    bool covers(int place, const Body& body) const {
        const Entry& entry = m_entries[place];
        const Vec2 strayed = absolute(body.at - entry.anchor);
        return std::max(strayed.x, strayed.y) <= entry.leeway;
    }
    void rebuild(const TerrainView& terrain, std::span<const Body> bodies);

    /// Whether the body is known to meet no wall and no other body on this tick.
    bool isCoasting(int place) const { return m_entries[place].coasting > 0; }
    /// Uses up one tick of that.
    void coast(int place) { --m_entries[place].coasting; }
    /// Call after a body has done anything but fly straight on.
    void disturb(const TerrainView& terrain, std::span<const Body> bodies, int place);

    std::span<const int> moving(int place) const { return slice(m_moving, place, &Entry::moving); }
    /// Appends what the body's next step could meet, in an order that does not depend on when the lists were built.
    /// Gives whether flying straight on meets none of it, and works out for how many more ticks that will hold.
    bool gather(const TerrainView& terrain, std::span<const Body> bodies, int place, double time,
                std::vector<Obstacle>& out);

private:
    struct Entry {
        Vec2 anchor;
        double leeway = 0;
        int fixed = 0;
        int moving = 0;
        int bodies = 0;
        int coasting = 0;
    };
    std::span<const int> slice(const std::vector<int>& all, int place, int Entry::* start) const {
        return {all.data() + m_entries[place].*start, all.data() + m_entries[place + 1].*start};
    }
    void listPairs(std::span<const Pair> pairs);

    bool m_partial = false;
    std::vector<Entry> m_entries;
    std::vector<int> m_fixed;
    std::vector<int> m_moving;
    std::vector<int> m_bodies;
};

/// Neighbours are only a cache, so a copy starts empty, which keeps snapshots small. Partial ones are copied.
struct NeighbourCache : Neighbours {
    NeighbourCache() = default;
    // NOLINTNEXTLINE(bugprone-copy-constructor-init): not copying is the point.
    NeighbourCache(const NeighbourCache& other) : Neighbours() { *this = other; }
    NeighbourCache(NeighbourCache&&) noexcept = default;
    NeighbourCache& operator=(NeighbourCache&&) noexcept = default;
    NeighbourCache& operator=(const NeighbourCache& other) {
        if (other.isPartial())
            Neighbours::operator=(other);
        else
            forget();
        return *this;
    }
    ~NeighbourCache() = default;
};

} // namespace kekkai
