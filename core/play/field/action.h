#pragma once

#include "world.h"

namespace kekkai {

constexpr double probeHalf = 16;

/// The action key going down: turns the page of an open message, or else probes ahead of the player.
Events act(World& world, FieldState& state);

} // namespace kekkai
