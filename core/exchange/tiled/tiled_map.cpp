#include "tiled_map.h"

#include "cell_packing.h"
#include "file_error.h"
#include "validation.h"

namespace kekkai {

const TiledTileset::Tile& TiledTileset::tile(std::uint32_t id) const {
    static const Tile plain;
    const auto found = tiles.find(id);
    return found == tiles.end() ? plain : found->second;
}

Box TiledTileset::partOf(std::uint32_t id) const {
    if (image.isSet())
        return TileSheet{tileSize, columns, 0, {margin, margin}, spacing, {}, {}}.partOf(static_cast<int>(id));
    const Tile& own = tile(id);
    return own.part.isEmpty() ? Box{{}, own.image.size == Vec2{} ? tileSize : own.image.size} : own.part;
}

TiledTile tileNumbered(const TiledTilesets& tilesets, std::uint32_t number) {
    const auto after = tilesets.upper_bound(number);
    return after == tilesets.begin() ? TiledTile{}
                                     : TiledTile{std::prev(after)->second, number - std::prev(after)->first};
}

size_t TiledTally::addCells(double columns, double rows) {
    const size_t count = cellCountOf(columns, rows);
    if ((m_cells += static_cast<std::int64_t>(count)) > limits::edges * limits::cellsPerEdge)
        throw FileError(
            Tr::tr("The map has more tiles than the limit of %L1.").arg(limits::edges * limits::cellsPerEdge));
    return count;
}

void TiledTally::add(const TiledObject& object) {
    m_points += std::max<std::int64_t>(0, std::ssize(object.points) - 1);
    refuseIf(faultInTotals(++m_objects, m_points));
}

QString xmlSafe(QString text) {
    return text.removeIf(
        [](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t' && c != u'\r') || c.unicode() >= 0xfffe; });
}

bool looksLikeXml(const QByteArray& bytes) {
    return QString::fromUtf8(bytes.left(256)).trimmed().startsWith(u'<');
}

Color multiplied(Color a, Color b) {
    Color product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= (a >> shift & 0xff) * (b >> shift & 0xff) / 255 << shift;
    return product;
}

} // namespace kekkai
