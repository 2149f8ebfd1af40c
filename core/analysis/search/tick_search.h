#pragma once

#include "draft_run.h"
#include "solver.h"

#include <functional>

namespace kekkai {

/// What a search with the real tick is after.
struct Quest {
    enum class Standing { Going, Done, Spoilt };

    std::function<Standing(const World& world, Events events)> judge;
    /// Pixels still to go from there, if it is worth going on from.
    std::function<std::optional<double>(const World& world, Vec2 at)> distanceLeft;
    /// Keys that end the quest from there by the action key, if any do.
    std::function<std::vector<Keys>(const World& world)> finish = {};
    double enough = -infinity; ///< It may stop once so little is left.
    bool triesActions = false; ///< And tells apart all that the flags and the gems can be.
};

/// How one search looks about.
struct Effort {
    int ticksHeld = 4;
    double grain = 4;      ///< Places nearer than this count as one.
    double haste = 0.4;    ///< The weight of time spent, against distance left.
    double boredom = 2;    ///< Pixels added for each time that a neighbourhood has been tried.
    bool tellsTime = true; ///< The same place at another time is another state.
    size_t mostNodes = 1000;
};

enum class Found { Nothing, NothingLeft, Progress, Done };

/// Best-first search over short holds of the keys, from the run's snapshots since a tick. If it finds anything, the
/// run is left there.
Found searchOn(DraftRun& run, std::int64_t since, const Quest& quest, const Effort& effort, Random& random,
               Budget& budget);
/// Whether some keys keep the player from a miss for a moment.
bool canSurvive(const World& world);
/// Whether anything in it moves, or counts down.
bool isRestless(const World& world);

} // namespace kekkai
