#pragma once

#include "level.h"

#include <QColor>

namespace kekkai {

/// A picture of one colour, as a file's bytes.
QByteArray pictureBytes(const QColor& color, QSize size = {16, 16}, const char* format = "PNG");
/// Adds a picture that fills the box. `bytes`, if any, are its file's.
ImageActor& addImage(Level& level, const QString& file, const Box& box, const QByteArray& bytes = {});

} // namespace kekkai
