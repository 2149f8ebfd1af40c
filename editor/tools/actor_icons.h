#pragma once

#include "actor.h"

#include <QIcon>

namespace kekkai {

/// The actor as the game draws it.
QIcon iconOf(const ActorType& type);
/// The file with the tool's id as its name, or else the actor that it draws.
QIcon toolIcon(const char* id, const ActorType& type);

} // namespace kekkai
