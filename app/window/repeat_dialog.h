#pragma once

#include "workspace.h"

namespace kekkai {

/// Asks how to repeat the selection, in a row or a ring, and does it.
void askToRepeat(QWidget* parent, Workspace& workspace);

} // namespace kekkai
