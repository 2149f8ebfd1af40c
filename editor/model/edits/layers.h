#pragma once

#include "level_document.h"

namespace kekkai {

/// In front of the active layer, and made active.
void addLayer(LevelDocument& document);
/// Its actors move to the layer behind it, or for the backmost, the one in front.
void removeLayer(LevelDocument& document, int layer);
void renameLayer(LevelDocument& document, int layer, const QString& name);
void swapLayers(LevelDocument& document, int first, int second);
void moveSelectionToLayer(LevelDocument& document, int layer);

void selectLayer(LevelDocument& document, int layer);

} // namespace kekkai
