#pragma once

#include "tiled_sources.h"

namespace kekkai {

TiledMap parseTmx(const QByteArray& bytes, const QDir& folder);
TiledObject parseTmxTemplate(const QByteArray& bytes, TiledSources& sources);
TiledTileset parseTmxTileset(const QByteArray& bytes, TiledSources& sources);
QByteArray tmxBytes(const TiledMap& map);

} // namespace kekkai
