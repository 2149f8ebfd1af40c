#pragma once

#include "json.h"
#include "tiled_map.h"

namespace kekkai {

bool isTiledMap(Json document);
TiledMap tmjFrom(Json document, const QDir& folder);
TiledObject parseTmjTemplate(const QByteArray& bytes);
/// A tileset's "objectalignment".
QString parseTmjAlignment(const QByteArray& bytes);
QByteArray tmjBytes(const TiledMap& map);

} // namespace kekkai
