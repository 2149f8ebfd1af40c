#pragma once

#include "document.h"

namespace kekkai {

// Which of a file's layers are hidden, locked and current is kept in the settings, so that the file does not change.

void rememberLayers(const Document& document);
void recallLayers(Document& document);

} // namespace kekkai
