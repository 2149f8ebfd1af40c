#pragma once

#include "picking.h"
#include "tool.h"

namespace kekkai {

/// A transaction under the mouse. `update` previews it; the tool then finishes or abandons it on the document.
struct Drag {
    StepName label;
    std::function<void(const Pointer&)> update;
};

/// Moves the selection. The point of `grabbed` that is nearest to the press is the one that snaps.
Drag moveDrag(ToolContext& context, int grabbed, Vec2 pressedAt);
Drag rotateDrag(ToolContext& context, Vec2 pivot, Vec2 pressedAt);
/// `side` is -1, 0 or 1 on each axis, and tells which handle of `bounds` is held.
Drag scaleDrag(ToolContext& context, const Box& bounds, Vec2 side);
/// Moves the nodes, and unless Alt is held, every other wall end at their joints.
Drag nodeDrag(ToolContext& context, const NodeRefs& nodes, NodeRef grabbed);
/// Sets the field with this role (Radius, Angle, Velocity or Travel) from where the pointer is relative to `origin`.
Drag fieldDrag(ToolContext& context, int place, Role role, Vec2 origin);

} // namespace kekkai
