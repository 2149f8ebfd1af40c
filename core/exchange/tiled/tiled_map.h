#pragma once

#include "json.h"
#include "value.h"
#include "vec.h"

#include <QDir>
#include <QHash>

#include <map>
#include <vector>

namespace kekkai {

// A Tiled map, as far as Kekkai reads and writes one. TMX and JSON both come to this.

struct TiledProperty {
    enum class Kind { String, Number, Flag, Object };

    QString name;
    Kind kind = Kind::String;
    QString value; ///< As TMX writes it. A class's members are JSON text.
};

using TiledProperties = std::vector<TiledProperty>;
/// Replaces any of the same name, as an object's property replaces its template's.
void setProperty(TiledProperties& properties, TiledProperty property);
const TiledProperty* findProperty(const TiledProperties& properties, QStringView name);

TiledProperty propertyOf(const QString& name, Json value);
QByteArray valueJson(const TiledProperty& property);
/// Sorted by name, as Tiled sorts them.
UserData userDataOf(TiledProperties properties);

struct TiledObject {
    enum class Shape { Rectangle, Ellipse, Point, Polygon, Polyline, Text, Tile };

    std::int64_t id = 0;
    QString name;
    QString className;
    Shape shape = Shape::Rectangle;
    Vec2 position;
    Vec2 size;
    double rotation = 0;
    std::vector<Vec2> points;
    TiledProperties properties;
    std::optional<Vec2>
        tileAnchor; ///< Which point of a tile is at `position`, in shares of its size, if not the usual.
};

struct TiledLayer {
    QString name; ///< With its groups' names before it.
    Vec2 offset;  ///< With its groups' offsets added.
    std::vector<TiledObject> objects;
};

struct TiledMap {
    QString orientation = QStringLiteral("orthogonal");
    Vec2 tiles;
    Vec2 tileSize;
    bool infinite = false;
    bool staggeredAlongX = false;
    double hexSide = 0;
    TiledProperties properties;
    std::vector<TiledLayer> layers;
    int tileLayers = 0;
    int imageLayers = 0;
    QStringList sources; ///< The templates and tilesets that were read for it.
};

/// The templates and tilesets that a map's objects refer to, by paths relative to the map.
class TiledSources {
public:
    explicit TiledSources(const QDir& folder) : m_folder(folder) {}
    /// Each is read once.
    TiledObject loadTemplate(const QString& path);
    /// `source` is empty for a tileset that the map holds.
    void addTileset(double firstTile, const QString& alignment, const QString& source);
    std::optional<Vec2> anchorOf(double tile) const;
    const QStringList& files() const { return m_files; }

private:
    std::map<double, std::optional<Vec2>> m_anchors;
    QDir m_folder;
    QStringList m_files;
    QHash<QString, TiledObject> m_loaded;
};

/// Holds a map to the limits of a level while it is being read.
class TiledTally {
public:
    void add(const TiledObject& object);

private:
    std::int64_t m_objects = 0;
    std::int64_t m_points = 0;
};

bool looksLikeXml(const QByteArray& bytes);
/// Without the control characters that XML 1.0 has no way to write.
QString xmlSafe(QString text);

} // namespace kekkai
