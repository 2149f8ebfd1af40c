#pragma once

#include "actions/action_table.h"

namespace kekkai {

/// Lists every key, and lets the designer change an action's.
void showKeys(QWidget* parent, ActionTable& actions);

} // namespace kekkai
