#pragma once

#include "asset_files.h"
#include "level_json.h"

#include <QDir>

namespace kekkai {

/// Reads the pack's levels too, and none from outside `folder`. One that cannot be read leaves its entry with a fault.
Loaded<Pack> packFrom(Json document, LevelReader& reader, const QDir& folder);
Loaded<Pack> parsePack(const QByteArray& bytes, const QDir& folder);
QString outsidePackMessage(const QString& file);

/// Levels that have files are named by their paths. It holds any pictures and sounds of the others, and of its hero and
/// its shelf, that are not in `folder`.
QByteArray packBytes(const Pack& pack, const QDir& folder);
/// With all its levels, pictures and sounds inside.
QByteArray wholePackBytes(Pack pack);

} // namespace kekkai
