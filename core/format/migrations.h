#pragma once

#include "level.h"
#include "pack.h"

namespace kekkai {

/// Sets aside the user's own keys that version 2 gives or reserves a meaning for, and keeps the old rule for talk.
void levelToVersion2(Level& level);

/// A key of the user's own that version 2 uses gets "own." in front.
void packToVersion2(Pack& pack);

} // namespace kekkai
