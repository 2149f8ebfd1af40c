#pragma once

#include "spatial_index.h"
#include "tiled_layout.h"

namespace kekkai {

struct Outline {
    std::vector<Vec2> points;
    bool closed = true; ///< The solid is then on the right of one who walks it.
};

/// The union of solid cells and polygons, as outlines with no inner edges. Solids that share only a corner stay apart.
class SolidGround {
public:
    SolidGround() = default;
    /// With none of these cells solid yet.
    SolidGround(CellLattice lattice, QSize cells);

    void addCell(int column, int row) { m_solid[indexOf(column, row)] = 1; }
    /// Either way round. One that is not closed has no inside, and only joins others end to end.
    void add(Outline shape);
    /// Throws a FileError if they would be past a level's limits. Nothing can be added afterwards.
    std::vector<Outline> outlines();
    /// Once the outlines are made.
    bool contains(Vec2 point) const;

private:
    struct Cover;

    size_t indexOf(int column, int row) const { return static_cast<size_t>(row) * m_size.width() + column; }
    bool isSolid(int column, int row) const {
        return column >= 0 && row >= 0 && column < m_size.width() && row < m_size.height() &&
               m_solid[indexOf(column, row)] != 0;
    }
    std::span<const Segment> edgesOf(int polygon) const {
        return std::span(m_edges).subspan(m_starts[polygon], m_starts[polygon + 1] - m_starts[polygon]);
    }
    std::vector<Segment> edgesOfCells() const;
    void gatherPolygons(const Box& area, Cover& cover) const;
    void gatherCells(const Box& area, Cover& cover) const;

    CellLattice m_lattice;
    QSize m_size{0, 0};
    std::vector<std::uint8_t> m_solid;
    std::vector<Segment> m_edges; ///< Of the polygons, one after another.
    std::vector<size_t> m_starts{0};
    std::vector<Footprint> m_footprints;
    SpatialIndex m_index;
    std::vector<Segment> m_lines;
};

} // namespace kekkai
