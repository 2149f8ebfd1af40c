#pragma once

#include "asset.h"
#include "surface.h"

#include <QPainter>

namespace kekkai {

/// Copies it from patches that are drawn once for each zoom and kept, so that scrolling costs the same for any grid.
/// A tile whose picture is missing is a faint block of colour.
void drawMosaic(QPainter& painter, const Assets& files, const Surface::Mosaic& mosaic);

} // namespace kekkai
