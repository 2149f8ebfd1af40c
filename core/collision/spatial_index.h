#pragma once

#include "shapes.h"

#include <cstdint>
#include <vector>

namespace kekkai {

/// What an item covers: a line, or the whole box that has the line as its diagonal.
struct Footprint {
    Segment diagonal;
    bool filled = false;

    static Footprint of(const Box& box) { return {{box.low, box.high}, true}; }
    bool meets(const Box& area) const { return filled ? diagonal.bounds().meets(area) : diagonal.meets(area); }
};

/// Finds the items in an area. It never changes once built, so threads may share it.
///
/// It is a stack of uniform grids. Each item goes in the finest one where it covers few cells, and a line is entered
/// only along its length. The grids wrap round, so memory follows the number of items and not the size of the world.
class SpatialIndex {
public:
    SpatialIndex() = default;
    explicit SpatialIndex(std::vector<Footprint> items);

    /// Replaces `found` by the indices, rising, of the items that meet `area`.
    void query(const Box& area, std::vector<int>& found) const;

private:
    struct Grid {
        double cellsPerPixel = 0;
        Box bounds;
        int columnBits = 0;
        int rowBits = 0;
        std::vector<std::uint32_t> starts;
        std::vector<int> entries;

        int column(double x) const { return static_cast<int>((x - bounds.low.x) * cellsPerPixel); }
        int row(double y) const { return static_cast<int>((y - bounds.low.y) * cellsPerPixel); }
        int slot(int column, int row) const {
            return ((row & ((1 << rowBits) - 1)) << columnBits) | (column & ((1 << columnBits) - 1));
        }
        template <class Visit>
        void forEachSlot(const Footprint& item, Visit visit) const;
    };

    Grid gridOf(const std::vector<int>& members, double cellSize) const;

    bool meets(int item, const Box& area) const { return m_bounds[item].meets(area) && m_items[item].meets(area); }

    std::vector<Footprint> m_items;
    std::vector<Box> m_bounds;
    std::vector<Grid> m_grids;
};

} // namespace kekkai
