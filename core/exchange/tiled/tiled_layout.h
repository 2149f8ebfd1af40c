#pragma once

#include "tiled_map.h"

namespace kekkai {

// Where Tiled draws what is in a map.

/// Of its objects' coordinates.
struct TiledProjection {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin;
    /// Unless its tileset says otherwise, this point of a tile is at its position, in shares of its size.
    Vec2 tileAnchor{0, 1};

    bool isFlat() const { return xAxis == Vec2{1, 0} && yAxis == Vec2{0, 1}; }
    Vec2 direction(Vec2 vector) const { return xAxis * vector.x + yAxis * vector.y; }
};

TiledProjection projectionOf(const TiledMap& map, Vec2 offset = {});
Vec2 sizeOf(const TiledMap& map);

/// The cells of a part of a map, counted from its corner.
struct CellLattice {
    TileLayout layout;
    Vec2 origin;               ///< The foot of the first.
    std::vector<Vec2> outline; ///< Of a cell, from its foot, clockwise on screen.

    Vec2 footOf(int column, int row) const { return origin + layout.footOf(column, row); }
};

CellLattice latticeOf(const TiledMap& map, QPoint corner = {}, Vec2 offset = {});
/// The `rules.scale` at which a door of one tile is a little wider than the player, whichever way it faces.
double scaleFor(const TiledMap& map);

} // namespace kekkai
