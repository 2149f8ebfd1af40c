#pragma once

#include "picking.h"
#include "transform.h"

namespace kekkai {

// Commands on the nodes of walls, and on the stops of paths.

// A move that would leave an edge with no length is not made.
void moveNodes(LevelDocument& document, const NodeRefs& nodes, const Transform& how, Merge merge);
/// The transaction must be of all the owners of `nodes`.
void previewNodes(const LevelDocument& document, Transaction& transaction, const NodeRefs& nodes, const Transform& how);

/// Adds a node to a polygon or a path, or cuts a line in two, at its point nearest to `nearby`. Gives the new node.
std::optional<NodeRef> splitAt(LevelDocument& document, int place, Vec2 nearby);
/// Where just two lines meet at a removed node, they become one. What is left with fewer than two nodes is deleted.
void removeNodes(LevelDocument& document, const NodeRefs& nodes);

} // namespace kekkai
