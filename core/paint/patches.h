#pragma once

#include "surface.h"

namespace kekkai {

/// A mosaic, cut into squares of whole pixels that a surface draws once and keeps.
class Patches {
public:
    static constexpr int side = 256;

    struct Tile {
        Cell cell;
        Box box; ///< On whole pixels, from the patch's corner.
    };
    /// The patches in a view. The first has its corner at `origin`, and they lie along `across` and `down`.
    struct Seen {
        int firstColumn = 0;
        int firstRow = 0;
        int columns = 0;
        int rows = 0;
        Vec2 origin = {};
        Vec2 across = {};
        Vec2 down = {};
    };

    explicit Patches(const Surface::Mosaic& mosaic);

    /// The surface's pixels for each of the grid's.
    Vec2 scale() const { return m_scale; }
    Seen seenIn(Vec2 view) const;
    /// Back to front. They last until the next call.
    std::span<const Tile> tilesOf(int column, int row);
    /// How a tile is drawn in a box, from a picture of which these are the facts. Nothing, if that lacks it.
    std::optional<Surface::Cutting> cuttingOf(Cell cell, const Box& box, const Surface::PictureFacts& facts) const;
    /// For a tile whose picture is missing.
    static Color standInFor(Cell cell);

private:
    Vec2 toPixels(Vec2 point) const;
    Vec2 toGrid(Vec2 pixel) const;
    /// Where a tile stands, from its foot.
    Box standOf(Cell cell) const;

    Surface::Mosaic m_mosaic;
    const TileGrid& m_grid;
    Vec2 m_scale;
    int m_swell = 1; ///< Where cells are smaller than pixels, one tile stands for so many each way.
    bool m_mayPile = false;
    std::vector<TileGrid::Placed> m_placed;
    std::vector<Tile> m_tiles;
};

} // namespace kekkai
