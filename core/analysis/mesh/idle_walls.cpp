#include "spatial_index.h"
#include "tolerances.h"
#include "zones.h"

namespace kekkai {

// A convex wall whose neighbours all share one point of it closes no ring that they do not close themselves.

namespace {

class Pruner {
public:
    Pruner(const Zones& zones, const Box& area, std::span<const Box> kept)
        : m_zones(zones), m_list(zones.list), m_isGone(m_list.size()), m_isHeld(m_list.size()), m_starts{0} {
        std::vector<Footprint> footprints;
        footprints.reserve(m_list.size());
        for (const Zone& zone : m_list)
            footprints.push_back(Footprint::of(zone.box));
        const SpatialIndex index(std::move(footprints));
        std::vector<int> found;
        for (const Box& box : kept) {
            index.query(box, found);
            for (const int zone : found)
                m_isHeld[zone] = true;
        }
        // A crowd is quicker to cut up than to thin out.
        constexpr size_t crowd = 12;
        constexpr double longest = 1024;
        int crowded = 0;
        for (int place = 0; place < std::ssize(m_list); ++place) {
            const Zone& zone = m_list[place];
            const bool isTried = zone.kind == Zone::Kind::Wall && !m_isHeld[place] &&
                                 area.grown(-jointTolerance).contains(zone.box) &&
                                 zone.box.size().x + zone.box.size().y < longest && crowded < 200 + place / 2;
            if (isTried)
                index.query(zone.box.grown(jointTolerance), found);
            crowded += isTried && found.size() > crowd ? 1 : 0;
            m_isHeld[place] = !isTried || found.size() > crowd;
            for (size_t i = 0; i < found.size() && !m_isHeld[place]; ++i)
                if (const int other = found[i]; other != place && meet(place, other))
                    m_neighbours.push_back(other);
            m_starts.push_back(m_neighbours.size());
        }
    }

    std::vector<bool> run() {
        std::vector<int> pending;
        for (int first = 0; first < std::ssize(m_list); ++first)
            for (pending.assign(1, first); !pending.empty();) {
                const int place = pending.back();
                pending.pop_back();
                if (m_isGone[place] || m_isHeld[place] || !isIdle(place))
                    continue;
                m_isGone[place] = true;
                for (const int other : neighboursOf(place))
                    if (other < first && !m_isGone[other])
                        pending.push_back(other);
            }
        return m_isGone;
    }

private:
    std::span<const int> neighboursOf(int place) const {
        return std::span(m_neighbours).subspan(m_starts[place], m_starts[place + 1] - m_starts[place]);
    }

    bool meet(int place, int other) const {
        if (other < place && !m_isHeld[other])
            return std::count(neighboursOf(other).begin(), neighboursOf(other).end(), place) > 0;
        return !areApart(m_list[place], m_list[other]) && !areApart(m_list[other], m_list[place]);
    }

    ConvexBuffer shapeOf(const Zone& zone) const {
        const auto corners = zone.box.corners();
        ConvexBuffer shape(corners.begin(), corners.end());
        for (const HalfPlane& plane : m_zones.planesOf(zone))
            clip(shape, plane);
        return shape;
    }

    /// By a slanting side of the first.
    bool areApart(const Zone& first, const Zone& second) const {
        if (first.planes == 0)
            return false;
        const ConvexBuffer shape = shapeOf(second);
        const auto planes = m_zones.planesOf(first);
        return std::ranges::any_of(planes, [&](const HalfPlane& plane) {
            return std::ranges::all_of(shape, [&](Vec2 corner) { return depthIn(plane, corner) < -jointTolerance; });
        });
    }

    bool isIdle(int place) const {
        SmallArray<int, 12> left;
        for (const int other : neighboursOf(place)) {
            if (m_list[other].kind != Zone::Kind::Wall)
                return false;
            if (!m_isGone[other])
                left.push_back(other);
        }
        if (left.size() < 2)
            return true;
        ConvexBuffer shared = shapeOf(m_list[place]);
        return std::ranges::all_of(left, [&](int other) { return m_zones.clipTo(shared, m_list[other]); });
    }

    const Zones& m_zones;
    const std::vector<Zone>& m_list;
    std::vector<bool> m_isGone;
    std::vector<bool> m_isHeld;
    std::vector<int> m_neighbours;
    std::vector<size_t> m_starts;
};

} // namespace

void dropIdleWalls(Zones& zones, const Box& area, std::span<const Box> kept) {
    const std::vector<bool> isGone = Pruner(zones, area, kept).run();
    size_t place = 0;
    std::vector<Zone> left;
    std::ranges::copy_if(zones.list, std::back_inserter(left), [&](const Zone&) { return !isGone[place++]; });
    zones.list = std::move(left);
}

} // namespace kekkai
