#pragma once

#include "json.h"
#include "tiled_map.h"

namespace kekkai {

TiledMap tmjFrom(Json document, const QDir& folder);
TiledObject parseTmjTemplate(const QByteArray& bytes);
/// A tileset's "objectalignment".
QString parseTmjAlignment(const QByteArray& bytes);
QByteArray tmjBytes(const TiledMap& map);

} // namespace kekkai
