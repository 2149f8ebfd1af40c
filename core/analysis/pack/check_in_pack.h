#pragma once

#include "check.h"
#include "routes.h"

namespace kekkai {

/// What a pack makes of one of its levels.
struct PlaceInPack {
    Start start;                   ///< With the fewest flags that it is come to with.
    FlagSet lasting;               ///< Sorted.
    std::vector<FlagSet> arrivals; ///< As in Routes, but never none.
    bool isWhole = true;

    static PlaceInPack of(const std::shared_ptr<const Pack>& pack, const Routes& routes, int level);
    friend bool operator==(const PlaceInPack&, const PlaceInPack&) = default;
};

/// With the fewest lasting flags that the player can come there with.
Start startInPack(const std::shared_ptr<const Pack>& pack, int level, int round = 0);

/// Checks it with each set of lasting flags that it can be begun with. What some of them bring in reach is not
/// unreachable, and whether a lasting flag is set and read is left to the pack's own check.
Report checkInPack(const ScenePtr& scene, const PlaceInPack& place, Progress& progress);

} // namespace kekkai
