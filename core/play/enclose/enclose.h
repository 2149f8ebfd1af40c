#pragma once

#include "world.h"

namespace kekkai {

/// How long play stays frozen after a stage is cleared.
constexpr int pauseAfterClear = 120;

void beginEncloseStage(World& world);
/// `pressed` are the keys that went down on this tick.
Events tickEnclose(World& world, Keys pressed);

} // namespace kekkai
