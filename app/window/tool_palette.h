#pragma once

#include "actions/action_table.h"

namespace kekkai {

/// The tools, side by side in their groups, so that they fit a short window.
QWidget* makePalette(const ActionTable& actions);

} // namespace kekkai
