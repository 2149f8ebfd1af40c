#pragma once

#include "canvas.h"

#include <QMenu>

namespace kekkai {

/// Those for the node, or else the edge, that the canvas's menu was opened on.
void addNodeEntries(QMenu& menu, Canvas& canvas, Workspace& workspace);

} // namespace kekkai
