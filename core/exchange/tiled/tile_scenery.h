#pragma once

#include "actor.h"
#include "tiled_map.h"

#include <functional>

namespace kekkai {

// Tile and image layers as actors.

/// Gives the path that the level is to have for a picture.
using NameImage = std::function<QString(const TiledImage&)>;

/// How a map draws a tile. In a collection, it is a sheet of one.
TileSheet sheetOf(const TiledMap& map, const TiledTile& tile);
/// Nothing, if none of its tiles has a picture. Its sheets come in the order of their first use.
std::optional<Actor> tilesFrom(const TiledMap& map, const TiledLayer& layer, const NameImage& name);
/// `size` is the picture's. One that repeats is tiled over `area`.
Actor pictureFrom(const TiledLayer& layer, const QString& file, Vec2 size, const Box& area);

} // namespace kekkai
