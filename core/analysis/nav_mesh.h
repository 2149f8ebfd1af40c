#pragma once

#include "convex.h"
#include "progress.h"

#include <vector>

namespace kekkai {

/// A convex place where the player's centre cannot be, or where it can only go one way.
struct Zone {
    Planes planes;
    Box bounds;
    std::optional<Vec2> arrow;
};

/// The places where the player's centre can be, cut into convex cells, and the ways from cell to cell.
/// It is exact: there is no grid for a narrow passage to fall between.
class NavMesh {
public:
    struct Portal {
        int from = 0;
        int to = 0;
        Vec2 middle;
        int jump = -1; ///< For a way that leads elsewhere, its place among the arrivals.
    };

    /// Gives nothing if it is cancelled, or the level is too intricate. No cell is wider than `widestCell`.
    static std::optional<NavMesh> build(const Box& area, std::span<const Zone> zones, double widestCell,
                                        const Progress& progress);

    /// Adds a one-way jump from each of these cells, at a point in it, to `arrival`, which is in the cell `to`.
    void addJump(std::span<const std::pair<int, Vec2>> from, int to, Vec2 arrival);
    /// Call after the last of them.
    void sortPortals();
    Vec2 arrivalOf(const Portal& portal) const { return portal.jump < 0 ? portal.middle : m_arrivals[portal.jump]; }

    int cellCount() const { return static_cast<int>(m_cornerStarts.size()) - 1; }
    std::span<const Vec2> corners(int cell) const {
        return {m_corners.data() + m_cornerStarts[cell], m_corners.data() + m_cornerStarts[cell + 1]};
    }
    Convex shape(int cell) const;
    /// Ordered by `from`.
    const std::vector<Portal>& portals() const { return m_portals; }
    std::span<const Portal> exits(int cell) const {
        return {m_portals.data() + m_exitStarts[cell], m_portals.data() + m_exitStarts[cell + 1]};
    }
    std::optional<int> cellAt(Vec2 point) const;
    /// At least every cell that meets `area`.
    std::vector<int> cellsNear(const Box& area) const;

private:
    class Builder;
    /// A child is a place in `m_cuts`, or `solid`, or below that, a cell.
    struct Cut {
        HalfPlane plane;
        int inside = 0;
        int outside = 0;
    };
    static constexpr int solid = -1;
    /// From a cell to its child value, and back.
    static constexpr int leaf(int value) { return -2 - value; }

    std::vector<Cut> m_cuts;
    int m_root = solid;
    std::vector<Vec2> m_corners;
    std::vector<int> m_cornerStarts{0};
    std::vector<Portal> m_portals;
    std::vector<int> m_exitStarts;
    std::vector<Vec2> m_arrivals;
};

} // namespace kekkai
