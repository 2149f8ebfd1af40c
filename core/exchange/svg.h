#pragma once

#include "level.h"

namespace kekkai {

/// The level at rest, in its own coordinates, with every digit.
QByteArray svgBytes(const Level& level);

} // namespace kekkai
