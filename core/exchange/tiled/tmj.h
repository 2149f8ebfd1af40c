#pragma once

#include "json.h"
#include "tiled_sources.h"

namespace kekkai {

TiledMap tmjFrom(Json document, const QDir& folder);
TiledObject parseTmjTemplate(const QByteArray& bytes, TiledSources& sources);
TiledTileset parseTmjTileset(const QByteArray& bytes);
QByteArray tmjBytes(const TiledMap& map);

} // namespace kekkai
