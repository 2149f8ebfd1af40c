#pragma once

#include "check.h"
#include "ghost.h"
#include "painter_surface.h"
#include "renderer.h"

namespace kekkai {

/// `surface` is the renderer's.
void paintReach(Renderer& renderer, PainterSurface& surface, const Shading& reach, bool byOrder);
void paintGhost(Renderer& renderer, const Ghost& ghost, Color color);

} // namespace kekkai
