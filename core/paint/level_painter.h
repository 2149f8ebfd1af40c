#pragma once

#include "body.h"
#include "figures.h"
#include "level.h"

namespace kekkai {

/// The ground and its border, with a grid unless `gridStep` is 0.
void paintGround(Renderer& renderer, const Header& header, double gridStep);

/// The places of the actors in view, back to front. It also tells the renderer whether they make a crowd.
/// `extraFigures` counts what the caller will draw besides.
const std::vector<int>& actorsInView(Renderer& renderer, std::span<const Parts> parts, size_t extraFigures = 0);

/// How the editor shows a level.
struct LevelStyle {
    double time = 0;
    std::vector<bool> hiddenLayers;
    std::span<const int> selection; ///< Rising places.
    bool showsPaths = false;        ///< Of moving walls and bodies.
    Mode mode = Mode::Field;
    std::span<const Body> bodies; ///< Where any of them have flown to, by rising owner.
};

void paintActors(Renderer& renderer, std::span<const Parts> parts, const LevelStyle& style);

/// The whole level at rest, filling the device. For thumbnails and export.
void paintWholeLevel(QPainter& painter, Vec2 size, const Header& header, std::span<const Parts> parts);
/// In the level's proportions, and no larger than `most`.
QImage pictureOf(const Header& header, std::span<const Parts> parts, QSize most);

} // namespace kekkai
