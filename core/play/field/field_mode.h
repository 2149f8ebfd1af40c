#pragma once

#include "world.h"

namespace kekkai {

/// Pixels a tick.
constexpr double walkingSpeed = 2;

extern const ModeDescription fieldMode;
} // namespace kekkai
