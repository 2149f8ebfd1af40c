#pragma once

#include "level.h"

namespace kekkai {

/// Sets aside the user's own keys that version 2 gives or reserves a meaning for, and keeps the old rule for talk.
void levelToVersion2(Level& level);

} // namespace kekkai
