#pragma once

#include "level.h"

#include <QMimeData>

namespace kekkai {

// How something from the shelf is carried to a canvas.

QMimeData* mimeDataOf(const Level& item);
/// Nothing for any other drag.
std::optional<Level> shelfItemIn(const QMimeData& data);

} // namespace kekkai
