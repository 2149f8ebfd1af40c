#include "tiled_level.h"

#include "ids.h"
#include "level_json.h"
#include "tiled_objects.h"
#include "transform.h"

namespace kekkai {

namespace {

constexpr double exportedTile = 8;
/// The level without its actors, as Kekkai writes it.
const QString headerProperty = ownPrefix.toString() + QStringLiteral("level");
/// An actor's place in the level, where the order of the layers does not give it.
const QString orderProperty = ownPrefix.toString() + QStringLiteral("order");

/// How far an oblique map's last row and last column are shifted.
Vec2 leanOf(const TiledMap& map) {
    return {map.skew.x * map.tiles.y, map.skew.y * map.tiles.x};
}

TiledProjection projectionOf(const TiledMap& map) {
    const Vec2 tile = map.tileSize;
    if (map.orientation == Orientation::Oblique)
        return {{1, map.skew.y / tile.x}, {map.skew.x / tile.y, 1}, (absolute(leanOf(map)) - leanOf(map)) / 2};
    if (map.orientation != Orientation::Isometric)
        return {};
    const double across = tile.x / tile.y / 2;
    return {{across, 0.5}, {-across, 0.5}, {map.tiles.y * tile.x / 2, 0}, {0.5, 1}};
}

/// Tiled lays these out in whole pixels, and rounds odd sizes down.
Vec2 staggeredSizeOf(const TiledMap& map) {
    const double flat = map.orientation == Orientation::Hexagonal ? map.hexSide : 0;
    const auto along = [&](double count, double side) {
        const double slope = std::trunc((2 * std::floor(side / 2) - flat) / 2);
        return count * (slope + flat) + slope;
    };
    const auto across = [](double count, double side) { return (2 * count + 1) * std::floor(side / 2); };
    return map.staggeredAlongX ? Vec2{along(map.tiles.x, map.tileSize.x), across(map.tiles.y, map.tileSize.y)}
                               : Vec2{across(map.tiles.x, map.tileSize.x), along(map.tiles.y, map.tileSize.y)};
}

Vec2 sizeOf(const TiledMap& map) {
    const Vec2 upright{map.tiles.x * map.tileSize.x, map.tiles.y * map.tileSize.y};
    switch (map.orientation) {
    case Orientation::Orthogonal:
        return upright;
    case Orientation::Oblique:
        return upright + absolute(leanOf(map));
    case Orientation::Isometric:
        return map.tileSize * ((map.tiles.x + map.tiles.y) / 2);
    default:
        return staggeredSizeOf(map);
    }
}

Vec2 tilesFor(const Header& header) {
    return {std::ceil(header.width / exportedTile), std::ceil(header.height / exportedTile)};
}

ExportVersion versionOf(const TiledMap& map) {
    const TiledProperty* note = findProperty(map.properties, headerProperty);
    return note ? ExportVersion(levelFormat.check(parseJson(note->value.toUtf8()))) : std::nullopt;
}

Header headerFrom(const TiledMap& map) {
    const TiledProperty* note = findProperty(map.properties, headerProperty);
    Header header;
    if (note)
        header = within([&] { return Tr::tr("property \"%1\"").arg(headerProperty); },
                        [&] { return parseLevel(note->value.toUtf8()).content.header; });
    if (!map.infinite && (!note || sizeOf(map) != tilesFor(header) * exportedTile)) {
        header.width = sizeOf(map).x;
        header.height = sizeOf(map).y;
    }
    if (map.layers.size() > limits::layers)
        throw FileError(Tr::tr("There are more layers than the limit of %L1.").arg(limits::layers));
    if (map.layers.size() <= 1 && header.layers.empty())
        return header;
    header.layers.clear();
    QHash<QString, int> uses;
    for (const TiledLayer& layer : map.layers) {
        QString name = layer.name;
        while (uses.value(name) > 0)
            name = QStringLiteral("%1 (%2)").arg(layer.name, QString::number(++uses[layer.name]));
        uses[name] = 1;
        header.layers << name;
    }
    return header;
}

/// An infinite map's size says nothing of its extent, so the level is made to hold the actors.
void fitToActors(Loaded<Level>& loaded, const TiledMap& map) {
    Level& level = loaded.content;
    Box extent = level.header.bounds();
    for (const Actor& actor : level.actors)
        extent = extent.merged(actor.parts().bounds);
    const Vec2 tile = map.tileSize;
    const Vec2 shift{std::ceil(-extent.low.x / tile.x) * tile.x, std::ceil(-extent.low.y / tile.y) * tile.y};
    level.header.width = std::ceil(extent.high.x + shift.x);
    level.header.height = std::ceil(extent.high.y + shift.y);
    if (shift == Vec2{})
        return;
    for (Actor& actor : level.actors) {
        transform(actor, Transform::moving(shift));
        actor.set(Role::Destination, actor.get(Role::Destination) + shift);
        refuseIf(faultIn(actor));
    }
    loaded.warnings << Tr::tr("The map is infinite. Everything was moved by (%1, %2), to lie inside the level.")
                           .arg(numberText(shift.x), numberText(shift.y));
}

Phrase kindOfSkipped(const TiledObject& object) {
    if (object.shape == TiledObject::Shape::Text)
        return Tr::later("text objects");
    return object.shape == TiledObject::Shape::Tile ? Tr::later("tile objects") : Tr::later("points and empty shapes");
}

} // namespace

Loaded<Level> levelFrom(const TiledMap& map) {
    refuseIf(numberFault("tilewidth", map.tileSize.x, sideRange, false));
    refuseIf(numberFault("tileheight", map.tileSize.y, sideRange, false));
    refuseIf(numberFault("skewx, skewy", std::max(std::abs(map.skew.x), std::abs(map.skew.y)), {}, false));
    Loaded<Level> loaded{{headerFrom(map), {}}, {}};
    for (const QString& path : map.missingTemplates.mid(0, 20))
        loaded.warnings
            << Tr::tr("The template \"%1\" is missing, so its objects have only what the map itself gives them.")
                   .arg(excerpt(path));
    refuseIf(faultIn(loaded.content.header));
    QMap<QString, qsizetype> skipped{
        {Tr::tr("tile layers"), map.tileLayers},
        {Tr::tr("image layers"), map.imageLayers},
        {Tr::tr("map properties"),
         std::ssize(map.properties) - (findProperty(map.properties, headerProperty) ? 1 : 0)}};
    std::vector<std::pair<double, Actor>> ordered;
    const ExportVersion version = versionOf(map);
    std::int64_t edges = 0;
    for (const TiledLayer& layer : map.layers) {
        refuseIf(
            numberFault("offsetx, offsety", std::max(std::abs(layer.offset.x), std::abs(layer.offset.y)), {}, false));
        TiledProjection projection = projectionOf(map);
        projection.origin += layer.offset;
        for (const TiledObject& object : layer.objects) {
            within(
                [&] {
                    return Tr::tr("layer \"%1\", object id %2").arg(excerpt(layer.name), QString::number(object.id));
                },
                [&] {
                    std::optional<Actor> actor = actorFrom(object, projection, version);
                    if (!actor)
                        return void(++skipped[kindOfSkipped(object).text()]);
                    refuseIf(faultIn(*actor));
                    refuseIf(faultInTotals(0, edges += actor->edgeCount()));
                    actor->layer = static_cast<int>(&layer - map.layers.data());
                    const TiledProperty* order = findProperty(object.properties, orderProperty);
                    ordered.emplace_back(order ? order->value.toInt() : infinity, std::move(*actor));
                });
        }
    }
    std::stable_sort(ordered.begin(), ordered.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    for (auto& entry : ordered)
        loaded.content.actors.push_back(std::move(entry.second));
    levelFormat.migrate(loaded.content, version.value_or(levelFormat.version()));
    resolveIds(loaded.content.actors);
    // In another game's map, "group" may lead to any object.
    const GroupTree tree(loaded.content.actors);
    for (Actor& actor : loaded.content.actors) {
        if (version || !actor.group() || tree.placeOf(actor.group()) != GroupTree::none)
            continue;
        actor.editNotes().properties.members.push_back(
            {QStringLiteral("group"), QByteArray::number(qint64{*actor.group()})});
        actor.editNotes().group = {};
    }
    if (const auto fault = clearDangling(loaded.content.actors))
        loaded.warnings << *fault;
    refuseIf(faultInGroups(loaded.content.actors));
    if (map.infinite)
        fitToActors(loaded, map);
    refuseIf(faultIn(loaded.content.header));
    for (auto entry = skipped.cbegin(); entry != skipped.cend(); ++entry)
        if (entry.value() > 0)
            loaded.warnings << Tr::tr("Left out, as Kekkai has nothing like them: %1 (%2).")
                                   .arg(entry.key(), QString::number(entry.value()));
    return loaded;
}

TiledMap tiledMapOf(const Level& level) {
    TiledMap map;
    map.tiles = tilesFor(level.header);
    map.tileSize = {exportedTile, exportedTile};
    map.properties.push_back({headerProperty, TiledProperty::Kind::String,
                              QString::fromUtf8(Json(parseJson(levelBytes({level.header, {}}))).written())});
    for (const QString& name :
         level.header.layers.empty() ? QStringList{QStringLiteral("Kekkai")} : level.header.layers)
        map.layers.push_back({name, {}, {}});
    const bool inLayerOrder = std::is_sorted(level.actors.begin(), level.actors.end(),
                                             [](const Actor& a, const Actor& b) { return a.layer < b.layer; });
    std::int64_t highestId = 0;
    for (const Actor& actor : level.actors) {
        TiledObject& object = map.layers[actor.layer].objects.emplace_back(objectFrom(actor));
        highestId = std::max(highestId, object.id);
        if (!inLayerOrder)
            object.properties.push_back(
                {orderProperty, TiledProperty::Kind::Float, QString::number(&actor - level.actors.data())});
    }
    for (TiledLayer& layer : map.layers)
        for (TiledObject& object : layer.objects)
            if (object.id == 0)
                object.id = ++highestId;
    return map;
}

} // namespace kekkai
