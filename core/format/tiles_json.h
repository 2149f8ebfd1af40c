#pragma once

#include "json.h"
#include "json_writer.h"
#include "value.h"

namespace kekkai {

// The values that come of a Tiled map, to and from JSON.

Tiles tilesFrom(Json value);
void write(JsonWriter& out, const Tiles& tiles);
/// Finishes a grid. Refuses one that could not be drawn, or not in a time that follows its size.
std::shared_ptr<const TileGrid> validated(TileGrid grid);

MapLink mapLinkFrom(Json value);
void write(JsonWriter& out, const MapLink& link);

} // namespace kekkai
