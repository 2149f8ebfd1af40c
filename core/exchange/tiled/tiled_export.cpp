#include "tiled_export.h"

#include "actor_json.h"
#include "decoding.h"
#include "level_json.h"
#include "tile_scenery.h"
#include "tiled_objects.h"
#include "transform.h"

#include <QFileInfo>

namespace kekkai {

namespace {

constexpr Vec2 usualTile{8, 8};

Vec2 pictureSizeOf(const Level& level, const QString& file) {
    const AssetPtr asset = level.files.value(file).asset;
    const QSizeF size = asset ? pictureIn(*asset).size : QSizeF();
    return size.isEmpty() ? Vec2{} : Vec2{size.width(), size.height()};
}

/// Gives a map one tileset for each sheet, and one collection for all the pictures that stand alone.
class Tilesets {
public:
    explicit Tilesets(const Level& level) : m_level(level) {}

    /// The number in the map of the sheet's first tile.
    std::uint32_t numberOf(const QString& file, const TileSheet& sheet) {
        const QString key = QStringLiteral("%1 %2 %3 %4 %5 %6 %7 %8 %9 ")
                                .arg(sheet.tileSize.x)
                                .arg(sheet.tileSize.y)
                                .arg(sheet.columns)
                                .arg(sheet.count > 1)
                                .arg(sheet.corner.x)
                                .arg(sheet.corner.y)
                                .arg(sheet.spacing)
                                .arg(sheet.offset.x)
                                .arg(sheet.offset.y) +
                            file;
        if (m_numbers.contains(key))
            return m_numbers[key];
        const TiledImage image{xmlSafe(file), {}, pictureSizeOf(m_level, file)};
        const bool standsAlone = sheet.columns == 1 && sheet.count == 1;
        const bool joins = standsAlone && !m_sets.empty() && !m_sets.rbegin()->second.image.isSet() &&
                           m_sets.rbegin()->second.offset == sheet.offset;
        const auto set = joins ? std::prev(m_sets.end()) : m_sets.emplace(m_next, TiledTileset()).first;
        TiledTileset& tileset = set->second;
        tileset.name = standsAlone ? QStringLiteral("Pictures") : QFileInfo(image.path).completeBaseName();
        tileset.offset = sheet.offset;
        tileset.tileSize = Box{{}, tileset.tileSize}.merged(sheet.tileSize).merged(Vec2{1, 1}).high;
        m_numbers[key] = m_next;
        if (standsAlone) {
            const Box part = sheet.partOf(0);
            tileset.tiles[m_next++ - set->first] = {
                .image = image, .part = sheet.tileSize == Vec2{} || part == Box{{}, image.size} ? Box{} : part};
        } else {
            tileset.image = image;
            tileset.columns = sheet.columns;
            tileset.margin = sheet.corner.x;
            tileset.spacing = sheet.spacing;
            // Room for all that its picture could hold, which is what Tiled counts.
            const double rows = std::ceil((image.size.y > 0 ? image.size.y : limits::pictureSide) / sheet.tileSize.y);
            m_next += std::max(sheet.count, static_cast<int>(rows) * sheet.columns);
        }
        return m_numbers[key];
    }

    /// A part that lies on a grid goes as a tile of a sheet, which every Tiled can show.
    std::uint32_t numberOf(const ImageActor& image) {
        const Vec2 size = image.cropSize.x > 0 && image.cropSize.y > 0 ? image.cropSize : Vec2{};
        const Vec2 whole = pictureSizeOf(m_level, image.file.path);
        const auto isWhole = [](double number) { return number == std::floor(number); };
        const Vec2 place =
            size == Vec2{} ? Vec2{0.5, 0.5} : Vec2{image.cropCorner.x / size.x, image.cropCorner.y / size.y};
        if (!isWhole(place.x) || !isWhole(place.y) || !isWhole(size.x) || !isWhole(size.y) || size == whole ||
            !Box{{}, whole}.contains(image.cropCorner + size))
            return numberOf(image.file.path, {size, 1, 1, size == Vec2{} ? Vec2{} : image.cropCorner, 0, {}, {}});
        const int columns = static_cast<int>(whole.x / size.x);
        return numberOf(image.file.path, {size, columns, 2, {}, 0, {}, {}}) +
               static_cast<std::uint32_t>(place.y * columns + place.x);
    }

