#pragma once

#include "level_document.h"

namespace kekkai {

// Commands that set actors moving. Several actors, or one that cannot move so alone, become a group for it.

/// Gives the selection a path through these points of the level. One that had a path, or flew, keeps its speed.
void setPath(LevelDocument& document, std::span<const Vec2> stops, bool loops, double gridStep);
/// Where that path would begin.
Vec2 pathOriginOfSelection(const LevelDocument& document, double gridStep);
void setSpinning(LevelDocument& document, double gridStep);
/// Takes away paths, spins and velocities.
void stopSelection(LevelDocument& document);

/// Along its path, in pixels a second, without waits. 0 if it has none.
double travelSpeedOf(const Actor& actor);
void setTravelSpeed(Actor& actor, double speed);

} // namespace kekkai
