#include "json_fields.h"
#include "json_parser.h"
#include "tmx.h"
#include "validation.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace kekkai {

namespace {

class TmxReader {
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
        TiledMap map;
        map.orientation = orientationNamed(text("orientation").value_or(QString()));
        map.skew = pair("skewx", "skewy", {});
        map.tiles = pair("width", "height", {});
        map.tileSize = pair("tilewidth", "tileheight", {});
        map.infinite = number("infinite", 0) != 0;
        map.staggeredAlongX = text("staggeraxis").value_or(QString()).toLower() == u"x";
        map.hexSide = number("hexsidelength", 0);
        layers(map, {}, 0);
        m_sources->listIn(map);
        return map;
    }

    TiledTileset tileset() {
        TiledTileset tileset{text("objectalignment").value_or(QString()), pair("tilewidth", "tileheight", {}), {}, {}};
        while (nextChild()) {
            if (is("tileoffset"))
                tileset.offset = pair("x", "y", {});
            is("tile") ? readTile(tileset.tiles[number("id", 0)]) : m_xml.skipCurrentElement();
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
    bool nextChild() {
        const bool found = m_xml.readNextStartElement();
        if (m_xml.hasError())
            throw FileError(Tr::tr("This is not valid XML (%1).").arg(m_xml.errorString()));
        if (found)
            m_attributes = m_xml.attributes();
        return found;
    }
    bool is(const char* name) const { return m_xml.name().compare(QLatin1String(name), Qt::CaseInsensitive) == 0; }

    /// Names are Latin-1, since Qt 6.11 under GCC 15 gets a caseless comparison with one UTF-16 letter wrong.
    std::optional<QString> text(const char* name) const {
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
    double number(const char* name, double fallback) const {
        const auto digits = text(name);
        return digits ? numberFrom(*digits, name) : fallback;
    }
    Vec2 pair(const char* x, const char* y, Vec2 fallback) const {
        return {number(x, fallback.x), number(y, fallback.y)};
    }

    static void refuseIfDeep(int depth) {
        if (depth > limits::nesting)
            throw FileError(Tr::tr("The nesting is deeper than the limit of %1 levels.").arg(limits::nesting));
    }

    void layers(TiledMap& map, const TiledLayer& group, int depth) {
        refuseIfDeep(depth);
        while (nextChild()) {
            if (is("group") || is("objectgroup")) {
                TiledLayer layer{
                    group.name + text("name").value_or(QString()), group.offset + pair("offsetx", "offsety", {}), {}};
                if (is("group"))
                    layers(map, {layer.name + u'/', layer.offset, {}}, depth + 1);
                else
                    objects(map.layers.emplace_back(std::move(layer)));
            } else if (is("properties") && depth == 0) {
                properties(map.properties, 0);
            } else if (is("tileset")) {
                addTileset();
            } else {
                map.tileLayers += is("layer") ? 1 : 0;
                map.imageLayers += is("imagelayer") ? 1 : 0;
                m_xml.skipCurrentElement();
            }
        }
    }

    void addTileset() {
        const double first = number("firstgid", 1);
        const auto source = text("source");
        TiledTileset held = tileset();
        source ? m_sources->loadTileset(first, *source) : m_sources->addTileset(first, std::move(held));
    }

    void readTile(TiledTileset::Tile& tile) {
        tile.className = text("class").value_or(text("type").value_or(QString()));
        tile.size = pair("width", "height", {});
        while (nextChild()) {
            if (is("image") && tile.size == Vec2{})
                tile.size = pair("width", "height", {});
            is("properties") ? properties(tile.properties, 0) : m_xml.skipCurrentElement();
        }
    }

    void objects(TiledLayer& layer) {
        while (nextChild()) {
            if (is("object"))
                m_tally.add(layer.objects.emplace_back(object()));
            else
                m_xml.skipCurrentElement();
        }
    }

    TiledObject object() {
        using Shape = TiledObject::Shape;
        const auto source = text("template");
        TiledObject object = source ? m_sources->loadTemplate(*source) : TiledObject{};
        object.id = static_cast<std::int64_t>(std::clamp(number("id", 0), 0.0, 1e15));
        object.name = text("name").value_or(object.name);
        object.className = text("class").value_or(text("type").value_or(object.className));
        object.position = pair("x", "y", object.position);
        object.size = pair("width", "height", object.size);
        object.rotation = number("rotation", object.rotation);
        const std::optional<double> gid = text("gid") ? std::optional(number("gid", 0)) : std::nullopt;
        while (nextChild()) {
            if (is("properties")) {
                properties(object.properties, 0);
                continue;
            }
            if (is("ellipse"))
                object.shape = Shape::Ellipse;
            if (is("capsule"))
                object.shape = Shape::Capsule;
            if (is("point"))
                object.shape = Shape::Point;
            if (is("text"))
                object.shape = Shape::Text;
            if (is("polygon") || is("polyline")) {
                object.shape = is("polygon") ? Shape::Polygon : Shape::Polyline;
                object.points = points();
            }
            m_xml.skipCurrentElement();
        }
        if (gid)
            m_sources->giveTile(object, *gid);
        return object;
    }

    std::vector<Vec2> points() const {
        const QString list = text("points").value_or(QString());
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
        TiledProperty read{text("name").value_or(QString()), propertyKindNamed(text("type").value_or(QString())),
                           text("value").value_or(QString()), text("propertytype").value_or(QString())};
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

TiledTileset parseTmxTileset(const QByteArray& bytes) {
    return TmxReader(bytes, nullptr).document("tileset", &TmxReader::tileset);
}

TiledObject parseTmxTemplate(const QByteArray& bytes, TiledSources& sources) {
    return TmxReader(bytes, &sources).document("template", &TmxReader::objectTemplate);
}

} // namespace kekkai
