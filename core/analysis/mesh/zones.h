#pragma once

#include "convex.h"
#include "obstacle.h"

namespace kekkai {

/// A convex place where the player's centre is while the player overlaps something.
struct Zone {
    enum class Kind : std::uint8_t { Wall, Filled, Ledge, Mark };

    Box box;
    int firstPlane = 0; ///< Of those that cut the box down.
    int planes = 0;
    Kind kind = Kind::Wall;
    int id = 0; ///< A place among the ledges, or the caller's own number for a mark.
};

struct Ledge {
    Vec2 arrow;
    int actor = 0;
    bool isJostled = false; ///< Something that moves may push the player about in it.
};

class Zones {
public:
    /// `half` is the player's.
    explicit Zones(Vec2 half) : m_half(half) {}

    /// Round corners become straight sides: just inside the true shape, or with `outer`, just outside.
    void add(const Obstacle& obstacle, Zone::Kind kind, int id = 0, bool outer = false);
    /// Only the part that is in front of the line, or else behind it.
    void addHalf(const Obstacle& line, bool front, int mark);
    void addLedge(const Obstacle& line, bool isJostled);
    void addFilled(Convex shape);
    /// A circle has so many sides. It must divide by 8.
    void setSides(int sides) { m_sides = sides; }

    std::span<const HalfPlane> planesOf(const Zone& zone) const {
        return std::span(m_planes).subspan(zone.firstPlane, zone.planes);
    }
    /// Leaves the part of `shape` that is in the zone. Gives whether that has any area.
    bool clipTo(ConvexBuffer& shape, const Zone& zone) const;

    std::vector<Zone> list;
    std::vector<Ledge> ledges;

private:
    void addPlane(Vec2 outward, Vec2 centre, double extent);

    Vec2 m_half;
    int m_sides = 32;
    std::vector<HalfPlane> m_planes;
};

/// Removes walls that part nothing from anything, which in a large level is nearly all. No zone of another kind is
/// changed, nor what is joined to it, nor anything in `kept` or at the edge of `area`.
void dropIdleWalls(Zones& zones, const Box& area, std::span<const Box> kept);

} // namespace kekkai
