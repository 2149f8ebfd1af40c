#pragma once

#include "commands.h"
#include "files.h"

namespace kekkai {

// The options that steer the import of a Tiled map.

inline const QStringList mapOptions{"layer", "class", "scale", "plain"};

/// A level, a pack or a map. Refuses options that name nothing in it.
Loaded<Opened> loadFor(const Arguments& arguments, const QString& path);
/// Brings a level up to date with its map, with any options on top of the choices that it remembers.
void reimportFor(const Arguments& arguments, Loaded<Opened>& loaded);
/// What each layer and class became, a line for each.
QByteArray listOfGuesses(const Opened& opened);

} // namespace kekkai
