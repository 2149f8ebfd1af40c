#include "tiled_attributes.h"

#include "file_error.h"
#include "json.h"
#include "validation.h"

#include <QColor>

namespace kekkai {

namespace {

constexpr double mostCellBits = 0xffffffff;

/// Its place among the words.
int keywordIn(const TiledAttributes& attributes, const char* name, const QStringList& words) {
    const QString word = attributes.text(name).trimmed().toLower();
    if (!word.isEmpty() && !words.contains(word))
        throw FileError(Tr::tr("\"%1\" is %2, but must be %3.")
                            .arg(name, u'"' + excerpt(word) + u'"', words.join(QStringLiteral(" / "))));
    return word.isEmpty() ? -1 : static_cast<int>(words.indexOf(word));
}

std::optional<Vec2> anchorNamed(const QString& alignment) {
    const QString name = alignment.toLower();
    if (name.isEmpty() || name == u"unspecified")
        return std::nullopt;
    const auto share = [&](QStringView low, QStringView high) {
        return name.contains(low) ? 0 : (name.contains(high) ? 1 : 0.5);
    };
    return Vec2{share(u"left", u"right"), share(u"top", u"bottom")};
}

std::vector<Cell> cellsInCsv(QStringView text, size_t count) {
    std::vector<Cell> cells;
    cells.reserve(std::min<size_t>(count, text.size()));
    for (const QChar* at = text.begin(); at != text.end();) {
        if (*at == u',' || at->isSpace()) {
            ++at;
            continue;
        }
        const QChar* const first = at;
        double number = 0;
        for (; at != text.end() && *at >= u'0' && *at <= u'9' && number <= mostCellBits; ++at)
            number = number * 10 + (at->unicode() - u'0');
        if (at == first)
            refuseDamagedCells();
        if (cells.size() == count)
            refuseCellCount(count, true);
        cells.push_back(cellNumbered(number));
    }
    return cells;
}

QRect usedPartOf(const QRect& area, std::span<const Cell> cells) {
    QRect used;
    for (int row = 0; row < area.height(); ++row)
        for (int column = 0; column < area.width(); ++column)
            if (cells[static_cast<size_t>(row) * area.width() + column].number() != 0)
                used |= QRect(area.left() + column, area.top() + row, 1, 1);
    return used;
}

} // namespace

std::uint32_t TiledAttributes::whole(const char* name, std::uint32_t fallback) const {
    const double value = number(name, fallback);
    refuseIf(numberFault(name, value, {0, mostCellBits}, true));
    return static_cast<std::uint32_t>(value);
}

std::optional<Color> TiledAttributes::color(const char* name) const {
    const QColor read = QColor::fromString(u'#' + text(name).trimmed().remove(u'#'));
    return read.isValid() ? std::optional(read.rgba()) : std::nullopt;
}

QString placeOfLayer(const QString& name) {
    return Tr::tr("layer \"%1\"").arg(excerpt(name));
}

bool isCellNumber(double number) {
    return number >= 0 && number <= mostCellBits && number == static_cast<std::uint32_t>(number);
}

Cell cellNumbered(double number) {
    if (!isCellNumber(number))
        refuseDamagedCells();
    return {static_cast<std::uint32_t>(number)};
}

TiledMap mapFrom(const TiledAttributes& attributes) {
    TiledMap map;
    map.orientation = static_cast<Orientation>(std::max(
        0, keywordIn(attributes, "orientation", {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"})));
    map.order = static_cast<TileOrder>(
        std::max(0, keywordIn(attributes, "renderorder", {"right-down", "right-up", "left-down", "left-up"})));
    map.skew = attributes.pair("skewx", "skewy");
    map.tiles = attributes.pair("width", "height");
    map.tileSize = attributes.pair("tilewidth", "tileheight");
    map.infinite = attributes.flag("infinite");
    map.staggeredAlongX = attributes.says("staggeraxis", "x");
    map.staggersEven = attributes.says("staggerindex", "even");
    map.hexSide = map.orientation == Orientation::Hexagonal ? attributes.number("hexsidelength") : 0;
    map.background = attributes.color("backgroundcolor");
    return map;
}

TiledLayer layerFrom(const TiledAttributes& attributes, const TiledLayer& group, TiledLayer::Kind kind) {
    TiledLayer layer{group.name + attributes.text("name"), kind, attributes.whole("id")};
    // Before Tiled 0.15, that is how an image layer was placed.
    layer.offset = group.offset + attributes.pair("offsetx", "offsety",
                                                  kind == TiledLayer::Kind::Image ? attributes.pair("x", "y") : Vec2{});
    refuseIf(numberFault("offsetx, offsety", std::max(std::abs(layer.offset.x), std::abs(layer.offset.y)), {}, false));
    layer.visible = group.visible && attributes.flag("visible", true);
    layer.opacity = group.opacity * std::clamp(attributes.number("opacity", 1), 0.0, 1.0);
    layer.tint = multiplied(group.tint, attributes.color("tintcolor").value_or(0xffffffff));
    layer.hasEffects = group.hasEffects || attributes.pair("parallaxx", "parallaxy", {1, 1}) != Vec2{1, 1} ||
                       attributes.text("mode", "normal") != u"normal";
    layer.className = attributes.text("class", group.className);
    layer.properties = group.properties;
    layer.drawsDownwards = !attributes.says("draworder", "index");
    layer.repeatsX = attributes.flag("repeatx");
    layer.repeatsY = attributes.flag("repeaty");
    return layer;
}

TiledLayer groupFrom(const TiledAttributes& attributes, const TiledLayer& outer) {
    TiledLayer group = layerFrom(attributes, outer, TiledLayer::Kind::Objects);
    group.name += u'/';
    return group;
}

void readObject(const TiledAttributes& attributes, TiledObject& object) {
    object.id = static_cast<std::int64_t>(std::clamp(attributes.number("id"), 0.0, 1e15));
    object.name = attributes.text("name", object.name);
    object.className = attributes.className(object.className);
    object.position = attributes.pair("x", "y", object.position);
    object.size = attributes.pair("width", "height", object.size);
    object.rotation = attributes.number("rotation", object.rotation);
    object.visible = attributes.flag("visible", object.visible);
    object.opacity = std::clamp(attributes.number("opacity", object.opacity), 0.0, 1.0);
}

void readText(const TiledAttributes& attributes, const QString& words, TiledObject& object) {
    const auto alignOf = [&](const char* name, const char* end) {
        return attributes.says(name, end) ? Align::End
                                          : (attributes.says(name, "center") ? Align::Middle : Align::Start);
    };
    object.shape = TiledObject::Shape::Text;
    object.text =
        std::make_shared<const TiledText>(TiledText{words,
                                                    {std::clamp(attributes.number("pixelsize", 16), 1.0, 2000.0),
                                                     {},
                                                     alignOf("halign", "right"),
                                                     alignOf("valign", "bottom"),
                                                     attributes.flag("wrap"),
                                                     attributes.flag("bold"),
                                                     attributes.flag("italic")},
                                                    attributes.color("color").value_or(0xff000000)});
}

TiledTileset tilesetFrom(const TiledAttributes& attributes) {
    TiledTileset tileset;
    tileset.name = attributes.text("name");
    tileset.anchor = anchorNamed(attributes.text("objectalignment"));
    tileset.tileSize = attributes.pair("tilewidth", "tileheight");
    tileset.margin = attributes.number("margin");
    tileset.spacing = attributes.number("spacing");
    tileset.columns = static_cast<int>(std::clamp<double>(attributes.number("columns"), 0, limits::pictureSide));
    tileset.fillsCells = attributes.says("tilerendersize", "grid");
    tileset.keepsAspect = attributes.says("fillmode", "preserve-aspect-fit");
    return tileset;
}

void readGrid(const TiledAttributes& attributes, TiledTileset& tileset) {
    if (const Vec2 size = attributes.pair("width", "height");
        attributes.says("orientation", "isometric") && std::min(size.x, size.y) >= 1)
        tileset.isometricGrid = size;
}

void readTile(const TiledAttributes& attributes, TiledTileset::Tile& tile) {
    tile.className = attributes.className();
    if (const Vec2 size = attributes.pair("width", "height"); size.x > 0 && size.y > 0)
        tile.part = Box{{}, size}.moved(attributes.pair("x", "y"));
}

TiledCells::TiledCells(const TiledAttributes& data, TiledTally& tally)
    : m_tally(tally), m_isBase64(keywordIn(data, "encoding", {"csv", "base64"}) == 1) {
    constexpr std::array kinds{Compression::None, Compression::Zlib, Compression::Zlib, Compression::Zstandard};
    m_compression = kinds[1 + keywordIn(data, "compression", {"zlib", "gzip", "zstd"})];
}

Box TiledCells::areaOf(const TiledAttributes& attributes) {
    const Vec2 corner = attributes.pair("x", "y");
    for (const double place : {corner.x, corner.y})
        refuseIf(numberFault("x, y", place, {}, true));
    return Box{{}, attributes.pair("width", "height")}.moved(corner);
}

void TiledCells::add(const Box& area, QStringView text) {
    const size_t count = cellCountOf(area.size().x, area.size().y);
    add(area, m_isBase64 ? unpackCells(text.toLatin1(), m_compression, count) : cellsInCsv(text, count));
}

void TiledCells::add(const Box& area, std::vector<Cell> cells) {
    if (const size_t count = m_tally.addCells(area.size().x, area.size().y); cells.size() != count)
        refuseCellCount(count, cells.size() > count);
    m_pieces.emplace_back(QRectF(area.low.x, area.low.y, area.size().x, area.size().y).toRect(), std::move(cells));
}

void TiledCells::giveTo(TiledLayer& layer, bool trims) {
    if (m_pieces.size() == 1 && !trims) {
        std::tie(layer.area, layer.cells) = std::move(m_pieces.front());
        return;
    }
    layer.area = {};
    for (const auto& piece : m_pieces)
        layer.area |= usedPartOf(piece.first, piece.second);
    layer.cells.assign(m_tally.addCells(layer.area.width(), layer.area.height()), {});
    for (const auto& piece : m_pieces) {
        const QRect& own = piece.first;
        const QRect shared = own & layer.area;
        for (std::ptrdiff_t row = shared.top(); row <= shared.bottom(); ++row)
            std::copy_n(piece.second.begin() + (row - own.top()) * own.width() + shared.left() - own.left(),
                        shared.width(),
                        layer.cells.begin() + (row - layer.area.top()) * layer.area.width() + shared.left() -
                            layer.area.left());
    }
}

} // namespace kekkai
