#pragma once

#include "document.h"

namespace kekkai {

/// Asks how to repeat the selection, in a row or a ring, and does it.
void askToRepeat(QWidget* parent, Document& document, double gridStep);

} // namespace kekkai
