#pragma once

#include "world.h"

namespace kekkai {

bool isEnemy(const World& world, const Body& body);
void spawnEnemies(World& world, EncloseState& state);
/// Follows each body along this tick's path and bursts those that the rules burst. Gives whether one caused a miss.
bool resolveHits(World& world, const Lattice& lattice);
/// Removes the spawned enemies that have left, without a burst.
void dropDeparted(World& world);
/// Removes every enemy, and puts the designer's back where they start.
void resetEnemies(World& world);

} // namespace kekkai
