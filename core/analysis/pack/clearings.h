#pragma once

#include "progress.h"
#include "world.h"

#include <set>

namespace kekkai {

/// Names, sorted.
using FlagSet = std::vector<std::string>;

/// One way to clear a level.
struct WayOut {
    std::optional<ActorId> goal;
    FlagSet flags; ///< Those of the watched ones that are then on.

    friend auto operator<=>(const WayOut&, const WayOut&) = default;
};

/// All that there are, however many lives are given up. Where the check cannot tell, it errs towards more.
/// `watched` are flags of the level's, sorted.
std::set<WayOut> clearingsOf(const ScenePtr& scene, const Start& start, const FlagSet& watched,
                             const Progress& progress);

} // namespace kekkai
