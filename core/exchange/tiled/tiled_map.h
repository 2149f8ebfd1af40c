#pragma once

#include "style.h"
#include "tiled_properties.h"
#include "vec.h"

#include <QRect>

#include <map>
#include <vector>

namespace kekkai {

// A Tiled map, as far as Kekkai reads and writes one. TMX and JSON both come to this.

struct TiledImage {
    QString path = {};     ///< From the map's folder.
    QByteArray bytes = {}; ///< Of one that the map holds itself.
    Vec2 size = {};        ///< As the map states it.
    std::optional<Color> transparent = {};

    bool isSet() const { return !path.isEmpty() || !bytes.isEmpty(); }
};

struct TiledText {
    QString words;
    Lettering lettering{16, {}, Align::Start, Align::Start, false, false}; ///< Its box is the object's.
    Color color = 0xff000000;
};

struct TiledTileset;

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
    bool visible = true;
    double opacity = 1;
    std::shared_ptr<const TiledText> text = {};
    std::shared_ptr<const TiledTileset> tileset = {}; ///< Null for a tile that no tileset has.
    Cell tile = {}; ///< Its number is its id in that tileset, or once it is ready to write, the map's for it.
};

struct TiledTileset {
    struct Tile {
        TiledImage image; ///< In a collection.
        Box part = {};    ///< Of that image. Empty for the whole.
        QString className = {};
        TiledProperties properties = {};
        std::vector<TiledObject> shapes = {};
    };

    QString name;
    std::optional<Vec2> anchor; ///< Which point of a tile object is at its position, in shares of its size.
    Vec2 tileSize;
    Vec2 offset;
    TiledImage image;
    double margin = 0;
    double spacing = 0;
    int columns = 1;
    bool fillsCells = false; ///< Its tiles are drawn at the size of the map's.
    bool keepsAspect = false;
    std::optional<Vec2> isometricGrid; ///< On which its shapes were drawn.
    TiledProperties properties;
    std::map<std::uint32_t, Tile> tiles; ///< Those that have anything of their own, by id.

    const Tile& tile(std::uint32_t id) const;
    const TiledImage& imageOf(std::uint32_t id) const { return image.isSet() ? image : tile(id).image; }
    /// Where the tile is in that image.
    Box partOf(std::uint32_t id) const;
};

/// By the number that the map gives to the first tile of each.
using TiledTilesets = std::map<std::uint32_t, std::shared_ptr<const TiledTileset>>;

struct TiledTile {
    std::shared_ptr<const TiledTileset> tileset; ///< Null if there is none.
    std::uint32_t id = 0;
};

TiledTile tileNumbered(const TiledTilesets& tilesets, std::uint32_t number);

/// With all that it takes from its groups.
struct TiledLayer {
    enum class Kind { Objects, Tiles, Image };

    QString name;
    Kind kind = Kind::Objects;
    std::int64_t id = 0;
    Vec2 offset = {};
    bool visible = true;
    double opacity = 1;
    Color tint = 0xffffffff;
    bool hasEffects = false; ///< Parallax, or a way of blending.
    QString className = {};
    TiledProperties properties = {};

    std::vector<TiledObject> objects = {};
    bool drawsDownwards = true; ///< Or else in the order of its objects.

    QRect area = {}; ///< In cells.
    std::vector<Cell> cells = {};

    TiledImage image = {};
    bool repeatsX = false;
    bool repeatsY = false;
};
enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };

struct TiledMap {
    Orientation orientation = Orientation::Orthogonal;
    Vec2 tiles;
    Vec2 tileSize;
    bool infinite = false;
    bool staggeredAlongX = false;
    bool staggersEven = false;
    TileOrder order = TileOrder::RightDown;
    std::optional<Color> background;
    double hexSide = 0;
    Vec2 skew; ///< How far each row and each column of an oblique map is shifted from the last.
    TiledProperties properties;
    std::vector<TiledLayer> layers;
    TiledTilesets tilesets;
    QStringList sources; ///< The templates and tilesets that were read for it.
    QStringList warnings;
};

/// Holds a map to the limits of a level while it is being read.
class TiledTally {
public:
    void add(const TiledObject& object);
    /// Gives their number.
    size_t addCells(double columns, double rows);

private:
    std::int64_t m_objects = 0;
    std::int64_t m_points = 0;
    std::int64_t m_cells = 0;
};

/// As a tint does it.
Color multiplied(Color a, Color b);
bool looksLikeXml(const QByteArray& bytes);
/// Without the control characters that XML 1.0 has no way to write.
QString xmlSafe(QString text);

} // namespace kekkai
