#include "cell_packing.h"
#include "json_fields.h"
#include "tmj.h"
#include "tmx.h"

#include <QColor>
#include <QXmlStreamWriter>

namespace kekkai {

namespace {

using Shape = TiledObject::Shape;

constexpr const char* tiledFormatVersion = "1.8";

double nextObjectId(const TiledMap& map) {
    std::int64_t highest = 0;
    for (const TiledLayer& layer : map.layers)
        for (const TiledObject& object : layer.objects)
            highest = std::max(highest, object.id);
    return static_cast<double>(highest + 1);
}

QString colorText(Color color) {
    return QColor::fromRgba(color).name(qAlpha(color) == 255 ? QColor::HexRgb : QColor::HexArgb);
}

QString dataOf(const TiledLayer& layer) {
    return QString::fromLatin1(packCells(layer.cells, Compression::Zlib));
}

template <class Put>
void putPair(const char* x, const char* y, Vec2 pair, Put put) {
    put(x, pair.x);
    put(y, pair.y);
}

template <class Put>
void putTileset(std::uint32_t first, const TiledTileset& tileset, Put put) {
    put("firstgid", static_cast<double>(first));
    put("name", tileset.name);
    putPair("tilewidth", "tileheight", {std::ceil(tileset.tileSize.x), std::ceil(tileset.tileSize.y)}, put);
    put("margin", tileset.margin);
    put("spacing", tileset.spacing);
    put("columns", tileset.image.isSet() ? tileset.columns : 0.0);
}

template <class Put>
void putTile(std::uint32_t id, const TiledTileset::Tile& tile, Put put) {
    put("id", static_cast<double>(id));
    if (tile.part.isEmpty())
        return;
    putPair("x", "y", tile.part.low, put);
    putPair("width", "height", tile.part.size(), put);
}

template <class Put>
void putText(const TiledText& text, Put put) {
    const Lettering& lettering = text.lettering;
    put("pixelsize", lettering.size);
    put("color", colorText(text.color));
    put("wrap", lettering.wraps);
    put("bold", lettering.bold);
    put("italic", lettering.italic);
    put("halign", QString(std::array{"left", "center", "right"}[static_cast<int>(lettering.across)]));
    put("valign", QString(std::array{"top", "center", "bottom"}[static_cast<int>(lettering.down)]));
}

/// The members that the two forms name alike.
template <class Put>
void putMap(const TiledMap& map, Put put) {
    put("version", QString(tiledFormatVersion));
    put("orientation", QStringLiteral("orthogonal"));
    put("renderorder", QString(keyOf(map.order)));
    put("width", map.tiles.x);
    put("height", map.tiles.y);
    put("tilewidth", map.tileSize.x);
    put("tileheight", map.tileSize.y);
    put("backgroundcolor", colorText(map.background.value_or(0)));
    put("nextlayerid", static_cast<double>(map.layers.size() + 1));
    put("nextobjectid", nextObjectId(map));
}

template <class Put>
void putLayer(const TiledMap& map, const TiledLayer& layer, Put put) {
    put("id", static_cast<double>(&layer - map.layers.data() + 1));
    put("name", layer.name);
    put("opacity", layer.opacity);
    if (layer.kind == TiledLayer::Kind::Tiles) {
        putPair("offsetx", "offsety", layer.offset, put);
        return putPair("width", "height", {1.0 * layer.area.width(), 1.0 * layer.area.height()}, put);
    }
    put("color", QStringLiteral("#f2f4f8"));
    put("draworder", QStringLiteral("index"));
}

template <class Put>
void putObject(const TiledObject& object, Put put) {
    put("id", static_cast<double>(object.id));
    put("name", object.name);
    put("type", object.className);
    put("x", object.position.x);
    put("y", object.position.y);
    put("width", object.size.x);
    put("height", object.size.y);
    put("rotation", object.rotation);
    if (object.shape == Shape::Tile)
        put("gid", static_cast<double>(object.tile.bits));
}

void writeProperties(QXmlStreamWriter& xml, const TiledProperties& properties);

void writeProperty(QXmlStreamWriter& xml, const TiledProperty& property, bool isItem) {
    xml.writeStartElement(isItem ? "item" : "property");
    if (!isItem)
        xml.writeAttribute("name", xmlSafe(property.name));
    xml.writeAttribute("type", nameOf(property.kind));
    if (!property.customType.isEmpty())
        xml.writeAttribute("propertytype", xmlSafe(property.customType));
    if (!property.hasMembers())
        xml.writeAttribute("value", xmlSafe(property.value));
    else if (property.kind == TiledProperty::Kind::Class)
        writeProperties(xml, property.members);
    else
        for (const TiledProperty& item : property.members)
            writeProperty(xml, item, true);
    xml.writeEndElement();
}

void writeProperties(QXmlStreamWriter& xml, const TiledProperties& properties) {
    if (properties.empty())
        return;
    xml.writeStartElement("properties");
    for (const TiledProperty& property : properties)
        writeProperty(xml, property, false);
    xml.writeEndElement();
}

void writeEach(JsonWriter& out, const TiledProperties& properties, bool areItems) {
    out.beginArray();
    for (const TiledProperty& property : properties) {
        out.beginObject();
        if (!areItems)
            out.key("name").string(property.name);
        out.key("type").string(nameOf(property.kind));
        if (!property.customType.isEmpty())
            out.key("propertytype").string(property.customType);
        if (property.kind == TiledProperty::Kind::List)
            writeEach(out.key("value"), property.members, true);
        else
            out.key("value").raw(valueJson(property));
        out.end();
    }
    out.end();
}

void writeProperties(JsonWriter& out, const TiledProperties& properties) {
    if (!properties.empty())
        writeEach(out.key("properties"), properties, false);
}

auto putter(QXmlStreamWriter& xml) {
    return [&xml](const char* key, const Value& value) {
        if (const bool* flag = std::get_if<bool>(&value))
            return xml.writeAttribute(key, *flag ? "1" : "0");
        const double* number = std::get_if<double>(&value);
        const QString text = number ? numberText(*number) : xmlSafe(std::get<QString>(value));
        if (!text.isEmpty())
            xml.writeAttribute(key, text);
    };
}

void writeImage(QXmlStreamWriter& xml, const TiledImage& image) {
    if (!image.isSet())
        return;
    xml.writeEmptyElement("image");
    xml.writeAttribute("source", image.path);
    if (image.size != Vec2{})
        putPair("width", "height", image.size, putter(xml));
}

void writeTileset(QXmlStreamWriter& xml, std::uint32_t first, const TiledTileset& tileset) {
    xml.writeStartElement("tileset");
    putTileset(first, tileset, putter(xml));
    xml.writeEmptyElement("tileoffset");
    putPair("x", "y", tileset.offset, putter(xml));
    writeImage(xml, tileset.image);
    for (const auto& tile : tileset.tiles) {
        xml.writeStartElement("tile");
        putTile(tile.first, tile.second, putter(xml));
        writeImage(xml, tile.second.image);
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

auto putter(JsonWriter& out) {
    return [&out](const char* key, const Value& value) { writeValue(out.key(key), value); };
}

void writeImage(JsonWriter& out, const TiledImage& image) {
    if (image.isSet())
        out.key("image").string(image.path);
    if (image.size != Vec2{})
        putPair("imagewidth", "imageheight", image.size, putter(out));
}

void writeTileset(JsonWriter& out, std::uint32_t first, const TiledTileset& tileset) {
    out.breakLine(2);
    out.beginObject();
    putTileset(first, tileset, putter(out));
    out.key("tileoffset").beginObject();
    putPair("x", "y", tileset.offset, putter(out));
    out.end();
    writeImage(out, tileset.image);
    out.key("tiles").beginArray();
    for (const auto& tile : tileset.tiles) {
        out.beginObject();
        putTile(tile.first, tile.second, putter(out));
        writeImage(out, tile.second.image);
        out.end();
    }
    out.end();
    out.end();
}

void writeObject(JsonWriter& out, const TiledObject& object) {
    out.beginObject();
    out.key("visible").flag(true);
    putObject(object, putter(out));
    if (object.text) {
        out.key("text").beginObject();
        out.key("text").string(object.text->words);
        putText(*object.text, putter(out));
        out.end();
    }
    if (object.shape == Shape::Ellipse)
        out.key("ellipse").flag(true);
    if (object.shape == Shape::Point)
        out.key("point").flag(true);
    if (!object.points.empty()) {
        out.key(object.shape == Shape::Polygon ? "polygon" : "polyline").beginArray();
        for (const Vec2 point : object.points) {
            out.beginObject();
            out.key("x").number(point.x);
            out.key("y").number(point.y);
            out.end();
        }
        out.end();
    }
    writeProperties(out, object.properties);
    out.end();
}

} // namespace

QByteArray tmxBytes(const TiledMap& map) {
    QByteArray out;
    QXmlStreamWriter xml(&out);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    const auto put = putter(xml);
    xml.writeStartDocument();
    xml.writeStartElement("map");
    putMap(map, put);
    writeProperties(xml, map.properties);
    for (const auto& tileset : map.tilesets)
        writeTileset(xml, tileset.first, *tileset.second);
    for (const TiledLayer& layer : map.layers) {
        const bool hasTiles = layer.kind == TiledLayer::Kind::Tiles;
        xml.writeStartElement(hasTiles ? "layer" : "objectgroup");
        putLayer(map, layer, put);
        writeProperties(xml, layer.properties);
        if (hasTiles) {
            xml.writeStartElement("data");
            xml.writeAttribute("encoding", "base64");
            xml.writeAttribute("compression", "zlib");
            xml.writeCharacters(dataOf(layer));
            xml.writeEndElement();
        }
        for (const TiledObject& object : layer.objects) {
            xml.writeStartElement("object");
            putObject(object, put);
            writeProperties(xml, object.properties);
            if (object.text) {
                xml.writeStartElement("text");
                putText(*object.text, put);
                xml.writeCharacters(object.text->words);
                xml.writeEndElement();
            }
            if (object.shape == Shape::Ellipse)
                xml.writeEmptyElement("ellipse");
            if (object.shape == Shape::Point)
                xml.writeEmptyElement("point");
            if (!object.points.empty()) {
                QStringList points;
                for (const Vec2 point : object.points)
                    points << numberText(point.x) + u',' + numberText(point.y);
                xml.writeEmptyElement(object.shape == Shape::Polygon ? "polygon" : "polyline");
                put("points", points.join(u' '));
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return out;
}

QByteArray tmjBytes(const TiledMap& map) {
    JsonWriter out;
    out.beginObject();
    out.members({{"type", "\"map\""}, {"infinite", "false"}});
    putMap(map, putter(out));
    writeProperties(out, map.properties);
    out.key("tilesets").beginArray();
    for (const auto& tileset : map.tilesets)
        writeTileset(out, tileset.first, *tileset.second);
    out.end();
    out.breakLine(1);
    out.key("layers").beginArray();
    for (const TiledLayer& layer : map.layers) {
        out.breakLine(2);
        out.beginObject();
        const bool hasTiles = layer.kind == TiledLayer::Kind::Tiles;
        out.members(
            {{"type", hasTiles ? "\"tilelayer\"" : "\"objectgroup\""}, {"visible", "true"}, {"x", "0"}, {"y", "0"}});
        putLayer(map, layer, putter(out));
        writeProperties(out, layer.properties);
        if (hasTiles) {
            out.members({{"encoding", "\"base64\""}, {"compression", "\"zlib\""}});
            out.key("data").string(dataOf(layer));
            out.end();
            continue;
        }

        out.key("objects").beginArray();
        for (const TiledObject& object : layer.objects) {
            out.breakLine(3);
            writeObject(out, object);
        }
        out.end();
        out.end();
    }
    out.end();
    out.end();
    return out.takeFile();
}

} // namespace kekkai
