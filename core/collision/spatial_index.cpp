#include "spatial_index.h"

#include "sorting.h"

#include <array>
#include <bit>
#include <numeric>
#include <ranges>

namespace kekkai {

namespace {

constexpr double finestCell = 128;
constexpr int gridCount = 10;
/// Up to this many items are quicker to scan than to look up.
constexpr size_t fewItems = 8;

double cellsCovered(const Footprint& item, double cellSize) {
    const Vec2 cells = absolute(item.diagonal.delta()) / cellSize;
    return item.filled ? (cells.x + 1) * (cells.y + 1) : cells.x + cells.y + 1;
}

} // namespace

template <class Visit>
void SpatialIndex::Grid::forEachSlot(const Footprint& item, Visit visit) const {
    const Box box = item.diagonal.bounds();
    const int firstRow = row(box.low.y);
    const int lastRow = row(box.high.y);
    const bool slanted = !item.filled && lastRow > firstRow && column(box.high.x) > column(box.low.x);
    for (int r = firstRow; r <= lastRow; ++r) {
        double left = box.low.x;
        double right = box.high.x;
        if (slanted) {
            const Segment& line = item.diagonal;
            const auto xAt = [&](double y) { return line.a.x + line.delta().x * ((y - line.a.y) / line.delta().y); };
            const double top = xAt(bounds.low.y + r / cellsPerPixel - safetyMargin);
            const double bottom = xAt(bounds.low.y + (r + 1) / cellsPerPixel + safetyMargin);
            left = std::clamp(std::min(top, bottom) - safetyMargin, box.low.x, box.high.x);
            right = std::clamp(std::max(top, bottom) + safetyMargin, box.low.x, box.high.x);
        }
        for (int c = column(left), last = column(right); c <= last; ++c)
            visit(slot(c, r));
    }
}

SpatialIndex::SpatialIndex(std::vector<Footprint> items) : m_items(std::move(items)) {
    m_bounds.reserve(m_items.size());
    for (const Footprint& item : m_items)
        m_bounds.push_back(item.diagonal.bounds());
    if (m_items.size() <= fewItems)
        return;
    const double cellsEach = std::clamp(2e6 / static_cast<double>(m_items.size()), 8.0, 512.0);
    std::array<std::vector<int>, gridCount> members;
    for (int i = 0; i < std::ssize(m_items); ++i) {
        int level = 0;
        while (level + 1 < gridCount && cellsCovered(m_items[i], finestCell * (1 << 2 * level)) > cellsEach)
            ++level;
        members[level].push_back(i);
    }
    for (int level = 0; level < gridCount; ++level)
        if (!members[level].empty())
            m_grids.push_back(gridOf(members[level], finestCell * (1 << 2 * level)));
}

SpatialIndex::Grid SpatialIndex::gridOf(const std::vector<int>& members, double cellSize) const {
    Grid grid;
    grid.cellsPerPixel = 1 / cellSize;
    double covered = 0;
    for (const int i : members) {
        grid.bounds = grid.bounds.merged(m_items[i].diagonal.bounds());
        covered += cellsCovered(m_items[i], cellSize);
    }
    grid.columnBits = static_cast<int>(std::bit_width(static_cast<unsigned>(grid.column(grid.bounds.high.x))));
    grid.rowBits = static_cast<int>(std::bit_width(static_cast<unsigned>(grid.row(grid.bounds.high.y))));
    while (std::ldexp(1.0, grid.columnBits + grid.rowBits) > 4 * covered + 256)
        --(grid.columnBits > grid.rowBits ? grid.columnBits : grid.rowBits);

    grid.starts.assign((size_t{1} << (grid.columnBits + grid.rowBits)) + 1, 0);
    for (const int i : members)
        grid.forEachSlot(m_items[i], [&](int slot) { ++grid.starts[slot]; });
    std::partial_sum(grid.starts.begin(), grid.starts.end(), grid.starts.begin());
    grid.entries.resize(grid.starts.back());
    for (const auto item : std::views::reverse(members))
        grid.forEachSlot(m_items[item], [&](int slot) { grid.entries[--grid.starts[slot]] = item; });
    return grid;
}

void SpatialIndex::query(const Box& area, std::vector<int>& found) const {
    found.clear();
    if (m_items.empty())
        return;
    if (m_grids.empty() || cellsCovered(Footprint::of(area), finestCell) > static_cast<double>(m_items.size())) {
        for (int i = 0; i < std::ssize(m_items); ++i)
            if (meets(i, area))
                found.push_back(i);
        return;
    }
    for (const Grid& grid : m_grids) {
        const Box inside = area.clipped(grid.bounds);
        if (inside.isEmpty())
            continue;
        grid.forEachSlot(Footprint::of(inside), [&](int slot) {
            for (std::uint32_t entry = grid.starts[slot]; entry < grid.starts[slot + 1]; ++entry)
                if (meets(grid.entries[entry], area))
                    found.push_back(grid.entries[entry]);
        });
    }
    if (found.size() > 1) {
        sortAll(found);
        dropRepeats(found);
    }
}

} // namespace kekkai
