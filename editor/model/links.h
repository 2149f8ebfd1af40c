#pragma once

#include "draft.h"

#include <functional>

namespace kekkai {

// Linked copies are groups that share a `link`. Their members answer to one another by their order in the level.

/// The number that makes it a linked copy, or 0.
int linkOf(const Actor& actor);

/// Passes what the draft has changed inside any linked copy on to the others. `tree` is the level's own. Gives how
/// many copies it had to leave out, since they do not have the same members.
int followLinks(const Level& level, const GroupTree& tree, Draft& draft, const std::function<ActorId()>& newId);

} // namespace kekkai
