#pragma once

#include "parts.h"
#include "terrain.h"

namespace kekkai {

/// A level's flags by number, and what depends on them. Actors with the same `when` share one condition, so a flag
/// costs no more to flip for ten thousand walls than for one.
struct Circuit {
    struct Condition {
        std::vector<TermOf<int>> terms;
        bool hasSolids = false;
    };

    Circuit() = default;
    explicit Circuit(std::span<const Parts> parts);

    std::vector<std::string> flags; ///< Sorted.
                                    /// For each flag, its number among those that more than scenery uses, or -1.
    std::vector<int> playNumbers;
    std::vector<Condition> conditions;
    size_t playConditions = 0;    ///< They come first. Only scenery has the rest.
    std::vector<int> conditionOf; ///< As in a Presence.

    /// The actors whose motion has a clock of its own, by rising id.
    struct Clocked {
        int actor = 0;
        int condition = -1; ///< For it to run.
    };
    std::vector<Clocked> clocked;

    std::optional<int> find(std::string_view flag) const;
    /// Of a flag that it has.
    int numberOf(std::string_view flag) const {
        return static_cast<int>(std::lower_bound(flags.begin(), flags.end(), flag) - flags.begin());
    }
    /// For each condition, whether it holds with these flags on.
    std::vector<bool> holding(const std::vector<bool>& on) const;
};

} // namespace kekkai
