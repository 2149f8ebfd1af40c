#pragma once

#include "ground.h"

namespace kekkai {

/// By area, whether a player that has just returned to that arrival might get there while still safe from harm.
std::vector<bool> safeAreasFrom(const Ground& ground, int home);

} // namespace kekkai
