#pragma once

#include "world.h"

namespace kekkai {

/// Pixels a tick.
constexpr double walkingSpeed = 2;

void beginField(World& world);
/// `pressed` are the keys that went down on this tick.
Events tickField(World& world, Keys pressed);

} // namespace kekkai
