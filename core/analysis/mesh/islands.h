#pragma once

#include "zones.h"

namespace kekkai {

/// Adds a closed outline of many edges as a few filled wedges, which are far quicker to cut round than its edges are.
/// It must be one that the player is never inside. Gives false for one that it cannot do so with: an outline that does
/// not wind once round its middle, or a ledge that is not like a wall all round.
bool addIsland(Zones& zones, std::span<const Obstacle> outline);

} // namespace kekkai
