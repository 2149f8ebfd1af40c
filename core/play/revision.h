#pragma once

#include "world.h"

namespace kekkai {

/// Carries a run over to a new revision of its level. Edited walls appear rather than sweep, and the movers that they
/// overlap are moved clear as at the start. A new mode, or a new lattice, begins the stage again.
void revise(World& world, ScenePtr scene);

} // namespace kekkai
