#include "json_fields.h"
#include "tmj.h"
#include "tmx.h"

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

/// The members that the two forms name alike.
template <class Put>
void putMap(const TiledMap& map, Put put) {
    put("version", QString(tiledFormatVersion));
    put("orientation", QStringLiteral("orthogonal"));
    put("renderorder", QStringLiteral("right-down"));
    put("width", map.tiles.x);
    put("height", map.tiles.y);
    put("tilewidth", map.tileSize.x);
    put("tileheight", map.tileSize.y);
    put("backgroundcolor", QStringLiteral("#10131b"));
    put("nextlayerid", static_cast<double>(map.layers.size() + 1));
    put("nextobjectid", nextObjectId(map));
}

template <class Put>
void putLayer(const TiledMap& map, const TiledLayer& layer, Put put) {
    put("id", static_cast<double>(&layer - map.layers.data() + 1));
    put("name", layer.name);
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

auto putter(JsonWriter& out) {
    return [&out](const char* key, const Value& value) { writeValue(out.key(key), value); };
}

void writeObject(JsonWriter& out, const TiledObject& object) {
    out.beginObject();
    out.key("visible").flag(true);
    putObject(object, putter(out));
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
    const auto put = [&](const char* key, const Value& value) {
        const double* number = std::get_if<double>(&value);
        const QString text = number ? numberText(*number) : xmlSafe(std::get<QString>(value));
        if (!text.isEmpty())
            xml.writeAttribute(key, text);
    };
    xml.writeStartDocument();
    xml.writeStartElement("map");
    putMap(map, put);
    writeProperties(xml, map.properties);
    for (const TiledLayer& layer : map.layers) {
        xml.writeStartElement("objectgroup");
        putLayer(map, layer, put);
        for (const TiledObject& object : layer.objects) {
            xml.writeStartElement("object");
            putObject(object, put);
            writeProperties(xml, object.properties);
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
    out.members({{"type", "\"map\""}, {"infinite", "false"}, {"tilesets", "[]"}});
    putMap(map, putter(out));
    writeProperties(out, map.properties);
    out.breakLine(1);
    out.key("layers").beginArray();
    for (const TiledLayer& layer : map.layers) {
        out.breakLine(2);
        out.beginObject();
        out.members({{"type", "\"objectgroup\""}, {"visible", "true"}, {"opacity", "1"}, {"x", "0"}, {"y", "0"}});
        putLayer(map, layer, putter(out));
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
