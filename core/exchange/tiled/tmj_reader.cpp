#include "json_parser.h"
#include "tmj.h"

namespace kekkai {

namespace {

double numberOr(Json object, std::string_view key, double fallback) {
    const auto member = object.find(key);
    return member ? member->number() : fallback;
}

Vec2 pairOr(Json object, std::string_view x, std::string_view y, Vec2 fallback) {
    return {numberOr(object, x, fallback.x), numberOr(object, y, fallback.y)};
}

QString textOr(Json object, std::string_view key, const QString& fallback = {}) {
    const auto member = object.find(key);
    return member ? member->string() : fallback;
}

bool isSet(Json object, std::string_view key) {
    const auto member = object.find(key);
    return member && member->flag();
}

/// A property, or an item of a list.
TiledProperty typed(const QString& name, Json entry) {
    const Json value = entry.object().need("value");
    TiledProperty property = propertyOf(name, value, propertyKindNamed(textOr(entry, "type")));
    if (property.kind == TiledProperty::Kind::Class)
        property = untypedPropertyOf(name, value);
    if (property.kind == TiledProperty::Kind::List) {
        TiledProperties items;
        for (const Json item : value)
            items.push_back(item.isObject() && item.find("value") ? typed({}, item) : untypedPropertyOf({}, item));
        property.setMembers(std::move(items));
    }
    property.customType = textOr(entry, "propertytype");
    return property;
}

void readProperties(Json owner, TiledProperties& into) {
    const auto list = owner.find("properties");
    if (!list)
        return;
    // Before Tiled 1.2 they are a dictionary.
    for (const Json entry : list->isObject() ? *list : list->array())
        setProperty(into, list->isObject() ? propertyOf(textOf(entry.key()), entry)
                                           : typed(entry.object().need("name").string(), entry));
}

TiledTileset tilesetFrom(Json json) {
    TiledTileset tileset{textOr(json.object(), "objectalignment"), pairOr(json, "tilewidth", "tileheight", {}), {}, {}};
    if (const auto offset = json.find("tileoffset"))
        tileset.offset = pairOr(offset->object(), "x", "y", {});
    const auto tiles = json.find("tiles");
    if (!tiles)
        return tileset;
    // They too are a dictionary before Tiled 1.2.
    for (const Json entry : tiles->isObject() ? *tiles : tiles->array()) {
        TiledTileset::Tile& tile =
            tileset.tiles[numberOr(entry.object(), "id", tiles->isObject() ? textOf(entry.key()).toDouble() : 0)];
        tile.size = pairOr(entry, "width", "height", pairOr(entry, "imagewidth", "imageheight", {}));
        tile.className = textOr(entry, "class", textOr(entry, "type"));
        readProperties(entry, tile.properties);
    }
    return tileset;
}

void readTileset(Json json, TiledSources& sources) {
    const double first = numberOr(json.object(), "firstgid", 1);
    const auto source = json.find("source");
    source ? sources.loadTileset(first, source->string()) : sources.addTileset(first, tilesetFrom(json));
}

TiledObject objectFrom(Json json, TiledSources& sources) {
    using Shape = TiledObject::Shape;
    const auto source = json.object().find("template");
    TiledObject object = source ? sources.loadTemplate(source->string()) : TiledObject{};
    object.id = static_cast<std::int64_t>(std::clamp(numberOr(json, "id", 0), 0.0, 1e15));
    object.name = textOr(json, "name", object.name);
    object.className = textOr(json, "class", textOr(json, "type", object.className));
    object.position = pairOr(json, "x", "y", object.position);
    object.size = pairOr(json, "width", "height", object.size);
    object.rotation = numberOr(json, "rotation", object.rotation);
    if (json.find("text"))
        object.shape = Shape::Text;
    if (isSet(json, "ellipse"))
        object.shape = Shape::Ellipse;
    if (isSet(json, "capsule"))
        object.shape = Shape::Capsule;
    if (isSet(json, "point"))
        object.shape = Shape::Point;
    for (const Shape shape : {Shape::Polygon, Shape::Polyline}) {
        const auto points = json.find(shape == Shape::Polygon ? "polygon" : "polyline");
        if (!points)
            continue;
        object.shape = shape;
        object.points.clear();
        for (const Json point : points->array())
            object.points.push_back({point.object().need("x").number(), point.need("y").number()});
    }
    readProperties(json, object.properties);
    if (const auto gid = json.find("gid"))
        sources.giveTile(object, gid->number());
    return object;
}

void readLayers(Json owner, const TiledLayer& group, TiledMap& map, TiledSources& sources, TiledTally& tally) {
    for (const Json json : owner.need("layers").array()) {
        const QString type = json.object().need("type").string().toLower();
        TiledLayer layer{group.name + textOr(json, "name"), group.offset + pairOr(json, "offsetx", "offsety", {}), {}};
        map.tileLayers += type == u"tilelayer" ? 1 : 0;
        map.imageLayers += type == u"imagelayer" ? 1 : 0;
        if (type == u"group" && json.find("layers"))
            readLayers(json, {layer.name + u'/', layer.offset, {}}, map, sources, tally);
        if (type != u"objectgroup")
            continue;
        for (const Json object : json.need("objects").array()) {
            const auto place = [&] {
                return Tr::tr("layer \"%1\", object %2")
                    .arg(excerpt(layer.name), QString::number(layer.objects.size() + 1));
            };
            tally.add(layer.objects.emplace_back(within(place, [&] { return objectFrom(object, sources); })));
        }
        map.layers.push_back(std::move(layer));
    }
}

} // namespace

TiledMap tmjFrom(Json document, const QDir& folder) {
    TiledMap map;
    map.orientation = orientationNamed(textOr(document, "orientation"));
    map.skew = pairOr(document, "skewx", "skewy", {});
    map.tiles = pairOr(document, "width", "height", {});
    map.tileSize = pairOr(document, "tilewidth", "tileheight", {});
    map.infinite = isSet(document, "infinite");
    map.staggeredAlongX = textOr(document, "staggeraxis").toLower() == u"x";
    map.hexSide = numberOr(document, "hexsidelength", 0);
    readProperties(document, map.properties);
    TiledSources sources(folder);
    if (const auto tilesets = document.find("tilesets"))
        for (const Json tileset : tilesets->array())
            readTileset(tileset, sources);
    TiledTally tally;
    readLayers(document, {}, map, sources, tally);
    sources.listIn(map);
    return map;
}

TiledTileset parseTmjTileset(const QByteArray& bytes) {
    return tilesetFrom(parseJson(bytes));
}

TiledObject parseTmjTemplate(const QByteArray& bytes, TiledSources& sources) {
    const JsonTape tape = parseJson(bytes);
    if (const auto tileset = Json(tape).object().find("tileset"))
        readTileset(*tileset, sources);
    return objectFrom(Json(tape).need("object"), sources);
}

} // namespace kekkai
