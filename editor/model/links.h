#pragma once

#include "draft.h"

#include <functional>

namespace kekkai {

// Linked copies are groups that share a `link`. Their members answer to one another by their order in the level.

/// The number that makes it a linked copy, or 0.
int linkOf(const Actor& actor);

struct Following {
    int leftOut = 0;       ///< Copies that do not have the same members.
    bool disagree = false; ///< Two copies gained different members, so the change cannot be made.
};
/// Passes what the draft has changed inside any linked copy on to the others. `tree` is the level's own.
Following followLinks(const Level& level, const GroupTree& tree, Draft& draft, const std::function<ActorId()>& newId);
} // namespace kekkai
