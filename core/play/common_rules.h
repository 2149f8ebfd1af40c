#pragma once

#include "world.h"

namespace kekkai {

// What the two modes share.

constexpr int gemPoints = 100;
constexpr int safeTicksOnReturn = 60;

/// Puts the clock, the flags, the collectibles and the bodies as they are when a stage begins.
void resetStage(World& world);
/// Where a mover put at `at` starts: inside the border and clear of the walls as they stand at `time`.
Vec2 placed(const Rules& rules, const TerrainView& solids, const Hull& hull, Vec2 at, double time);
inline Vec2 placed(const World& world, const Hull& hull, Vec2 at) {
    return placed(world.scene->rules, world.solids(), hull, at, world.time());
}
/// An actor's body as it starts.
Body bodyOf(const World& world, int actor);

void flash(World& world, Effects::Flash::Kind kind, Vec2 at, double radius = 0);
/// Takes a gem or a key, and adds it to those that act, unless it is already taken.
Events take(World& world, int actor, std::vector<int>& acting);
/// Whether a wall or a block, but not an NPC, crosses the line.
bool blocksSight(const Scene& scene, const Obstacle& obstacle, const Segment& sight);
bool isWallAcross(const World& world, const Segment& sight);
Events miss(World& world, int pauseTicks);

enum class Respawn { Waiting, Returns, GameOver };
/// Counts down one tick of the pause after a miss.
Respawn waitOutMiss(World& world);

} // namespace kekkai
