#pragma once

#include "picking.h"
#include "tool.h"

namespace kekkai {

/// An edit under the mouse. The tool opens a transaction on `places`, in which `update` previews it.
struct Drag {
    StepName label;
    Selection places;
    std::function<void(Transaction&, const Pointer&)> update;
    std::function<void()> drop = {}; ///< In place of a commit, for one that previews nothing.
    std::function<void(Renderer&)> paint = {};
};

/// Moves the selection. The point of `grabbed` that is nearest to the press is the one that snaps.
Drag moveDrag(ToolContext& context, int grabbed, Vec2 pressedAt);
Drag rotateDrag(ToolContext& context, Vec2 pivot, Vec2 pressedAt);
/// Whether the selection is a picture or words, which scale in proportion unless Shift is held.
bool keepsProportions(const LevelDocument& document);
/// `side` is -1, 0 or 1 on each axis, and tells which handle of `bounds` is held.
Drag scaleDrag(ToolContext& context, const Box& bounds, Vec2 side);
/// Moves the nodes, and if joints are kept, every other wall end at theirs. Alt inverts that.
Drag nodeDrag(ToolContext& context, const NodeRefs& nodes, NodeRef grabbed);
// Each sets a field of one actor from where the pointer is.
Drag radiusDrag(ToolContext& context, int place);
Drag angleDrag(ToolContext& context, int place);
/// Moves a group's pivot, and leaves its members where they are.
Drag pivotDrag(ToolContext& context, int place);
/// The handle goes round the pivot, and stands as far round as one second's spin.
Drag spinDrag(ToolContext& context, int place);
Drag frontDrag(ToolContext& context, int place);
/// Moves a side or a corner of a box, along the box's own axes. `side` is as for scaling.
Drag sizeDrag(ToolContext& context, int place, Vec2 side);
Drag destinationDrag(ToolContext& context, int place);
/// For Role::Velocity or Role::Travel. The handle stands at `origin` plus the value times `scale`.
Drag motionDrag(ToolContext& context, int place, RoleOf<Vec2> role, Vec2 origin, double scale);
} // namespace kekkai
