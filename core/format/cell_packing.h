#pragma once

#include "tile_grid.h"

#include <QByteArray>

#include <span>

namespace kekkai {

// Cells as Base64 of 32-bit little-endian numbers, which is how both Tiled and Kekkai store them.

/// Zlib reads gzip too.
enum class Compression { None, Zlib, Zstandard };

/// Refuses a grid that is past the limit, and gives its number of cells.
size_t cellCountOf(double columns, double rows);
[[noreturn]] void refuseDamagedCells();
[[noreturn]] void refuseCellCount(size_t expected, bool tooMany);
/// Refuses any that are damaged, or that are not just `count`. It never inflates more than those.
std::vector<Cell> unpackCells(const QByteArray& base64, Compression compression, size_t count);
QByteArray packCells(std::span<const Cell> cells, Compression compression);

} // namespace kekkai
