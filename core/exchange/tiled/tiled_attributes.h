#pragma once

#include "cell_packing.h"
#include "tiled_map.h"

namespace kekkai {

// The rules that TMX and JSON share. Each reader only finds the parts, and hands their attributes to these.

/// Of an XML element, or the members of a JSON object. A flag is the number 0 or 1.
class TiledAttributes {
public:
    virtual ~TiledAttributes() = default;
    virtual std::optional<QString> findText(const char* name) const = 0;
    virtual std::optional<double> findNumber(const char* name) const = 0;

    QString text(const char* name, const QString& fallback = {}) const { return findText(name).value_or(fallback); }
    /// For a keyword, in any letter case.
    bool says(const char* name, const char* word) const {
        return text(name).trimmed().compare(QLatin1String(word), Qt::CaseInsensitive) == 0;
    }
    double number(const char* name, double fallback = 0) const { return findNumber(name).value_or(fallback); }
    bool flag(const char* name, bool fallback = false) const { return number(name, fallback ? 1 : 0) != 0; }
    Vec2 pair(const char* x, const char* y, Vec2 fallback = {}) const {
        return {number(x, fallback.x), number(y, fallback.y)};
    }
    std::uint32_t whole(const char* name, std::uint32_t fallback = 0) const;
    std::optional<Color> color(const char* name) const;
    QString className(const QString& fallback = {}) const { return text("class", text("type", fallback)); }
};

TiledMap mapFrom(const TiledAttributes& attributes);
/// Of any kind, or a group.
TiledLayer layerFrom(const TiledAttributes& attributes, const TiledLayer& group, TiledLayer::Kind kind);
TiledLayer groupFrom(const TiledAttributes& attributes, const TiledLayer& outer);
/// Over what its template gives.
void readObject(const TiledAttributes& attributes, TiledObject& object);
void readText(const TiledAttributes& attributes, const QString& words, TiledObject& object);
TiledTileset tilesetFrom(const TiledAttributes& attributes);
void readGrid(const TiledAttributes& attributes, TiledTileset& tileset);
void readTile(const TiledAttributes& attributes, TiledTileset::Tile& tile);

/// Puts a tile layer's data together, from one piece or from an infinite map's chunks.
class TiledCells {
public:
    /// `data` has the encoding and the compression.
    TiledCells(const TiledAttributes& data, TiledTally& tally);

    /// Of the layer or the chunk that the next cells fill.
    static Box areaOf(const TiledAttributes& attributes);
    void add(const Box& area, QStringView text);
    void add(const Box& area, std::vector<Cell> cells);
    void giveTo(TiledLayer& layer, bool trims);

private:
    TiledTally& m_tally;
    bool m_isBase64;
    Compression m_compression = Compression::None;
    std::vector<std::pair<QRect, std::vector<Cell>>> m_pieces;
};

bool isCellNumber(double number);
/// Refuses any other number.
Cell cellNumbered(double number);
/// For a message.
QString placeOfLayer(const QString& name);

} // namespace kekkai
