#pragma once

#include "asset.h"
#include "surface.h"

#include <QPainter>

namespace kekkai {

/// The pixels of the part of a picture that a cutting takes.
QRect pixelsOf(const QImage& image, const Box& part);
/// About the painter's origin. It leaves the painter scaled.
void drawPart(QPainter& painter, const Asset& asset, const QRect& part, QSizeF size, bool crisp);
/// An upright one is copied from tiles that are scaled once and kept, so that scrolling over it costs no scaling.
void drawCutting(QPainter& painter, const Asset& asset, const Surface::Cutting& cutting);

} // namespace kekkai
