#pragma once

#include "building.h"
#include "pack.h"

namespace kekkai {

/// Short walls at random, about as dense as in a hand-drawn level whatever their number.
Level scatteredWalls(int count);
Level longDiagonals(int count);
/// All within one screen.
Level denseClump(int count);
Level onePolygon(int points);
/// Scattered walls in one corner of the largest level there can be, and a few far away.
Level nearlyEmptyWorld(int count);
/// Turning hexagrams and flying balls, so many of each, all on the game's screen.
Level crowdedScreen(int count);
/// 500 actors, 50 of them moving.
Level ordinaryLevel();

/// One of the built-in game's levels, pasted side by side so many times. Each copy has flags of its own.
Level repeatedLevel(int level, int copies);
/// That game's levels, so many times over.
Pack repeatedGame(int times);

} // namespace kekkai
