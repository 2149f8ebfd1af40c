#pragma once

#include "level.h"

#include <QColor>

namespace kekkai {

/// A picture of one colour, as a file's bytes.
QByteArray pictureBytes(const QColor& color, QSize size = {16, 16}, const char* format = "PNG");
/// Adds a picture that fills the box. `bytes`, if any, are its file's.
ImageActor& addImage(Level& level, const QString& file, const Box& box, const QByteArray& bytes = {});

/// 200 textured shapes and 200 walking sprites in so much of a level, on a backdrop of 4,096 px.
Level paintedLevel(ThemeName theme, Vec2 size);

} // namespace kekkai
