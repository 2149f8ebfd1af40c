#include "json_parser.h"
#include "tiled_attributes.h"
#include "tmj.h"
#include "validation.h"

namespace kekkai {

namespace {

class Members : public TiledAttributes {
public:
    explicit Members(Json object) : m_object(object.object()) {}

    std::optional<QString> findText(const char* name) const override {
        const auto member = m_object.find(name);
        return member && member->kind() != Json::Kind::Null ? std::optional(member->string()) : std::nullopt;
    }

    std::optional<double> findNumber(const char* name) const override {
        const auto member = m_object.find(name);
        if (!member)
            return std::nullopt;
        return member->kind() == Json::Kind::True || member->kind() == Json::Kind::False ? double(member->flag())
                                                                                         : member->number();
    }

private:
    Json m_object;
};
/// A property, or an item of a list.
TiledProperty typed(const QString& name, Json entry) {
    const Json value = entry.object().need("value");
    TiledProperty property = propertyOf(name, value, propertyKindNamed(Members(entry).text("type")));
    if (property.kind == TiledProperty::Kind::Class)
        property = untypedPropertyOf(name, value);
    if (property.kind == TiledProperty::Kind::List) {
        TiledProperties items;
        for (const Json item : value)
            items.push_back(item.isObject() && item.find("value") ? typed({}, item) : untypedPropertyOf({}, item));
        property.setMembers(std::move(items));
    }
    property.customType = Members(entry).text("propertytype");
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

TiledImage imageIn(const Members& members, const TiledSources& sources) {
    return {sources.pathOf(members.text("image")),
            {},
            members.pair("imagewidth", "imageheight"),
            members.color("transparentcolor")};
}

TiledObject objectFrom(Json json, TiledSources& sources) {
    using Shape = TiledObject::Shape;
    const Members members(json);
    const auto source = members.findText("template");
    TiledObject object = source ? sources.loadTemplate(*source) : TiledObject{};
    readObject(members, object);
    if (const auto text = json.find("text"))
        readText(Members(*text), Members(*text).text("text"), object);
    for (const auto& shape :
         {std::pair{"ellipse", Shape::Ellipse}, {"capsule", Shape::Capsule}, {"point", Shape::Point}})
        if (members.flag(shape.first))
            object.shape = shape.second;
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
    if (json.find("gid"))
        sources.giveTile(object, {members.whole("gid")});
    return object;
}

TiledTileset tilesetIn(Json json, TiledSources& sources) {
    TiledTileset tileset = tilesetFrom(Members(json));
    tileset.image = imageIn(Members(json), sources);
    readProperties(json, tileset.properties);
    if (const auto offset = json.find("tileoffset"))
        tileset.offset = Members(*offset).pair("x", "y");
    if (const auto grid = json.find("grid"))
        readGrid(Members(*grid), tileset);
    // Before Tiled 1.2, the tiles are a dictionary, and their properties another.
    if (const auto tiles = json.find("tileproperties"))
        for (const Json entry : tiles->object())
            for (const Json property : entry.object())
                setProperty(tileset.tiles[textOf(entry.key()).toUInt()].properties,
                            propertyOf(textOf(property.key()), property));
    const auto tiles = json.find("tiles");
    if (!tiles)
        return tileset;
    for (const Json entry : tiles->isObject() ? *tiles : tiles->array()) {
        const Members members(entry);
        TiledTileset::Tile& tile = tileset.tiles[members.whole("id", textOf(entry.key()).toUInt())];
        readTile(members, tile);
        tile.image = imageIn(members, sources);
        readProperties(entry, tile.properties);
        if (const auto group = entry.find("objectgroup"); group && group->object().find("objects"))
            for (const Json shape : group->need("objects").array())
                tile.shapes.push_back(objectFrom(shape, sources));
    }
    return tileset;
}

void readTileset(Json json, TiledSources& sources) {
    const std::uint32_t first = Members(json).whole("firstgid", 1);
    const auto source = json.find("source");
    source ? sources.loadTileset(first, source->string()) : sources.addTileset(first, tilesetIn(json, sources));
}

struct LayerReader {
    TiledMap& map;
    TmjWatcher& watcher;
    TiledSources& sources;
    TiledTally tally = {};

    void readCells(Json json, TiledLayer& layer) {
        TiledCells cells(Members(json), tally);
        const auto add = [&](Json piece) {
            const Box area = TiledCells::areaOf(Members(piece));
            const Json data = piece.need("data");
            if (data.isArray() && data.size() > 0)
                refuseDamagedCells();
            data.isArray() ? cells.add(area, watcher.cellsOf(data)) : cells.add(area, data.string());
        };
        if (const auto chunks = json.find("chunks"))
            for (const Json chunk : chunks->array())
                add(chunk);
        else if (json.find("data"))
            add(json);
        cells.giveTo(layer, map.infinite);
    }

    void readObjects(Json json, TiledLayer& layer) {
        for (const Json object : json.need("objects").array())
            tally.add(
                layer.objects.emplace_back(within([&] { return Tr::tr("object %1").arg(layer.objects.size() + 1); },
                                                  [&] { return objectFrom(object, sources); })));
    }

    void readLayer(Json json, TiledLayer layer) {
        readProperties(json, layer.properties);
        if (layer.kind == TiledLayer::Kind::Tiles)
            readCells(json, layer);
        else if (layer.kind == TiledLayer::Kind::Objects)
            readObjects(json, layer);
        else
            layer.image = imageIn(Members(json), sources);
        map.layers.push_back(std::move(layer));
    }

    void readLayers(Json owner, const TiledLayer& group) {
        for (const Json json : owner.need("layers").array()) {
            const Members members(json);
            const QString type = json.need("type").string().toLower();
            if (type == u"group" && json.find("layers")) {
                TiledLayer inner = groupFrom(members, group);
                readProperties(json, inner.properties);
                readLayers(json, inner);
            } else if (const qsizetype kind = QStringList{"objectgroup", "tilelayer", "imagelayer"}.indexOf(type);
                       kind >= 0) {
                within([&] { return placeOfLayer(group.name + members.text("name")); },
                       [&] { readLayer(json, layerFrom(members, group, static_cast<TiledLayer::Kind>(kind))); });
            }
        }
    }
};

} // namespace

bool TmjWatcher::takes(Parents parents, Json element, std::int64_t index) {
    const Json list = parents.back();
    if (list.hasKey("objects"))
        refuseIf(faultInTotals(++m_objects, 0));
    if (list.hasKey("polygon") || list.hasKey("polyline"))
        refuseIf(faultInTotals(0, m_edges += index > 0 ? 1 : 0));
    const Json owner = parents[parents.size() - 3];
    if (!list.hasKey("data") || !(owner.hasKey("layers") || owner.hasKey("chunks")))
        return false;
    // What is left on the tape, or is past the limit, is refused once the layer's name is known.
    if (element.kind() != Json::Kind::Number || !isCellNumber(element.number()))
        return list.begin() != element;
    if (index <= limits::gridCells && ++m_cellCount <= limits::edges * limits::cellsPerEdge)
        m_cells[list.place()].push_back(cellNumbered(element.number()));
    return true;
}

TiledMap tmjFrom(Json document, TmjWatcher& watcher, const QDir& folder) {
    TiledMap map = mapFrom(Members(document));
    readProperties(document, map.properties);
    TiledSources sources(folder);
    if (const auto tilesets = document.find("tilesets"))
        for (const Json tileset : tilesets->array())
            readTileset(tileset, sources);
    LayerReader{map, watcher, sources}.readLayers(document, {});
    sources.listIn(map);
    return map;
}

TiledTileset parseTmjTileset(const QByteArray& bytes, TiledSources& sources) {
    return tilesetIn(parseJson(bytes), sources);
}

TiledObject parseTmjTemplate(const QByteArray& bytes, TiledSources& sources) {
    const JsonTape tape = parseJson(bytes);
    if (const auto tileset = Json(tape).object().find("tileset"))
        readTileset(*tileset, sources);
    return objectFrom(Json(tape).need("object"), sources);
}

} // namespace kekkai
