#pragma once

#include "level_document.h"

namespace kekkai {

// Which of a file's layers are hidden, locked and current is kept in the settings, so that the file does not change.

void rememberLayers(const LevelDocument& document);
void recallLayers(LevelDocument& document);

} // namespace kekkai
