#pragma once

#include "level.h"
#include "solid_ground.h"

namespace kekkai {

/// A roomy place in the largest space that the level's walls leave. Ground that has tiles counts for far more than the
/// void round it. `solids` are what its outlines enclose, once moved by `shift`.
Vec2 largestOpenSpace(const Level& level, const SolidGround& solids, Vec2 shift);

} // namespace kekkai
