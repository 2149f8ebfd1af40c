#pragma once

#include "level.h"
#include "tiled_map.h"

namespace kekkai {

/// What has no counterpart is counted and named in the warnings.
Loaded<Level> levelFrom(const TiledMap& map);
/// One object for each actor. Importing it again gives the same level.
TiledMap tiledMapOf(const Level& level);

} // namespace kekkai
