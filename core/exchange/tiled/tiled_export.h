#pragma once

#include "level.h"
#include "tiled_map.h"

namespace kekkai {

/// An object for each actor, or for a grid of tiles, a layer. Importing it again gives the same level.
TiledMap tiledMapOf(const Level& level);
/// How many tiles of this size an export has.
Vec2 tilesFor(const Header& header, Vec2 tileSize);
/// The actor that a tile layer was exported from, with the tiles and the place that `found` has from that layer now.
Actor exportedTilesFrom(const TiledProperty& note, const Actor& found, const TiledLayer& layer);

} // namespace kekkai
