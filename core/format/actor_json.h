#pragma once

#include "json_fields.h"

namespace kekkai {

const ActorType* actorTypeNamed(std::string_view key);

struct ActorRecord {
    Actor actor;
    std::optional<QString> layer; ///< A name, which only the level can turn into `actor.layer`.
};

/// Refuses an actor that is not valid.
ActorRecord readActor(Json object, UnknownKeys& unknown);
/// On one line. An actor on the first of `layers` does not name it.
void writeActor(JsonWriter& out, const Actor& actor, const QStringList& layers);

} // namespace kekkai
