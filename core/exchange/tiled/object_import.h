#pragma once

#include "tiled_objects.h"

namespace kekkai {

/// The field that a property of this name sets. Fields that the object's shape or name shows have no property.
const Field* fieldForProperty(const ActorType& type, const QString& name);

/// Its outline in the level, or none for a point, a tile or words.
std::vector<Vec2> outlineInLevel(const TiledObject& object, const TiledProjection& projection);
/// The middle of a tile object's picture, or of a text's box.
Vec2 middleOf(const TiledObject& object, const TiledProjection& projection);
/// In another game's map, the type that the object's class names, if any.
const ActorType* actorTypeOf(const TiledObject& object);
/// A wall or a block of its shape, whatever its class.
std::optional<Actor> wallFrom(const TiledObject& object, const TiledProjection& projection);
/// An actor of the given type in its place, which keeps its class and all its properties as the designer's own.
Actor markerFrom(ActorData data, const TiledObject& object, const TiledProjection& projection);
/// The actor that the object's shape and properties alone describe.
std::optional<Actor> plainActorFrom(const TiledObject& object, const TiledProjection& projection,
                                    ExportVersion version);

} // namespace kekkai
