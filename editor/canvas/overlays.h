#pragma once

#include "check.h"
#include "ghost.h"
#include "painter_surface.h"
#include "players_runs.h"
#include "renderer.h"

namespace kekkai {

/// `surface` is the renderer's.
void paintReach(Renderer& renderer, PainterSurface& surface, const Shading& reach, bool byOrder);
void paintGhost(Renderer& renderer, const Ghost& ghost, Color color);

void paintRoutes(Renderer& renderer, std::span<const PlayersRuns::Route> routes);
/// The file of a run that has a mark within `reach` of a point, if any has.
QString runMarkedAt(std::span<const PlayersRuns::Route> routes, Vec2 at, double reach);

} // namespace kekkai
