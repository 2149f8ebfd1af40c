#pragma once

#include "level_document.h"

namespace kekkai {

// Only actors on layers that are neither hidden nor locked can be picked.

/// The actors within `tolerance` of a point, likeliest first: edges before fills, and then front to back.
/// Given a moment, they are also found where they are then.
std::vector<int> actorsAt(const LevelDocument& document, Vec2 point, double tolerance,
                          const std::optional<Moment>& moment = {});
/// The same, as a click takes them: a group in place of its members, unless the designer is inside it.
std::vector<int> unitsAt(const LevelDocument& document, Vec2 point, double tolerance,
                         const std::optional<Moment>& moment = {});
/// As a band takes them: only those in the group that the designer is inside.
Selection actorsTouching(const LevelDocument& document, const Box& band);

struct NodeRef {
    int place = 0;
    int node = 0;
    friend auto operator<=>(const NodeRef&, const NodeRef&) = default;
};

/// Rising.
using NodeRefs = std::vector<NodeRef>;

/// What a NodeRef counts: the nodes of its shape, and then the stops of its path.
std::vector<Vec2> nodesAndStopsOf(const Actor& actor);
Vec2 positionOf(const LevelDocument& document, NodeRef node);
NodeRefs nodesIn(const LevelDocument& document, const Box& area);
/// The nearest, and of those at one joint, one of a selected actor.
std::optional<NodeRef> nodeAt(const LevelDocument& document, Vec2 point, double tolerance);
/// The nodes, and every other that is at the same place as one of them. A stop is joined to nothing.
NodeRefs withJoints(const LevelDocument& document, const NodeRefs& nodes);
Selection ownersOf(const NodeRefs& nodes);

/// With the members of groups, and without their pivots.
Box boundsOf(const LevelDocument& document, std::span<const int> places);

} // namespace kekkai
