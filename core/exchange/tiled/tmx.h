#pragma once

#include "tiled_map.h"

namespace kekkai {

TiledMap parseTmx(const QByteArray& bytes, const QDir& folder);
TiledObject parseTmxTemplate(const QByteArray& bytes);
/// A tileset's "objectalignment".
QString parseTmxAlignment(const QByteArray& bytes);
QByteArray tmxBytes(const TiledMap& map);

} // namespace kekkai
