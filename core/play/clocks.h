#pragma once

#include "world.h"

namespace kekkai {

// The clocks of actors whose motion stops and starts.

/// As a stage begins, or with the clocks of the level's last revision, as they carry over to this one.
void resetClocks(World& world, std::span<const Clock> earlier = {});
/// Begins a tick, once the conditions have been read: each clock runs or stops for the whole of it.
void setClocks(World& world);

} // namespace kekkai
