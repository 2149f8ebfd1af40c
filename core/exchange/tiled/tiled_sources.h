#pragma once

#include "tiled_map.h"

#include <QDir>
#include <QHash>

namespace kekkai {

/// The templates and tilesets that a map, a template or a tileset refers to by paths relative to it.
class TiledSources {
public:
    explicit TiledSources(const QDir& folder) : m_folder(folder) {}

    /// Each is read once. One that is not there gives an empty object.
    TiledObject loadTemplate(const QString& path);
    /// Works out what the tileset leaves to its pictures to tell.
    void addTileset(std::uint32_t firstTile, TiledTileset tileset);
    void loadTileset(std::uint32_t firstTile, const QString& path);
    /// Makes it a tile object, with whatever of the tile's it does not have itself.
    void giveTile(TiledObject& object, Cell cell);
    /// From the map's folder.
    QString pathOf(const QString& path) const;
    void listIn(TiledMap& map) const;

private:
    /// For the file at `path`.
    TiledSources beside(const QString& path) const;
    void take(const TiledSources& inner);
    const TiledObject& templateAt(const QString& path);
    /// Refuses a map that copies more points and properties to its objects than a level could use.
    void countCopies(size_t count);

    QDir m_folder;
    QString m_prefix; ///< From there to the file that is being read.
    int m_depth = 0;
    size_t m_copies = 0;
    TiledTilesets m_tilesets;
    QHash<QString, TiledObject> m_templates;
    QHash<QString, std::shared_ptr<const TiledTileset>> m_loaded;
    QStringList m_files;
    QStringList m_warnings;
};

} // namespace kekkai
