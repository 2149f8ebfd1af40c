#include "json_fields.h"
#include "json_parser.h"
#include "tiled_attributes.h"
#include "tmx.h"
#include "validation.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace kekkai {

namespace {

/// Its attributes are those of the element that it entered last.
class TmxReader : TiledAttributes {
public:
    TmxReader(const QByteArray& bytes, TiledSources* sources) : m_xml(bytes), m_sources(sources) {
        refuseUnlessUtf8(bytes);
    }

    template <class Read>
    auto document(const char* root, Read read) {
        return within([&] { return Tr::tr("line %1, column %2").arg(m_xml.lineNumber()).arg(m_xml.columnNumber()); },
                      [&] {
                          if (!nextChild() || !is(root))
                              throw FileError(Tr::tr("Found %1, but expected %2.")
                                                  .arg(u'<' + excerpt(m_xml.name().toString()) + u'>',
                                                       u'<' + QString(root) + u'>'));
                          return (this->*read)();
                      });
    }

    TiledMap map() {
        TiledMap map = mapFrom(*this);
        TiledLayer top;
        layers(map, top, 0);
        m_sources->listIn(map);
        return map;
    }

    TiledTileset tileset() {
        TiledTileset tileset = tilesetFrom(*this);
        while (nextChild()) {
            if (is("tileoffset"))
                tileset.offset = pair("x", "y");
            if (is("grid"))
                readGrid(*this, tileset);
            if (is("tile"))
                tile(tileset.tiles[whole("id")]);
            else if (is("image"))
                tileset.image = image();
            else
                is("properties") ? properties(tileset.properties, 0) : m_xml.skipCurrentElement();
        }
        return tileset;
    }

    TiledObject objectTemplate() {
        while (nextChild()) {
            if (is("object"))
                return object();
            is("tileset") ? addTileset() : m_xml.skipCurrentElement();
        }
        throw FileError(Tr::tr("\"%1\" is missing.").arg("object"));
    }

private:
    void refuseIfBroken() const {
        if (m_xml.hasError())
            throw FileError(Tr::tr("This is not valid XML (%1).").arg(m_xml.errorString()));
    }

    bool nextChild() {
        const bool found = m_xml.readNextStartElement();
        refuseIfBroken();
        if (found)
            m_attributes = m_xml.attributes();
        return found;
    }

    bool is(const char* name) const { return m_xml.name().compare(QLatin1String(name), Qt::CaseInsensitive) == 0; }

