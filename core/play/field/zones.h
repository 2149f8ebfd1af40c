#pragma once

#include "world.h"

namespace kekkai {

// Zones and portals, which act as the player comes to overlap them.

/// For a player that was put where it is: a portal there waits until it has been left, and a zone is yet to act.
void noteArrival(World& world, FieldState& state);
/// Ends a tick in which the player touched what its effects list: zones join those that act, a portal carries the
/// player, and the flags change.
Events endFieldTick(World& world, FieldState& state, std::vector<int> acting);

} // namespace kekkai
