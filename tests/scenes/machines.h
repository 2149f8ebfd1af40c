#pragma once

#include "building.h"

namespace kekkai {

/// Gives an actor a random path, spin or both, within `span` px and of any kind. Its clock may read "a" or "b".
void moveAtRandom(Actor& actor, double span, Random& random);
/// Puts the last `members` actors in a nest of `depth` groups that move so, with their pivots near `centre`.
void nestAtRandom(Level& level, int members, int depth, Vec2 centre, Random& random);
/// Speeds up or slows all that moves by a script, until the bound on the fastest is just under `speed` px/s.
void paceTo(Level& level, double speed);
/// Zones round `centre` that flip the flags "a" and "b" for ever, while the player is there.
void addFlippers(Level& level, Vec2 centre, Random& random);

} // namespace kekkai
