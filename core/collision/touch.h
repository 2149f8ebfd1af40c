#pragma once

#include "terrain.h"
#include "trace.h"

namespace kekkai {

/// Appends the places of the actors that the hull overlaps anywhere along `path`, with the walls moving as it goes.
void touchedAlong(const TerrainView& terrain, const Hull& hull, std::span<const Trace::Point> path,
                  std::vector<int>& actors);

} // namespace kekkai
