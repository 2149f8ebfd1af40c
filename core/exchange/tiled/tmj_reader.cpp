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

void readProperties(Json owner, TiledProperties& into) {
    const auto list = owner.find("properties");
    if (!list)
        return;
    // Before Tiled 1.2 they are a dictionary.
    for (const Json entry : list->isObject() ? *list : list->array()) {
        TiledProperty property = list->isObject()
                                     ? propertyOf(textOf(entry.key()), entry)
                                     : propertyOf(entry.object().need("name").string(), entry.need("value"));
        const auto type = list->isObject() ? std::nullopt : entry.find("type");
        if (property.kind == TiledProperty::Kind::Number && type && type->string() == u"object")
            property.kind = TiledProperty::Kind::Object;
        setProperty(into, std::move(property));
    }
}

TiledObject objectFrom(Json json, TiledSources* sources) {
    using Shape = TiledObject::Shape;
    const auto source = json.object().find("template");
    TiledObject object = source && sources ? sources->loadTemplate(source->string()) : TiledObject{};
    object.id = static_cast<std::int64_t>(std::clamp(numberOr(json, "id", 0), 0.0, 1e15));
    object.name = textOr(json, "name", object.name);
    object.className = textOr(json, "class", textOr(json, "type", object.className));
    object.position = pairOr(json, "x", "y", object.position);
    object.size = pairOr(json, "width", "height", object.size);
    object.rotation = numberOr(json, "rotation", object.rotation);
    if (json.find("gid"))
        object.shape = Shape::Tile;
    if (json.find("gid") && sources)
        object.tileAnchor = sources->anchorOf(numberOr(json, "gid", 0));
    if (json.find("text"))
        object.shape = Shape::Text;
    if (isSet(json, "ellipse"))
        object.shape = Shape::Ellipse;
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
            tally.add(layer.objects.emplace_back(within(place, [&] { return objectFrom(object, &sources); })));
        }
        map.layers.push_back(std::move(layer));
    }
}

} // namespace

TiledMap tmjFrom(Json document, const QDir& folder) {
    TiledMap map;
    map.orientation = textOr(document, "orientation", map.orientation);
    map.tiles = pairOr(document, "width", "height", {});
    map.tileSize = pairOr(document, "tilewidth", "tileheight", {});
    map.infinite = isSet(document, "infinite");
    map.staggeredAlongX = textOr(document, "staggeraxis").toLower() == u"x";
    map.hexSide = numberOr(document, "hexsidelength", 0);
    readProperties(document, map.properties);
    TiledSources sources(folder);
    if (const auto tilesets = document.find("tilesets"))
        for (const Json tileset : tilesets->array())
            sources.addTileset(numberOr(tileset.object(), "firstgid", 1), textOr(tileset, "objectalignment"),
                               textOr(tileset, "source"));
    TiledTally tally;
    readLayers(document, {}, map, sources, tally);
    map.sources = sources.files();
    return map;
}

QString parseTmjAlignment(const QByteArray& bytes) {
    return textOr(Json(parseJson(bytes)).object(), "objectalignment");
}

TiledObject parseTmjTemplate(const QByteArray& bytes) {
    const JsonTape tape = parseJson(bytes);
    return objectFrom(Json(tape).object().need("object"), nullptr);
}

} // namespace kekkai
