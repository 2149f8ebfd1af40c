#pragma once

#include "actor.h"
#include "tiled_layout.h"
#include "tiled_map.h"

namespace kekkai {

// One actor as one Tiled object, and back.

/// Properties whose names begin with this are Kekkai's own notes, and not the user's.
constexpr QStringView ownPrefix = u"kekkai.";
/// The actor's type, where the object has the class that it came to Kekkai with.
constexpr QStringView typeProperty = u"kekkai.type";
/// Holds the actor as Kekkai writes it, where the object alone would not give it back.
constexpr QStringView exactProperty = u"kekkai.exact";
/// The level without its actors, as Kekkai writes it.
constexpr QStringView headerProperty = u"kekkai.level";
/// An actor's place in the level, where the order of the layers does not give it.
constexpr QStringView orderProperty = u"kekkai.order";
/// Goes before a user's property whose name would otherwise be read as a field's.
constexpr QStringView userPrefix = u"properties.";

/// The version of the level that Kekkai exported the map from. Nothing for a map from elsewhere.
using ExportVersion = std::optional<int>;

/// Nothing, where the object has no counterpart. The actor is not yet validated, and has no layer.
std::optional<Actor> actorFrom(const TiledObject& object, const TiledProjection& projection, ExportVersion version);
/// A picture is the one tile of a tileset of its own. The id is 0 unless it fits.
TiledObject objectFrom(const Actor& actor);
bool fitsTiled(ActorId id);

} // namespace kekkai
