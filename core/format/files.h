#pragma once

#include "disk.h"
#include "level.h"

namespace kekkai {

/// What a file turned out to hold. Its content decides, and not its name.
struct Opened {
    std::variant<Level, Pack> content;
    bool fromTiled = false;
};

/// `folder` is where a pack's levels and a map's templates are looked for.
Loaded<Opened> parseAny(const QByteArray& bytes, const QDir& folder);
Loaded<Opened> loadAny(const QString& path);
/// A level or a Tiled map.
Loaded<Level> loadLevel(const QString& path);
/// A pack with at least one level. A level alone is a pack of one.
Loaded<Pack> loadPack(const QString& path);

/// Writes .json, .tmj, .tmx, .svg or .png, by the suffix of `path`.
void exportLevel(const Level& level, const QString& path);
/// Writes a pack as one .json file with its levels in it.
void exportPack(const Pack& pack, const QString& path);

} // namespace kekkai
