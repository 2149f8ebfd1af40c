#pragma once

#include "tiled_objects.h"

namespace kekkai {

/// The field that a property of this name sets. Fields that the object's shape or name shows have no property.
const Field* fieldForProperty(const ActorType& type, const QString& name);

/// The actor that the object's shape and properties alone describe.
std::optional<Actor> plainActorFrom(const TiledObject& object, const TiledProjection& projection,
                                    ExportVersion version);

} // namespace kekkai
