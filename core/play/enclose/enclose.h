#pragma once

#include "world.h"

namespace kekkai {

/// How long play stays frozen after a stage is cleared.
constexpr int pauseAfterClear = 120;

extern const ModeDescription encloseMode;
} // namespace kekkai
