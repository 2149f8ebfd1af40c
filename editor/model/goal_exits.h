#pragma once

#include "workspace.h"

namespace kekkai {

// The pack holds a goal's exit, so these keep it in step with the level.

/// Where each selected goal leads, in order. Empty for one that has no exit of its own.
QStringList exitsOfSelection(const Workspace& workspace);
/// For copies of those goals, once they are selected. It is a step of the pack's.
void giveExitsToSelection(Workspace& workspace, const QStringList& exits);

} // namespace kekkai
