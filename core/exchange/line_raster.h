#pragma once

#include "surface.h"

namespace kekkai {

/// Draws antialiased lines straight into premultiplied pixels, several times as fast as QPainter strokes wide ones,
/// and with a pen's blur and taper.
void rasterLines(const Surface::Pixels& pixels, std::span<const Segment> lines, Pen pen, double opacity);

} // namespace kekkai
