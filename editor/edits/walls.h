#pragma once

#include "tools/picking.h"
#include "transform.h"

namespace kekkai {

// Commands on walls and their nodes.

/// Makes the selected walls ledges, or where they all are, flips them.
void makeOrFlipLedges(Document& document);
void makeOrdinaryWalls(Document& document);

// A move that would leave an edge with no length is not made.
void moveNodes(Document& document, const NodeRefs& nodes, const Transform& how, Merge merge);
/// The transaction must be of all the owners of `nodes`.
void previewNodes(const Document& document, Transaction& transaction, const NodeRefs& nodes, const Transform& how);

/// Adds a node to a polygon, or cuts a line in two, at its point nearest to `nearby`. Gives the new node.
std::optional<NodeRef> splitAt(Document& document, int place, Vec2 nearby);
/// Where just two lines meet at a removed node, they become one. What is left with fewer than two nodes is deleted.
void removeNodes(Document& document, const NodeRefs& nodes);

/// Cuts each selected line in half, and breaks each selected polygon into lines.
void splitWalls(Document& document);
/// Joins selected walls that meet end to end, and are otherwise alike, into polygons.
void joinWalls(Document& document);
bool convertsToPolygon(const ActorType& type);
/// Turns each selected wall or fixed block into a polygon, and each star or hexagram into one for each of its loops.
void convertToPolygons(Document& document);

} // namespace kekkai
