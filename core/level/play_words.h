#pragma once

#include "replay.h"
#include "text.h"

namespace kekkai {

// What the interface says of the runtime's values.

struct ModeWords {
    Phrase name;
    Phrase playtestKeys;
    Phrase reachLegend;
};

ModeWords wordsFor(Mode mode);
QString textOf(ReplayMismatch mismatch);

} // namespace kekkai
