#include "patches.h"

#include "scenery.h"

namespace kekkai {

namespace {

/// The most tiles that are drawn over one another.
constexpr double deepestPile = 48;

Vec2 rounded(Vec2 point) {
    return {std::floor(point.x + 0.5), std::floor(point.y + 0.5)};
}

} // namespace

Patches::Patches(const Surface::Mosaic& mosaic) : m_mosaic(mosaic), m_grid(*mosaic.style->tiles) {
    const Vec2 natural = m_grid.bounds.size();
    if (natural.x * natural.y == 0)
        return;
    m_scale = {2 * std::abs(mosaic.half.x) / natural.x, 2 * std::abs(mosaic.half.y) / natural.y};
    const double cellArea = std::abs(cross(m_grid.layout.across, m_grid.layout.down));
    double largest = 0;
    for (const TileSheet& sheet : m_grid.sheets)
        largest = std::max(largest, sheet.drawnSize.x * sheet.drawnSize.y);
    m_swell = static_cast<int>(std::clamp(std::sqrt(2 / (cellArea * m_scale.x * m_scale.y)), 1.0, 1e6));
    m_mayPile = largest > deepestPile * cellArea;
}

Vec2 Patches::toPixels(Vec2 point) const {
    return {(point.x - m_grid.bounds.low.x) * m_scale.x, (point.y - m_grid.bounds.low.y) * m_scale.y};
}

Vec2 Patches::toGrid(Vec2 pixel) const {
    return m_grid.bounds.low + Vec2{pixel.x / m_scale.x, pixel.y / m_scale.y};
}

Box Patches::standOf(Cell cell) const {
    const TileSheet& sheet = m_grid.sheets[m_grid.sheetOf(cell)];
    const Vec2 size = m_grid.layout.standingSize(sheet.drawnSize, cell);
    const Vec2 corner = sheet.offset - Vec2{0, size.y};
    return {corner, corner + size * m_swell};
}

Patches::Seen Patches::seenIn(Vec2 view) const {
    const Vec2 size = absolute(m_mosaic.half) * 2;
    const Vec2 x = m_mosaic.turn({std::copysign(1.0, m_mosaic.half.x), 0});
    const Vec2 y = m_mosaic.turn({0, 1});
    const Vec2 corner = m_mosaic.centre - x * (size.x / 2) - y * (size.y / 2);
    Box seen;
    for (const Vec2 point : Box{{}, view}.corners())
        seen = seen.merged(Vec2{dot(point - corner, x), dot(point - corner, y)});
    seen = seen.grown(1).clipped({{}, size});
    if (seen.isEmpty() || m_scale == Vec2{})
        return {};
    // They are placed from one near the view, since a surface's own arithmetic may fail far from it.
    const int column = static_cast<int>(seen.low.x / side);
    const int row = static_cast<int>(seen.low.y / side);
    return {column,
            row,
            static_cast<int>(seen.high.x / side) - column + 1,
            static_cast<int>(seen.high.y / side) - row + 1,
            rounded(corner + (x * column + y * row) * side),
            x,
            y};
}

std::span<const Patches::Tile> Patches::tilesOf(int column, int row) {
    const Vec2 corner{1.0 * column * side, 1.0 * row * side};
    m_grid.gather({toGrid(corner - Vec2{3, 3}), toGrid(corner + Vec2{side + 1, side + 1})}, m_swell, m_placed);
    m_tiles.clear();
    // Huge tiles in tiny cells would take for ever. Those at the bottom of such a pile are left out.
    double covered = 0;
    for (auto tile = m_placed.rbegin(); tile != m_placed.rend() && covered < deepestPile * side * side; ++tile) {
        // Neighbours round their shared edge alike, which leaves no seam.
        const Box stand = standOf(tile->cell).moved(tile->foot);
        const Box box{rounded(toPixels(stand.low)) - corner, rounded(toPixels(stand.high)) - corner};
        m_tiles.push_back({tile->cell, box});
        if (const Box seen = box.clipped({{}, {side, side}}); m_mayPile && !seen.isEmpty())
            covered += seen.size().x * seen.size().y;
    }
    std::ranges::reverse(m_tiles);
    return m_tiles;
}

std::optional<Surface::Cutting> Patches::cuttingOf(Cell cell, const Box& box,
                                                   const Surface::PictureFacts& facts) const {
    const int sheet = m_grid.sheetOf(cell);
    const Box part = m_grid.sheets[sheet].partOf(static_cast<int>(cell.number() - m_grid.firstNumbers[sheet]));
    if (part.low.x >= facts.size.x || part.low.y >= facts.size.y)
        return std::nullopt;
    const Vec2 down = m_grid.layout.flip({0, 1}, cell);
    const double mirror = std::copysign(1.0, cross(m_grid.layout.flip({1, 0}, cell), down));
    const Vec2 half = m_grid.layout.standingSize(box.size(), cell) / 2;
    const Scaling scaling = m_mosaic.style->scaling;
    return Surface::Cutting{m_mosaic.style->sheets[sheet],
                            box.centre(),
                            {half.x * mirror, half.y},
                            {.cos = down.y, .sin = -down.x},
                            scaling != Scaling::Smooth && (isCrisp(scaling, facts) || part.size().x <= 32),
                            sharesOf(part, facts.size)};
}

Color Patches::standInFor(Cell cell) {
    constexpr std::array<Color, 8> hues{0x61aa61, 0x61aa9a, 0x6181aa, 0x7961aa, 0xaa61a2, 0xaa6169, 0xaa9161, 0x8aaa61};
    return 0x40000000 | hues[cell.number() % hues.size()];
}

} // namespace kekkai