    /// Names are Latin-1, since Qt 6.11 under GCC 15 gets a caseless comparison with one UTF-16 letter wrong.
    std::optional<QString> findText(const char* name) const override {
        for (const QXmlStreamAttribute& attribute : m_attributes)
            if (attribute.name().compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
                return attribute.value().toString();
        return std::nullopt;
    }
    static double numberFrom(QStringView digits, const char* name) {
        bool valid = false;
        const double value = digits.toDouble(&valid);
        if (!valid || !std::isfinite(value))
            throw FileError(Tr::tr("\"%1\" is %2, but must be %3.")
                                .arg(name, u'"' + excerpt(digits.toString()) + u'"', Tr::tr("a number such as 12.5")));
        return value;
    }
    std::optional<double> findNumber(const char* name) const override {
        const auto digits = findText(name);
        if (!digits)
            return std::nullopt;
        return *digits == u"true" || *digits == u"false" ? double(*digits == u"true") : numberFrom(*digits, name);
    }

    static void refuseIfDeep(int depth) {
        if (depth > limits::nesting)
            throw FileError(Tr::tr("The nesting is deeper than the limit of %1 levels.").arg(limits::nesting));
    }

    void layers(TiledMap& map, TiledLayer& group, int depth) {
        using Kind = TiledLayer::Kind;
        refuseIfDeep(depth);
        while (nextChild()) {
            if (is("group")) {
                TiledLayer inner = groupFrom(*this, group);
                layers(map, inner, depth + 1);
            } else if (is("objectgroup") || is("layer") || is("imagelayer")) {
                const Kind kind = is("layer") ? Kind::Tiles : (is("imagelayer") ? Kind::Image : Kind::Objects);
                const QString name = group.name + text("name");
                within([&] { return placeOfLayer(name); },
                       [&] { layer(map.layers.emplace_back(layerFrom(*this, group, kind)), map.infinite); });
            } else if (is("properties")) {
                properties(depth == 0 ? map.properties : group.properties, 0);
            } else {
                is("tileset") ? addTileset() : m_xml.skipCurrentElement();
            }
        }
    }

    void layer(TiledLayer& layer, bool infinite) {
        const Box area = layer.kind == TiledLayer::Kind::Tiles ? TiledCells::areaOf(*this) : Box{};
        while (nextChild()) {
            if (is("object") && layer.kind == TiledLayer::Kind::Objects) {
                m_tally.add(layer.objects.emplace_back(object()));
            } else if (is("data") && layer.kind == TiledLayer::Kind::Tiles) {
                TiledCells all(*this, m_tally);
                cells(all, area, infinite, 0);
                all.giveTo(layer, infinite);
            } else if (is("image")) {
                layer.image = image();
            } else {
                is("properties") ? properties(layer.properties, 0) : m_xml.skipCurrentElement();
            }
        }
    }

    /// Of <data> or of a <chunk>.
    void cells(TiledCells& all, const Box& area, bool mayBeEmpty, int depth) {
        refuseIfDeep(depth);
        QString packed;
        std::vector<Cell> listed;
        while (m_xml.readNext() != QXmlStreamReader::EndElement) {
            refuseIfBroken();
            if (m_xml.isCharacters() && !m_xml.isWhitespace())
                packed += m_xml.text();
            if (!m_xml.isStartElement())
                continue;
            m_attributes = m_xml.attributes();
            if (is("tile"))
                listed.push_back({whole("gid")});
            mayBeEmpty = mayBeEmpty || is("chunk");
            is("chunk") ? cells(all, TiledCells::areaOf(*this), false, depth + 1) : m_xml.skipCurrentElement();
        }
        if (!packed.isEmpty())
            all.add(area, packed);
        else if (!listed.empty() || !mayBeEmpty)
            all.add(area, std::move(listed));
    }

    TiledImage image() {
        TiledImage read{m_sources->pathOf(text("source")), {}, pair("width", "height"), color("trans")};
        while (nextChild())
            read.bytes = QByteArray::fromBase64(m_xml.readElementText(QXmlStreamReader::SkipChildElements).toLatin1());
        return read;
    }

    void addTileset() {
        const std::uint32_t first = whole("firstgid", 1);
        const auto source = findText("source");
        TiledTileset held = tileset();
        source ? m_sources->loadTileset(first, *source) : m_sources->addTileset(first, std::move(held));
    }

    void tile(TiledTileset::Tile& tile) {
        readTile(*this, tile);
        while (nextChild()) {
            if (is("image"))
                tile.image = image();
            else if (is("objectgroup"))
                while (nextChild())
                    is("object") ? tile.shapes.push_back(object()) : m_xml.skipCurrentElement();
            else
                is("properties") ? properties(tile.properties, 0) : m_xml.skipCurrentElement();
        }
    }

    TiledObject object() {
        using Shape = TiledObject::Shape;
        const auto source = findText("template");
        TiledObject object = source ? m_sources->loadTemplate(*source) : TiledObject{};
        readObject(*this, object);
        const auto gid = findText("gid") ? std::optional(Cell{whole("gid")}) : std::nullopt;
        while (nextChild()) {
            for (const auto& shape : {std::pair{"ellipse", Shape::Ellipse},
                                      {"capsule", Shape::Capsule},
                                      {"point", Shape::Point},
                                      {"polygon", Shape::Polygon},
                                      {"polyline", Shape::Polyline}})
                if (is(shape.first))
                    object.shape = shape.second;
            if (is("polygon") || is("polyline"))
                object.points = points();
            if (is("text"))
                readText(*this, m_xml.readElementText(QXmlStreamReader::SkipChildElements), object);
            else
                is("properties") ? properties(object.properties, 0) : m_xml.skipCurrentElement();
        }
        if (gid)
            m_sources->giveTile(object, *gid);
        return object;
    }

    std::vector<Vec2> points() const {
        const QString list = text("points");
        refuseIf(faultInTotals(0, list.count(u',') - 1));
        std::vector<Vec2> points;
        for (const QStringView point : list.tokenize(u' ', Qt::SkipEmptyParts)) {
            const qsizetype comma = point.indexOf(u',');
            points.push_back({numberFrom(point.left(std::max<qsizetype>(comma, 0)), "points"),
                              numberFrom(point.mid(comma + 1), "points")});
        }
        return points;
    }

    void properties(TiledProperties& into, int depth) {
        while (nextChild())
            setProperty(into, property(depth));
    }

    /// Or an item of a list.
    TiledProperty property(int depth) {
        using Kind = TiledProperty::Kind;
        refuseIfDeep(depth);
        TiledProperty read{text("name"), propertyKindNamed(text("type")), text("value"), text("propertytype")};
        static const QRegularExpression wholeNumber(QStringLiteral("\\A-?[1-9][0-9]{0,30}\\z"));
        if (read.isNumber() && !wholeNumber.match(read.value).hasMatch())
            read.value = numberText(number("value", 0));
        if (read.hasMembers()) {
            TiledProperties members;
            while (nextChild())
                read.kind == Kind::List ? members.push_back(property(depth + 1)) : properties(members, depth + 1);
            read.setMembers(std::move(members));
        } else if (const QString inner = m_xml.readElementText(QXmlStreamReader::SkipChildElements);
                   read.value.isEmpty()) {
            read.value = inner;
        }
        return read;
    }

    QXmlStreamReader m_xml;
    QXmlStreamAttributes m_attributes;
    TiledSources* m_sources;
    TiledTally m_tally;
};

} // namespace

TiledMap parseTmx(const QByteArray& bytes, const QDir& folder) {
    TiledSources sources(folder);
    return TmxReader(bytes, &sources).document("map", &TmxReader::map);
}

TiledTileset parseTmxTileset(const QByteArray& bytes, TiledSources& sources) {
    return TmxReader(bytes, &sources).document("tileset", &TmxReader::tileset);
}

TiledObject parseTmxTemplate(const QByteArray& bytes, TiledSources& sources) {
    return TmxReader(bytes, &sources).document("template", &TmxReader::objectTemplate);
}

} // namespace kekkai
