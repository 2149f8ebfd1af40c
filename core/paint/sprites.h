#pragma once

#include "figures.h"
#include "people.h"

namespace kekkai {

/// Where a frame is in a sheet, in shares of its size. Rows face down, left, right and up. The first frame stands
/// still, but of three, the middle one does, and the walk goes to and fro.
Box frameOf(const Style& style, Gait gait);
/// Draws a figure from its sheet, or a placeholder. A person stands on its feet, and anything else is about its centre.
void paintSprite(Renderer& renderer, const Parts& parts, const Style& style, Vec2 at, Gait gait);

} // namespace kekkai
