#pragma once

#include "shapes.h"

#include <cstdint>
#include <string>
#include <vector>

namespace kekkai {

/// One cell of a grid: a tile's number from 1, or 0 for none, and in the top four bits, how it is flipped.
struct Cell {
    static constexpr std::uint32_t flippedAcross = 1U << 31;
    static constexpr std::uint32_t flippedDown = 1U << 30;
    static constexpr std::uint32_t transposed = 1U << 29; ///< Before the other two. On hexagons, a sixth of a turn.
    static constexpr std::uint32_t thirdOfATurn = 1U << 28;
    static constexpr std::uint32_t numberBits = thirdOfATurn - 1;

    std::uint32_t bits = 0;

    std::uint32_t number() const { return bits & numberBits; }
    bool has(std::uint32_t flag) const { return (bits & flag) != 0; }
    Cell renumbered(std::uint32_t number) const { return {(bits & ~numberBits) | number}; }
    friend bool operator==(Cell, Cell) = default;
};

/// Tiles of one size, in rows in one picture. Lengths are the picture's pixels.
struct TileSheet {
    Vec2 tileSize;
    int columns = 1;
    int count = 1;
    Vec2 corner; ///< Of the first tile.
    double spacing = 0;
    Vec2 drawnSize; ///< These two are the grid's.
    Vec2 offset;

    Box partOf(int tile) const;
    friend bool operator==(const TileSheet&, const TileSheet&) = default;
};

/// Depth draws from the top of the screen down.
enum class TileOrder : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp, Depth };

/// Where the cells of a grid lie. A cell's foot is where the bottom left corner of its tile goes.
struct TileLayout {
    Vec2 across;
    Vec2 down;
    Vec2 oddColumns; ///< These two are added to every other foot.
    Vec2 oddRows;
    TileOrder order = TileOrder::RightDown;
    bool hexagonal = false;

    Vec2 footOf(int column, int row) const {
        return across * column + down * row + oddColumns * (column & 1) + oddRows * (row & 1);
    }
    /// From a point to columns and rows, leaving out the shifts of odd ones.
    Vec2 cellsTo(Vec2 point) const { return Vec2{cross(point, down), cross(across, point)} / cross(across, down); }
    /// Where a flip takes a point of a tile, from the tile's middle.
    Vec2 flip(Vec2 point, Cell cell) const;
    /// The size that such a tile stands in.
    Vec2 standingSize(Vec2 size, Cell cell) const {
        return cell.has(Cell::transposed) && !hexagonal ? Vec2{size.y, size.x} : size;
    }
    friend bool operator==(const TileLayout&, const TileLayout&) = default;
};

/// A layer of tiles. Its sheets number them one after another. Once finished it never changes, and is shared.
struct TileGrid {
    struct Placed {
        Cell cell;
        Vec2 foot;
    };

    int columns = 0;
    int rows = 0;
    TileLayout layout;
    std::vector<TileSheet> sheets;
    std::vector<Cell> cells; ///< Row by row.

    // These follow from the rest.
    std::vector<std::uint32_t> firstNumbers; ///< Of each sheet, and then one past the last tile.
    Box reach;                               ///< Of any tile, from its foot.
    Box bounds;
    std::uint64_t key = 0; ///< The same for the same content, in every release.

    void finish();
    int sheetOf(Cell cell) const;
    /// The tiles that may show in `area`, back to front, of every `stride`th row and column.
    void gather(const Box& area, int stride, std::vector<Placed>& tiles) const;
    /// Whether the cell under a point has a tile. On staggered rows it may be out by half a cell.
    bool hasTileAt(Vec2 point) const;
};

} // namespace kekkai
