#pragma once

#include "drift.h"
#include "progress.h"

namespace kekkai {

/// The places where the player's centre can be, cut into convex cells, each wholly in or out of every mark.
/// It is exact: there is no grid for a narrow passage to fall between.
class NavMesh {
public:
    /// Where two cells meet. The first is on the right of its line.
    struct Border {
        Segment line;
        std::array<int, 2> cells{};
    };

    /// One way over a border.
    struct Crossing {
        int code = 0;

        int border() const { return code / 2; }
        Crossing back() const { return {code ^ 1}; }
    };

    static constexpr int noCell = -1;

    /// Gives nothing if it is cancelled, or the level is too intricate.
    static std::optional<NavMesh> build(const Box& area, const Zones& zones, const Progress& progress);

    int cellCount() const { return static_cast<int>(m_cells.size()) - 1; }
    Convex corners(int cell) const {
        return {m_corners.data() + m_cells[cell].firstCorner, m_corners.data() + m_cells[cell + 1].firstCorner};
    }
    /// Cells that are in the same marks have the same cover. That of no marks is 0.
    int coverOf(int cell) const { return m_cells[cell].cover; }
    /// Rising.
    std::span<const int> marksIn(int cover) const { return m_covers[cover]; }
    /// Null outside ledges.
    const Drift* driftOf(int cell) const { return m_cells[cell].drift < 0 ? nullptr : &m_drifts[m_cells[cell].drift]; }

    int crossingCount() const { return static_cast<int>(m_exits.size()); }
    std::span<const Crossing> exits(int cell) const {
        return {m_exits.data() + m_cells[cell].firstExit, m_exits.data() + m_cells[cell + 1].firstExit};
    }
    const Segment& lineOf(Crossing crossing) const { return m_borders[crossing.border()].line; }
    int from(Crossing crossing) const { return m_borders[crossing.border()].cells[crossing.code % 2]; }
    int to(Crossing crossing) const { return from(crossing.back()); }
    /// A unit vector, at right angles to its line.
    Vec2 wayOf(Crossing crossing) const { return lineOf(crossing).arrow() * (crossing.code % 2 == 0 ? 1 : -1); }

    int cellAt(Vec2 point) const;
    /// At least every cell that meets `area`.
    std::vector<int> cellsNear(const Box& area) const;
    /// Calls `visit(cell, stretch)` for each part of the line in turn, with `noCell` for walls, while it gives true.
    template <class Visit>
    bool walk(const Segment& line, Visit visit) const {
        return m_area.contains(line.bounds()) ? walk(m_root, line, {}, visit) : walkPastEdge(line, visit);
    }

private:
    class Builder;

    struct Cell {
        int firstCorner = 0;
        int firstExit = 0;
        int cover = 0;
        int drift = -1;
    };

    /// A child is a place in `m_cuts`, or below 0, `leaf` of a cell.
    struct Cut {
        HalfPlane plane;
        int inside = 0;
        int outside = 0;
    };

    /// From a cell to its child value, and back. It keeps `noCell`.
    static constexpr int leaf(int value) { return -2 - value; }

    template <class Visit>
    bool walkPastEdge(const Segment& line, Visit& visit) const {
        Stretch inside;
        for (const HalfPlane& side : sidesOf(m_area))
            inside.clip(line, side);
        if (inside.isEmpty())
            return visit(noCell, Stretch{});
        return (inside.low == 0 || visit(noCell, Stretch{0, inside.low})) && walk(m_root, line, inside, visit) &&
               (inside.high == 1 || visit(noCell, Stretch{inside.high, 1}));
    }

    template <class Visit>
    bool walk(int node, const Segment& line, Stretch part, Visit& visit) const {
        while (node >= 0) {
            const Cut& cut = m_cuts[node];
            const double first = depthIn(cut.plane, lerp(line.a, line.b, part.low));
            const double last = depthIn(cut.plane, lerp(line.a, line.b, part.high));
            if ((first < 0) != (last < 0)) {
                const double split = part.low + (part.high - part.low) * first / (first - last);
                if (!walk(first < 0 ? cut.outside : cut.inside, line, {part.low, split}, visit))
                    return false;
                part.low = split;
            }
            node = last < 0 ? cut.outside : cut.inside;
        }
        return visit(leaf(node), part);
    }

    Box m_area;
    std::vector<Cut> m_cuts;
    int m_root = noCell;
    std::vector<Cell> m_cells; ///< And one more, to end the last.
    std::vector<Vec2> m_corners;
    std::vector<Border> m_borders;
    std::vector<Crossing> m_exits;
    std::vector<std::vector<int>> m_covers{{}};
    std::vector<Drift> m_drifts;
};

} // namespace kekkai
