#pragma once

#include "level_document.h"

namespace kekkai {

// Commands on whole walls.

/// Makes the selected walls ledges, or where they all are, flips them.
void makeOrFlipLedges(LevelDocument& document);
void makeOrdinaryWalls(LevelDocument& document);

/// Cuts each selected line in half, and breaks each selected polygon into lines.
void splitWalls(LevelDocument& document);
/// Joins selected walls that meet end to end, and are otherwise alike, into polygons.
void joinWalls(LevelDocument& document);
bool convertsToPolygon(const ActorType& type);
/// Turns each selected wall or fixed block into a polygon, and each star or hexagram into one for each of its loops.
void convertToPolygons(LevelDocument& document);

} // namespace kekkai
