#include "tile_grid.h"

#include "rotation.h"
#include "sorting.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace kekkai {

Box TileSheet::partOf(int tile) const {
    const int row = tile / columns;
    const Vec2 low = corner + Vec2{(tile % columns) * (tileSize.x + spacing), row * (tileSize.y + spacing)};
    return {low, low + tileSize};
}

Vec2 TileLayout::flip(Vec2 point, Cell cell) const {
    if (cell.has(Cell::transposed) && !hexagonal)
        point = {point.y, point.x};
    point = {cell.has(Cell::flippedAcross) ? -point.x : point.x, cell.has(Cell::flippedDown) ? -point.y : point.y};
    if (!hexagonal)
        return point;
    return Rotation::degrees((cell.has(Cell::transposed) ? 60 : 0) + (cell.has(Cell::thirdOfATurn) ? 120 : 0))(point);
}

void TileGrid::finish() {
    key = 0;
    const auto mix = [this](std::uint64_t word) { key = std::rotl(key ^ word, 27) * 0x9e3779b97f4a7c15; };
    const auto mixAll = [&](std::initializer_list<Vec2> pairs) {
        for (const Vec2 pair : pairs)
            for (const double number : {pair.x, pair.y})
                mix(std::bit_cast<std::uint64_t>(number + 0.0));
    };
    std::uint32_t flags = 0;
    for (const Cell cell : cells) {
        mix(cell.bits);
        flags |= cell.bits;
    }
    mixAll({{1.0 * columns, 1.0 * static_cast<int>(layout.order) + (layout.hexagonal ? 8 : 0)},
            layout.across,
            layout.down,
            layout.oddColumns,
            layout.oddRows});

    const bool anyTurns = Cell{flags}.has(Cell::transposed | Cell::thirdOfATurn);
    firstNumbers = {1};
    reach = {{}, {}};
    for (const TileSheet& sheet : sheets) {
        mixAll({sheet.tileSize,
                {1.0 * sheet.columns, 1.0 * sheet.count},
                sheet.corner,
                {sheet.spacing, 0},
                sheet.drawnSize,
                sheet.offset});
        firstNumbers.push_back(firstNumbers.back() + sheet.count);
        const Vec2 size = sheet.drawnSize;
        reach = reach.merged(Box::between({}, {size.x, -size.y}).moved(sheet.offset));
        if (anyTurns)
            reach = reach.merged((layout.hexagonal ? Box::around({size.x / 2, -size.y / 2}, std::ceil(length(size) / 2))
                                                   : Box::between({}, {size.y, -size.x}))
                                     .moved(sheet.offset));
    }
    bounds = {};
    for (const int column : {0, 1, columns - 2, columns - 1})
        for (const int row : {0, 1, rows - 2, rows - 1})
            bounds = bounds.merged(
                reach.moved(layout.footOf(std::clamp(column, 0, columns - 1), std::clamp(row, 0, rows - 1))));
}

int TileGrid::sheetOf(Cell cell) const {
    return static_cast<int>(std::upper_bound(firstNumbers.begin(), firstNumbers.end(), cell.number()) -
                            firstNumbers.begin()) -
           1;
}

void TileGrid::gather(const Box& area, int stride, std::vector<Placed>& tiles) const {
    tiles.clear();
    const Box feet{area.low - reach.high, area.high - reach.low};
    Box span;
    for (const Vec2 corner : feet.grown(absolute(layout.oddColumns) + absolute(layout.oddRows)).corners())
        span = span.merged(layout.cellsTo(corner));
    span = span.clipped({{}, {columns - 1.0, rows - 1.0}});
    if (span.isEmpty())
        return;
    const auto stepsOf = [stride](double place) { return static_cast<int>(place) / stride; };
    const bool leftwards = layout.order == TileOrder::LeftDown || layout.order == TileOrder::LeftUp;
    const bool upwards = layout.order == TileOrder::RightUp || layout.order == TileOrder::LeftUp;
    const int left = stepsOf(span.low.x);
    const int right = stepsOf(span.high.x);
    const int top = stepsOf(span.low.y);
    const int bottom = stepsOf(span.high.y);
    for (int y = top; y <= bottom; ++y) {
        const int row = stride * (upwards ? top + bottom - y : y);
        for (int x = left; x <= right; ++x) {
            const int column = stride * (leftwards ? left + right - x : x);
            const Cell cell = cells[static_cast<size_t>(row) * columns + column];
            if (cell.number() != 0 && feet.contains(layout.footOf(column, row)))
                tiles.push_back({cell, layout.footOf(column, row)});
        }
    }
    if (layout.order == TileOrder::Depth)
        sortAll(tiles, [](const Placed& a, const Placed& b) {
            return std::tie(a.foot.y, a.foot.x) < std::tie(b.foot.y, b.foot.x);
        });
}

bool TileGrid::hasTileAt(Vec2 point) const {
    const Vec2 half = (absolute(layout.across) + absolute(layout.down)) / 2;
    const Vec2 place = layout.cellsTo(point - Vec2{half.x, -half.y}) + Vec2{0.5, 0.5};
    return place.x >= 0 && place.y >= 0 && place.x < columns && place.y < rows &&
           cells[static_cast<size_t>(place.y) * columns + static_cast<size_t>(place.x)].number() != 0;
}

} // namespace kekkai
