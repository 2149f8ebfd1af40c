#include "tiles_json.h"

#include "cell_packing.h"
#include "json_fields.h"

namespace kekkai {

namespace {

Vec2 pairIn(Json object, std::string_view key, Vec2 fallback = {}) {
    const auto member = object.find(key);
    return member ? pointIn(*member) : fallback;
}

int wholeIn(Json object, std::string_view key) {
    return static_cast<int>(numberIn(object.need(key), {1, limits::gridCells}, true));
}

void writeUnlessUsual(JsonWriter& out, const char* key, Vec2 pair, Vec2 usual = {}) {
    if (pair != usual)
        writePair(out.key(key), pair);
}

void refuseUnlessWithin(const char* key, Vec2 pair, Range range) {
    for (const double number : {pair.x, pair.y})
        refuseIf(numberFault(key, number, range, false));
}

void readChoices(Json link, const char* key, QMap<QString, Becomes>& choices) {
    if (const auto members = link.find(key))
        for (const Json member : members->object())
            choices.insert(textOf(member.key()), keywordIn<Becomes>(member));
}

void writeChoices(JsonWriter& out, const char* key, const QMap<QString, Becomes>& choices) {
    if (choices.empty())
        return;
    out.key(key).beginObject();
    for (auto choice = choices.begin(); choice != choices.end(); ++choice)
        out.key(choice.key()).string(keyOf(*choice));
    out.end();
}

} // namespace

std::shared_ptr<const TileGrid> validated(TileGrid grid) {
    const TileLayout& layout = grid.layout;
    constexpr Range steps{-limits::pictureSide, limits::pictureSide};
    for (const Vec2 step : {layout.across, layout.down, layout.oddColumns, layout.oddRows})
        refuseUnlessWithin("across, down", step, steps);
    if (std::abs(cross(layout.across, layout.down)) < 0.25)
        throw FileError(Tr::tr("Its cells have no area."));
    if (grid.sheets.size() > limits::tileSheets)
        throw FileError(Tr::tr("It uses more pictures than the limit of %L1.").arg(limits::tileSheets));
    std::int64_t tiles = 0;
    for (const TileSheet& sheet : grid.sheets) {
        refuseUnlessWithin("tileSize", sheet.tileSize, {1, steps.most});
        refuseUnlessWithin("drawnSize", sheet.drawnSize, {0.5, steps.most});
        refuseUnlessWithin("corner", sheet.corner, {0, steps.most});
        refuseUnlessWithin("offset", sheet.offset, steps);
        refuseIf(numberFault("spacing", sheet.spacing, {0, steps.most}, false));
        refuseIf(numberFault("count", static_cast<double>(tiles += sheet.count), {1, limits::gridCells}, true));
    }
    for (const Cell cell : grid.cells)
        if (cell.number() > tiles)
            throw FileError(Tr::tr("It uses tile %1, but its sheets have only %2.").arg(cell.number()).arg(tiles));
    grid.finish();
    return std::make_shared<const TileGrid>(std::move(grid));
}

Tiles tilesFrom(Json value) {
    Tiles tiles;
    TileGrid grid;
    grid.columns = wholeIn(value.object(), "columns");
    grid.rows = wholeIn(value, "rows");
    grid.layout = {pointIn(value.need("across")), pointIn(value.need("down")), pairIn(value, "oddColumns"),
                   pairIn(value, "oddRows")};
    if (const auto order = value.find("order"))
        grid.layout.order = keywordIn<TileOrder>(*order);
    if (const auto hexagonal = value.find("hexagonal"))
        grid.layout.hexagonal = hexagonal->flag();
    for (const Json sheet : value.need("sheets").array()) {
        tiles.files << sheet.object().need("file").string();
        const Vec2 size = pointIn(sheet.need("tileSize"));
        const auto spacing = sheet.find("spacing");
        grid.sheets.push_back({size, wholeIn(sheet, "columns"), wholeIn(sheet, "count"), pairIn(sheet, "corner"),
                               spacing ? spacing->number() : 0, pairIn(sheet, "drawnSize", size),
                               pairIn(sheet, "offset")});
    }
    grid.cells = unpackCells(value.need("cells").string().toLatin1(), Compression::Zstandard,
                             cellCountOf(grid.columns, grid.rows));
    tiles.grid = validated(std::move(grid));
    return tiles;
}

void write(JsonWriter& out, const Tiles& tiles) {
    if (!tiles.grid)
        return out.raw("null");
    const TileGrid& grid = *tiles.grid;
    out.beginObject();
    out.key("columns").number(grid.columns);
    out.key("rows").number(grid.rows);
    writePair(out.key("across"), grid.layout.across);
    writePair(out.key("down"), grid.layout.down);
    writeUnlessUsual(out, "oddColumns", grid.layout.oddColumns);
    writeUnlessUsual(out, "oddRows", grid.layout.oddRows);
    if (grid.layout.order != TileOrder::RightDown)
        out.key("order").string(keyOf(grid.layout.order));
    if (grid.layout.hexagonal)
        out.key("hexagonal").flag(true);
    out.key("sheets").beginArray();
    for (qsizetype place = 0; const TileSheet& sheet : grid.sheets) {
        out.beginObject();
        out.key("file").string(tiles.files[place++]);
        writePair(out.key("tileSize"), sheet.tileSize);
        out.key("columns").number(sheet.columns);
        out.key("count").number(sheet.count);
        writeUnlessUsual(out, "corner", sheet.corner);
        if (sheet.spacing != 0)
            out.key("spacing").number(sheet.spacing);
        writeUnlessUsual(out, "drawnSize", sheet.drawnSize, sheet.tileSize);
        writeUnlessUsual(out, "offset", sheet.offset);
        out.end();
    }
    out.end();
    out.key("cells").raw('"' + packCells(grid.cells, Compression::Zstandard) + '"');
    out.end();
}

MapLink mapLinkFrom(Json value) {
    MapLink link;
    link.path = value.object().need("map").string();
    readChoices(value, "layers", link.choices.layers);
    readChoices(value, "classes", link.choices.classes);
    if (const auto plain = value.find("plain"))
        link.choices.plain = plain->flag();
    link.shift = pairIn(value, "shift");
    refuseUnlessWithin("shift", link.shift, {});
    link.size = pairIn(value, "size");
    if (const auto background = value.find("background"))
        link.background = static_cast<Color>(numberIn(*background, {0, 0xffffffff}, true));
    if (const auto made = value.find("made")) {
        for (const Json entry : made->array()) {
            if (!entry.isArray() || entry.size() != 4)
                entry.refuse(Tr::tr("a list such as %1").arg("[7, \"object 3\", 123, {}]"));
            Json item = entry.begin();
            const auto digestIn = [](Json number) {
                return static_cast<std::uint32_t>(numberIn(number, {0, 0xffffffff}, true));
            };
            link.made.push_back({static_cast<ActorId>(numberIn(item, {0, limits::wholeNumber}, true)),
                                 (++item).string(),
                                 digestIn(++item),
                                 {}});
            for (const Json field : (++item).object())
                link.made.back().fields.insert(textOf(field.key()), digestIn(field));
        }
    }
    return link;
}

void write(JsonWriter& out, const MapLink& link) {
    out.beginObject();
    out.key("map").string(link.path);
    writeChoices(out, "layers", link.choices.layers);
    writeChoices(out, "classes", link.choices.classes);
    if (link.choices.plain)
        out.key("plain").flag(true);
    writeUnlessUsual(out, "shift", link.shift);
    writeUnlessUsual(out, "size", link.size);
    if (link.background)
        out.key("background").number(*link.background);
    out.key("made").beginArray();
    for (const MapLink::Made& made : link.made) {
        out.beginArray();
        out.number(made.id);
        out.string(made.source);
        out.number(made.shape);
        out.beginObject();
        for (auto field = made.fields.begin(); field != made.fields.end(); ++field)
            out.key(field.key()).number(*field);
        out.end();
        out.end();
    }
    out.end();
    out.end();
}

} // namespace kekkai
