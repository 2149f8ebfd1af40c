#pragma once

#include "art.h"
#include "level.h"

#include <QImage>

namespace kekkai {

/// In the level's proportions, and no larger than `most`.
QImage pictureOf(const Level& level, QSize most, const Pack* pack = nullptr);
QByteArray pngBytes(const Level& level);

} // namespace kekkai
