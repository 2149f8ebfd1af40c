#pragma once

#include "level_document.h"

namespace kekkai {

// Only actors on layers that are neither hidden nor locked can be picked.

/// The actors within `tolerance` of a point, likeliest first: edges before fills, and then front to back.
std::vector<int> actorsAt(const LevelDocument& document, Vec2 point, double tolerance);
Selection actorsTouching(const LevelDocument& document, const Box& band);

struct NodeRef {
    int place = 0;
    int node = 0;
    friend auto operator<=>(const NodeRef&, const NodeRef&) = default; // NOLINT(modernize-use-nullptr): misfires
};

/// Rising.
using NodeRefs = std::vector<NodeRef>;

Vec2 positionOf(const LevelDocument& document, NodeRef node);
NodeRefs nodesIn(const LevelDocument& document, const Box& area);
/// The nearest, and of those at one joint, one of a selected actor.
std::optional<NodeRef> nodeAt(const LevelDocument& document, Vec2 point, double tolerance);
/// The nodes, and every other that is at the same place as one of them.
NodeRefs withJoints(const LevelDocument& document, const NodeRefs& nodes);
Selection ownersOf(const NodeRefs& nodes);

Box boundsOf(const LevelDocument& document, const Selection& places);

} // namespace kekkai
