#include "open_space.h"

namespace kekkai {

namespace {

/// The level in square cells, with a shut one on each side.
class Raster {
public:
    explicit Raster(const Level& level) {
        constexpr double mostCells = 1'000'000;
        const Vec2 size = level.header.bounds().size();
        m_side =
            std::max({8 * level.header.scale, std::sqrt(size.x * size.y / mostCells), (size.x + size.y) / mostCells});
        m_columns = static_cast<int>(std::ceil(size.x / m_side)) + 2;
        m_rows = static_cast<int>(std::ceil(size.y / m_side)) + 2;
        room.assign(static_cast<size_t>(m_columns) * m_rows, 0);
        for (int row = 1; row + 1 < m_rows; ++row)
            std::fill_n(room.begin() + std::ptrdiff_t{row} * m_columns + 1, m_columns - 2, roomy);
        m_bounds = level.header.bounds();
    }

    /// On its right side, where a tile's solid is.
    void shut(const Segment& edge) {
        const Vec2 inward = edge.arrow() * -0.01;
        const int steps = static_cast<int>(std::min(2 * length(edge.delta()) / m_side, 4.0 * (m_columns + m_rows))) + 1;
        for (int step = 0; step < steps; ++step)
            if (const Vec2 point = lerp(edge.a, edge.b, (step + 0.5) / steps) + inward; m_bounds.contains(point))
                room[static_cast<size_t>(point.y / m_side + 1) * m_columns +
                     static_cast<size_t>(point.x / m_side + 1)] = 0;
    }

    void measureRoom() {
        const int last = static_cast<int>(room.size()) - m_columns - 2;
        for (const int way : {1, -1})
            for (int cell = way > 0 ? m_columns + 1 : last; cell > m_columns && cell <= last; cell += way)
                for (const int step : {1, m_columns - 1, m_columns, m_columns + 1})
                    room[cell] = std::min<int>(room[cell], room[cell - way * step] + 1);
    }

    /// The cells that are joined to this one, which are then marked as seen.
    void flood(int first, std::vector<bool>& seen, std::vector<int>& cells) const {
        cells.assign(1, first);
        seen[first] = true;
        for (size_t next = 0; next < cells.size(); ++next)
            for (const int step : {-1, 1, -m_columns, m_columns})
                if (const int cell = cells[next] + step; room[cell] > 0 && !seen[cell]) {
                    seen[cell] = true;
                    cells.push_back(cell);
                }
    }

    Vec2 middleOf(int cell) const {
        const int row = cell / m_columns;
        return m_bounds.nearest(Vec2{cell % m_columns - 0.5, row - 0.5} * m_side);
    }

    std::vector<std::uint8_t> room; ///< How many cells away the nearest wall is, up to `roomy`.

private:
    static constexpr std::uint8_t roomy = 6;

    Box m_bounds;
    double m_side = 0;
    int m_columns = 0;
    int m_rows = 0;
};

} // namespace

Vec2 largestOpenSpace(const Level& level, const SolidGround& solids, Vec2 shift) {
    Raster raster(level);
    std::vector<Parts> floors;
    std::vector<Parts> blocks;
    for (const Actor& actor : level.actors) {
        const Parts parts = actor.parts();
        if (parts.look == Look::Tiles)
            floors.push_back(parts);
        if (!parts.traits.solid && !parts.traits.harmful)
            continue;
        for (const Segment& edge : parts.edges())
            raster.shut(edge);
        if (parts.form != Form::Hull)
            continue;
        blocks.push_back(parts);
        for (const Segment& side :
             TurnedBox{parts.hull.extent(), Rotation::degrees(parts.angle)}.sidesAbout(parts.centre))
            raster.shut(side);
    }
    raster.measureRoom();
    const auto hasFloor = [&](int cell) {
        return std::ranges::any_of(floors, [&](const Parts& floor) { return floor.hasTileAt(raster.middleOf(cell)); });
    };
    const auto isSolid = [&](Vec2 point) {
        return solids.contains(point - shift) ||
               std::ranges::any_of(blocks, [&](const Parts& block) { return block.restBounds().contains(point); });
    };

    std::vector<bool> seen(raster.room.size());
    std::vector<int> cells;
    std::vector<int> best;
    constexpr std::int64_t floorWorth = 1000;
    std::int64_t most = 0;
    for (int first = 0; first < std::ssize(seen); ++first) {
        if (seen[first] || raster.room[first] == 0)
            continue;
        raster.flood(first, seen, cells);
        if (std::ssize(cells) * (floorWorth + 1) <= most)
            continue;
        const std::int64_t worth = std::ssize(cells) + floorWorth * std::ranges::count_if(cells, hasFloor);
        if (worth > most && !isSolid(raster.middleOf(cells[cells.size() / 2]))) {
            most = worth;
            best.swap(cells);
        }
    }
    if (best.empty())
        return level.header.bounds().centre();
    Vec2 middle;
    for (const int cell : best)
        middle += raster.middleOf(cell) / static_cast<double>(best.size());
    int choice = best.front();
    std::tuple<bool, bool, int, double> merit{};
    for (const int cell : best)
        if (const std::tuple own{raster.room[cell] > 2, hasFloor(cell), int{raster.room[cell]},
                                 -lengthSquared(raster.middleOf(cell) - middle)};
            own > merit) {
            merit = own;
            choice = cell;
        }
    return {std::round(raster.middleOf(choice).x), std::round(raster.middleOf(choice).y)};
}

} // namespace kekkai
