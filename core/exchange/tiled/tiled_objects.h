#pragma once

#include "actor.h"
#include "tiled_map.h"

namespace kekkai {

// One actor as one Tiled object, and back.

/// Where Tiled draws a map's coordinates.
struct TiledProjection {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin;
    /// Unless its tileset says otherwise, this point of a tile is at its position, in shares of its size.
    Vec2 tileAnchor{0, 1};

    bool isFlat() const { return xAxis == Vec2{1, 0} && yAxis == Vec2{0, 1}; }
    Vec2 direction(Vec2 vector) const { return xAxis * vector.x + yAxis * vector.y; }
};

/// Properties whose names begin with this are Kekkai's own notes, and not the user's.
constexpr QStringView ownPrefix = u"kekkai.";
/// Goes before a user's property whose name would otherwise be read as a field's.
constexpr QStringView userPrefix = u"properties.";

/// The version of the level that Kekkai exported the map from. Nothing for a map from elsewhere.
using ExportVersion = std::optional<int>;

/// Nothing, where the object has no counterpart. The actor is not yet validated, and has no layer.
std::optional<Actor> actorFrom(const TiledObject& object, const TiledProjection& projection, ExportVersion version);
TiledObject objectFrom(const Actor& actor);

} // namespace kekkai