    TiledTilesets all() const {
        TiledTilesets shared;
        for (const auto& set : m_sets)
            shared[set.first] = std::make_shared<const TiledTileset>(set.second);
        return shared;
    }

private:
    const Level& m_level;
    std::map<std::uint32_t, TiledTileset> m_sets;
    QHash<QString, std::uint32_t> m_numbers;
    std::uint32_t m_next = 1;
};

/// Nothing, if a layer of this map would not give it back as it is.
std::optional<TiledLayer> tileLayerOf(const Actor& actor, TiledMap& map, Tilesets& tilesets) {
    const auto* own = std::get_if<TilesActor>(&actor.data);
    const TileGrid* grid = own ? own->tiles.grid.get() : nullptr;
    if (!grid || own->angle != 0 || own->flipped || own->size != grid->bounds.size() ||
        grid->layout != latticeOf(map).layout)
        return std::nullopt;
    TiledLayer layer{actor.notes().name.isEmpty() ? QStringLiteral("Tiles") : xmlSafe(actor.notes().name),
                     TiledLayer::Kind::Tiles};
    layer.offset = tidy(actor.position - grid->bounds.centre() - latticeOf(map).origin);
    layer.opacity = actor.notes().opacity;
    layer.area = {0, 0, grid->columns, grid->rows};
    std::vector<std::uint32_t> firsts;
    firsts.reserve(own->tiles.files.size());
    for (qsizetype i = 0; i < own->tiles.files.size(); ++i)
        firsts.push_back(tilesets.numberOf(own->tiles.files[i], grid->sheets[i]) - grid->firstNumbers[i]);
    for (const Cell cell : grid->cells)
        layer.cells.push_back(cell.number() == 0
                                  ? Cell{}
                                  : cell.renumbered((cell.number() + firsts[grid->sheetOf(cell)]) & Cell::numberBits));
    map.tilesets = tilesets.all();
    const std::optional<Actor> back = tilesFrom(map, layer, [](const TiledImage& image) { return image.path; });
    if (!back || std::get<TilesActor>(back->data).tiles != own->tiles)
        return std::nullopt;
    Actor rest = actor;
    rest.layer = 0;
    std::get<TilesActor>(rest.data).tiles = {};
    layer.properties.push_back({exactProperty.toString(), TiledProperty::Kind::String,
                                QString::fromUtf8(jsonText([&](JsonWriter& out) { writeActor(out, rest, {}); }))});
    return layer;
}

/// Of the first upright grid, so that its like can be tile layers.
void takeGrid(TiledMap& map, const Level& level) {
    map.tileSize = usualTile;
    for (const Actor& actor : level.actors) {
        const auto* own = std::get_if<TilesActor>(&actor.data);
        const TileLayout layout = own && own->tiles.grid ? own->tiles.grid->layout : TileLayout{};
        const Vec2 size{std::floor(layout.across.x), std::floor(layout.down.y)};
        if (std::min(size.x, size.y) >= 1 && layout.order != TileOrder::Depth && layout.across == Vec2{size.x, 0} &&
            layout.down == Vec2{0, size.y}) {
            map.tileSize = size;
            map.order = layout.order;
            break;
        }
    }
    map.tiles = tilesFor(level.header, map.tileSize);
}

} // namespace

Vec2 tilesFor(const Header& header, Vec2 tileSize) {
    return {std::ceil(header.width / tileSize.x), std::ceil(header.height / tileSize.y)};
}

Actor exportedTilesFrom(const TiledProperty& note, const Actor& found, const TiledLayer& layer) {
    UnknownKeys unknown;
    Actor actor = within([&] { return Tr::tr("property \"%1\"").arg(exactProperty); },
                         [&] { return readActor(parseJson(note.value.toUtf8()), unknown).actor; });
    auto* own = std::get_if<TilesActor>(&actor.data);
    if (!own)
        return found;
    own->tiles = std::get<TilesActor>(found.data).tiles;
    own->size = found.get(Role::Size);
    // Tiled keeps six digits of an offset, and two of an opacity.
    if (distance(actor.position, found.position) > 1e-5 * (1 + length(layer.offset)))
        actor.position = found.position;
    if (std::abs(actor.notes().opacity - layer.opacity) > 0.006)
        actor.editNotes().opacity = tidy(layer.opacity);
    return actor;
}

TiledMap tiledMapOf(const Level& level) {
    TiledMap map;
    takeGrid(map, level);
    map.background = level.header.background.rgba.value_or(0xff10131b);
    map.properties.push_back({headerProperty.toString(), TiledProperty::Kind::String,
                              QString::fromUtf8(Json(parseJson(levelBytes({level.header, {}}))).written())});
    // For each of the level's layers, its grids and then its objects.
    std::vector<std::vector<TiledLayer>> grids(level.header.layerCount());
    std::vector<TiledLayer> objects;
    for (const QString& name :
         level.header.layers.empty() ? QStringList{QStringLiteral("Kekkai")} : level.header.layers)
        objects.push_back({name});
    const auto rankOf = [](const Actor& actor) {
        return std::pair(actor.layer, !std::holds_alternative<TilesActor>(actor.data));
    };
    const bool inOrder =
        std::ranges::is_sorted(level.actors, [&](const Actor& a, const Actor& b) { return rankOf(a) < rankOf(b); });
    Tilesets tilesets(level);
    std::int64_t highestId = 0;
    for (const Actor& actor : level.actors) {
        TiledProperties* properties = nullptr;
        // A grid that follows an object must stay over it.
        if (std::optional<TiledLayer> layer =
                inOrder && !objects[actor.layer].objects.empty() ? std::nullopt : tileLayerOf(actor, map, tilesets)) {
            properties = &grids[actor.layer].emplace_back(std::move(*layer)).properties;
        } else {
            TiledObject& object = objects[actor.layer].objects.emplace_back(objectFrom(actor));
            if (object.tileset)
                object.tile = object.tile.renumbered(tilesets.numberOf(std::get<ImageActor>(actor.data)));
            properties = &object.properties;
        }
        highestId = std::max(highestId, fitsTiled(actor.id) ? actor.id : 0);
        if (!inOrder)
            properties->push_back(
                {orderProperty.toString(), TiledProperty::Kind::Float, QString::number(&actor - level.actors.data())});
    }
    map.tilesets = tilesets.all();
    for (size_t place = 0; place < objects.size(); ++place) {
        for (TiledObject& object : objects[place].objects)
            object.id = object.id == 0 ? ++highestId : object.id;
        std::move(grids[place].begin(), grids[place].end(), std::back_inserter(map.layers));
        map.layers.push_back(std::move(objects[place]));
    }
    return map;
}

} // namespace kekkai
