#pragma once

#include "clearings.h"
#include "pack.h"

#include <map>
#include <mutex>

namespace kekkai {

/// Where a player can get to in a pack, and with which lasting flags.
struct Routes {
    /// By level, each set that it can be begun with, of the flags that it has itself. The smallest come first. None for
    /// a level that is never reached.
    std::vector<std::vector<FlagSet>> arrivals;
    std::set<int> endings;
    std::set<int> deadEnds; ///< Levels that can be come to with no way on to any ending.
    bool isWhole = true;    ///< If not, there were too many sets to follow.
};

/// It remembers how each level can be cleared, for as long as that level lasts. Any thread may use it.
class RouteFinder {
public:
    Routes routesIn(const std::shared_ptr<const Pack>& pack, const Progress& progress);

private:
    struct Known {
        std::weak_ptr<const Level> level;
        FlagSet flags; ///< All that it has, sorted.
        FlagSet read;
        std::map<std::pair<FlagSet, FlagSet>, std::set<WayOut>> clearings = {}; ///< By the flags on, and those watched.
    };

    Known& knownOf(const std::shared_ptr<const Level>& level);

    std::mutex m_mutex;
    std::map<const Level*, Known> m_known;
};

} // namespace kekkai
