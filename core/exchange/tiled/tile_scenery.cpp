#include "tile_scenery.h"

#include "by_number.h"
#include "cell_packing.h"
#include "tiled_layout.h"
#include "tiles_json.h"
#include "transform.h"

namespace kekkai {

namespace {

/// `origin` is the foot of its first cell.
Actor actorOf(TileGrid grid, QStringList files, Vec2 origin) {
    TilesActor layer;
    layer.tiles = {validated(std::move(grid)), std::move(files)};
    layer.size = layer.tiles.grid->bounds.size();
    return {tidy(origin + layer.tiles.grid->bounds.centre()), layer};
}

} // namespace

TileSheet sheetOf(const TiledMap& map, const TiledTile& tile) {
    const TiledTileset& tileset = *tile.tileset;
    const bool isWhole = tileset.image.isSet();
    const Box part = tileset.partOf(isWhole ? 0 : tile.id);
    const Vec2 size = Box{{1, 1}, {infinity, infinity}}.nearest(part.size());
    TileSheet sheet{size,          isWhole ? tileset.columns : 1, 1, part.low, isWhole ? tileset.spacing : 0, size,
                    tileset.offset};
    if (!tileset.fillsCells)
        return sheet;
    const Vec2 cell = map.tileSize;
    sheet.drawnSize = tileset.keepsAspect ? size * std::min(cell.x / size.x, cell.y / size.y) : cell;
    sheet.offset = {tileset.offset.x * sheet.drawnSize.x / size.x + (cell.x - sheet.drawnSize.x) / 2,
                    tileset.offset.y * sheet.drawnSize.y / size.y - (cell.y - sheet.drawnSize.y) / 2};
    return sheet;
}

std::optional<Actor> tilesFrom(const TiledMap& map, const TiledLayer& layer, const NameImage& name) {
    struct Place {
        int sheet = -1;
        std::uint32_t tile = 0;
    };
    const CellLattice lattice = latticeOf(map, layer.area.topLeft(), layer.offset);
    TileGrid grid;
    grid.columns = layer.area.width();
    grid.rows = layer.area.height();
    grid.layout = lattice.layout;
    QStringList files;
    QHash<const TiledImage*, int> sheets;
    ByNumber<Place> places;
    const auto placeOf = [&](Cell cell) {
        return places.get(cell.number(), [&] {
            constexpr std::uint32_t mostInASheet = 1 << 20;
            const TiledTile tile = cell.number() == 0 ? TiledTile{} : tileNumbered(map.tilesets, cell.number());
            const TiledImage* image = tile.tileset ? &tile.tileset->imageOf(tile.id) : nullptr;
            if (!image || !image->isSet() || (tile.tileset->image.isSet() && tile.id >= mostInASheet))
                return Place{};
            if (!sheets.contains(image)) {
                sheets.insert(image, static_cast<int>(files.size()));
                grid.sheets.push_back(sheetOf(map, tile));
                files << name(*image);
            }
            const Place place{sheets[image], tile.tileset->image.isSet() ? tile.id : 0};
            grid.sheets[place.sheet].count = std::max(grid.sheets[place.sheet].count, static_cast<int>(place.tile) + 1);
            return place;
        });
    };
    std::ranges::for_each(layer.cells, placeOf);
    if (files.empty())
        return std::nullopt;
    std::vector<std::uint32_t> firsts{1};
    for (const TileSheet& sheet : grid.sheets)
        firsts.push_back(firsts.back() + sheet.count);
    grid.cells.reserve(layer.cells.size());
    for (const Cell cell : layer.cells) {
        const Place place = placeOf(cell);
        grid.cells.push_back(place.sheet < 0 ? Cell{}
                                             : cell.renumbered((firsts[place.sheet] + place.tile) & Cell::numberBits));
    }
    return actorOf(std::move(grid), std::move(files), lattice.origin);
}

Actor pictureFrom(const TiledLayer& layer, const QString& file, Vec2 size, const Box& area) {
    if ((!layer.repeatsX && !layer.repeatsY) || std::min(size.x, size.y) < 1) {
        ImageActor image;
        image.file.path = file;
        image.size = size;
        return {tidy(layer.offset + size / 2), image};
    }
    Vec2 corner = layer.offset;
    Vec2 count{1, 1};
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        if (!(axis == &Vec2::x ? layer.repeatsX : layer.repeatsY))
            continue;
        corner.*axis -= std::ceil((corner.*axis - area.low.*axis) / size.*axis) * size.*axis;
        count.*axis = std::max(1.0, std::ceil((area.high.*axis - corner.*axis) / size.*axis));
    }
    TileGrid grid;
    grid.cells.assign(cellCountOf(count.x, count.y), {1});
    grid.columns = static_cast<int>(count.x);
    grid.rows = static_cast<int>(count.y);
    grid.layout = {{size.x, 0}, {0, size.y}, {}, {}};
    grid.sheets = {{size, 1, 1, {}, 0, size, {}}};
    return actorOf(std::move(grid), {file}, corner + Vec2{0, size.y});
}

} // namespace kekkai
