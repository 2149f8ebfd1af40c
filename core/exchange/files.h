#pragma once

#include "disk.h"
#include "output_file.h"
#include "pack.h"
#include "tiled/tiled_level.h"

namespace kekkai {

/// What a file turned out to hold. Its content decides, and not its name.
struct Opened {
    std::variant<Level, Pack> content;
    std::shared_ptr<const TiledMap> map = {}; ///< That it was imported from, if it was.
    std::vector<ImportRow> rows = {};
    std::optional<Vec2> guessedStart = {};
};

/// `folder` is where a pack's levels and a map's templates are looked for. A map is remembered by `name`.
Loaded<Opened> parseAny(const QByteArray& bytes, const QDir& folder, const QString& name = "map",
                        const ImportChoices& choices = {});
Loaded<Opened> loadAny(const QString& path, const ImportChoices& choices = {});
/// Throws a FileError for a pack with no levels, or with one that could not be read.
void refuseUnlessPlayable(const Pack& pack);
/// Only a Tiled map that Kekkai did not export.
Loaded<Opened> loadMap(const QString& path, const ImportChoices& choices);
/// A level or a Tiled map.
Loaded<Level> loadLevel(const QString& path);
/// A pack with at least one level, and none missing. A level alone is a pack of one.
Loaded<Pack> loadPack(const QString& path);
/// The same from what `loadAny` gave for that path.
Loaded<Pack> asPack(Loaded<Opened> loaded, const QString& path);

/// Writes .json, .tmj, .tmx, .svg or .png, by the suffix of `path`. The first three have its pictures and
/// sounds copied beside them. `sources` are as for an OutputFile.
void exportLevel(const Level& level, const QString& path, const QStringList& sources = {});

/// A pack as one .json file with its levels in it, or as a web page, by the suffix of `path`. Making one throws
/// whatever can be known to go wrong in writing it.
class PackExport {
public:
    PackExport(const Pack& pack, const QString& path, const QStringList& sources);

    /// Gives a warning for each picture or sound that will not play.
    QStringList write() const;

private:
    OutputFile m_output;
    QByteArray m_bytes;
    QStringList m_warnings;
};

} // namespace kekkai
