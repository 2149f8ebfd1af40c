#pragma once

#include "document.h"

namespace kekkai {

/// In front of the active layer, and made active.
void addLayer(Document& document);
/// Its actors move to the layer behind it, or for the backmost, the one in front.
void removeLayer(Document& document, int layer);
void renameLayer(Document& document, int layer, const QString& name);
void swapLayers(Document& document, int first, int second);
void moveSelectionToLayer(Document& document, int layer);

} // namespace kekkai
