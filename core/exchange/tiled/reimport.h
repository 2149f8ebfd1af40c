#pragma once

#include "change.h"

#include <functional>

namespace kekkai {

// A level follows its Tiled map. Whichever side has changed a field since the last import has its way, and where both
// have, the map does.

/// The source of a player that the import itself found a place for.
constexpr QStringView guessedStart = u"start";

/// What a link is to remember of an actor, as imported.
MapLink::Made recordOf(const Actor& actor, const QString& source);
/// Brings `level` up to date with `fresh`, a new import of its map, whose files it has taken in. Unless the
/// map `isWhole`, with all its tilesets and templates, nothing is removed.
Change reimporting(const Level& level, Level fresh, bool isWhole, const std::function<ActorId()>& newId);

} // namespace kekkai
