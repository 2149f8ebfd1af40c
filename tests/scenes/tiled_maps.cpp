#include "tiled_maps.h"

#include "disk.h"

#include <QPainter>

namespace kekkai {

MapFolder::MapFolder() {
    QImage sheet(64, 64, QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int tile = 0; tile < 16; ++tile) {
        const QPoint corner(tile % 4 * 16, tile / 4 * 16);
        painter.fillRect(QRect(corner, QSize(16, tile < 12 ? 16 : 9)), QColor::fromHsv(tile * 22, 200, 160));
        painter.fillRect(QRect(corner + QPoint(1, 2), QSize(9, 4)), Qt::white);
        painter.fillRect(QRect(corner + QPoint(1, 6), QSize(3, 7)), Qt::yellow);
    }
    painter.end();
    sheet.save(filePath("sheet.png"));
}

void MapFolder::put(const QString& name, QByteArray text) const {
    writeBytes(filePath(name), text.replace('\'', '"'));
}

QString MapFolder::putMap(const QByteArray& content, const QByteArray& layout) const {
    QByteArray head = layout;
    for (const auto& usual : {std::pair{" orientation=", "'orthogonal'"},
                              {" width=", "'20'"},
                              {" height=", "'15'"},
                              {" tilewidth=", "'16'"},
                              {" tileheight=", "'16'"}})
        if (!(' ' + layout).contains(usual.first))
            head += QByteArray(usual.first) + usual.second;
    put("a.tmx", "<map " + head + '>' + content + "</map>");
    return filePath("a.tmx");
}

QByteArray tilesetTmx(const QByteArray& tiles, const QByteArray& attributes) {
    return "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' tilecount='16' columns='4' " +
           attributes + "><image source='sheet.png' width='64' height='64'/>" + tiles + "</tileset>";
}

QByteArray csvOf(std::span<const Cell> cells) {
    QByteArray text;
    for (const Cell cell : cells)
        text += QByteArray::number(cell.bits) + ',';
    return text.chopped(1);
}

QByteArray tileLayerTmx(const QByteArray& name, int columns, std::span<const Cell> cells,
                        const QByteArray& attributes) {
    return "<layer name='" + name + "' width='" + QByteArray::number(columns) + "' height='" +
           QByteArray::number(std::ssize(cells) / columns) + "' " + attributes + "><data encoding='csv'>" +
           csvOf(cells) + "</data></layer>";
}

QByteArray tileLayerTmx(const QByteArray& name, const QByteArrayList& rows, const QByteArray& attributes) {
    std::vector<Cell> cells;
    for (const char letter : rows.join())
        cells.push_back({letter >= '0' && letter <= '9' ? static_cast<std::uint32_t>(letter - '0') : 0});
    return tileLayerTmx(name, static_cast<int>(rows.front().size()), cells, attributes);
}

QByteArray countryTmx(int side, bool noisy) {
    Random random(17);
    std::array<std::vector<Cell>, 4> layers;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const bool inRoad = row % 12 / 2 == 3 || column % 12 / 2 == 3;
            const bool rock = !inRoad && (noisy ? random.chance(0.3) : row % 12 == 0 || column % 12 == 0);
            const bool tree = !inRoad && !rock && random.chance(0.03);
            layers[0].push_back({1U + random.below(8)});
            layers[1].push_back({rock ? 9U + random.below(3) : 0});
            layers[2].push_back({tree ? 13U : 0});
            layers[3].push_back({random.chance(0.2) ? 14U + random.below(3) : 0});
        }
    }
    return tilesetTmx("<tile id='12'><objectgroup><object x='4' y='6' width='8' height='10'/></objectgroup></tile>") +
           tileLayerTmx("Ground", side, layers[0]) + tileLayerTmx("Walls", side, layers[1]) +
           tileLayerTmx("Trees", side, layers[2]) + tileLayerTmx("Above", side, layers[3]) +
           "<objectgroup name='Things'><object id='1' name='Spawn' x='112' y='112'><point/></object></objectgroup>";
}

} // namespace kekkai
