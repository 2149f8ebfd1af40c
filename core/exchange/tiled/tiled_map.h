#pragma once

#include "tiled_properties.h"
#include "vec.h"

#include <vector>

namespace kekkai {

// A Tiled map, as far as Kekkai reads and writes one. TMX and JSON both come to this.

struct TiledObject {
    enum class Shape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text, Tile };

    std::int64_t id = 0;
    QString name;
    QString className;
    Shape shape = Shape::Rectangle;
    Vec2 position;
    Vec2 size;
    double rotation = 0;
    std::vector<Vec2> points;
    TiledProperties properties;
    /// Which point of a tile is at `position`, if not the usual, and how far it is drawn from there, in shares of its
    /// size.
    std::optional<Vec2> tileAnchor;
    Vec2 tileShift;
};

struct TiledLayer {
    QString name; ///< With its groups' names before it.
    Vec2 offset;  ///< With its groups' offsets added.
    std::vector<TiledObject> objects;
};

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
/// Throws a FileError.
Orientation orientationNamed(const QString& name);

struct TiledMap {
    Orientation orientation = Orientation::Orthogonal;
    Vec2 tiles;
    Vec2 tileSize;
    bool infinite = false;
    bool staggeredAlongX = false;
    double hexSide = 0;
    Vec2 skew; ///< How far each row and each column of an oblique map is shifted from the last.
    TiledProperties properties;
    std::vector<TiledLayer> layers;
    int tileLayers = 0;
    int imageLayers = 0;
    QStringList sources; ///< The templates and tilesets that were read for it.
    QStringList missingTemplates;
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
