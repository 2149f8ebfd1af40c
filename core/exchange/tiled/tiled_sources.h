#pragma once

#include "tiled_map.h"

#include <QDir>
#include <QHash>

#include <map>

namespace kekkai {

struct TiledTileset {
    struct Tile {
        Vec2 size; ///< Of its own image, in a collection.
        QString className;
        TiledProperties properties;
    };

    QString alignment;
    Vec2 tileSize;
    Vec2 offset;
    std::map<double, Tile> tiles; ///< Those that have anything of their own, by id.
};

/// The templates and tilesets that the objects of a map, or of a template, refer to by paths relative to it.
class TiledSources {
public:
    explicit TiledSources(const QDir& folder) : m_folder(folder) {}

    /// Each is read once. One that is not there gives an empty object.
    TiledObject loadTemplate(const QString& path);
    void addTileset(double firstTile, TiledTileset tileset);
    void loadTileset(double firstTile, const QString& path);
    /// Makes it a tile object, with whatever of the tile's it does not have itself.
    void giveTile(TiledObject& object, double gid) const;
    void listIn(TiledMap& map) const;

private:
    QDir m_folder;
    bool m_isOfTemplate = false;
    std::map<double, TiledTileset> m_tilesets;
    QHash<QString, TiledObject> m_templates;
    QStringList m_files;
    QStringList m_missing;
};

} // namespace kekkai
