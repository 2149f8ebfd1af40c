#include "tile_walls.h"

#include "by_number.h"
#include "file_error.h"
#include "object_import.h"
#include "tile_scenery.h"
#include "tiled_attributes.h"
#include "tolerances.h"

#include <deque>
#include <set>

namespace kekkai {

namespace {

/// From the middle of the tile, in shares of its size.
std::vector<Outline> shapesOf(const TiledTile& tile) {
    const TiledTileset& tileset = *tile.tileset;
    const Vec2 size = Box{{1, 1}, {infinity, infinity}}.nearest(tileset.partOf(tile.id).size());
    TiledProjection projection;
    if (const auto grid = tileset.isometricGrid)
        projection = {{grid->x / grid->y / 2, 0.5}, {-grid->x / grid->y / 2, 0.5}, {grid->x / 2, size.y - grid->y}};
    std::vector<Outline> shapes;
    for (const TiledObject& shape : tileset.tile(tile.id).shapes) {
        if (!isCollisionShape(shape))
            continue;
        shapes.push_back({outlineInLevel(shape, projection), shape.shape != TiledObject::Shape::Polyline});
        for (Vec2& point : shapes.back().points)
            point = {point.x / size.x - 0.5, point.y / size.y - 0.5};
    }
    return shapes;
}

template <class Visit>
void forEachTile(const TiledLayer& layer, Visit visit) {
    const Cell* cell = layer.cells.data();
    for (int row = layer.area.top(); row <= layer.area.bottom(); ++row)
        for (int column = layer.area.left(); column <= layer.area.right(); ++column, ++cell)
            if (cell->number() != 0)
                visit(column, row, *cell);
}

Outline movedBy(Outline shape, Vec2 offset) {
    for (Vec2& point : shape.points)
        point += offset;
    return shape;
}

/// With its flips, which keeps it small for usual numbers.
std::uint32_t keyOf(Cell cell) {
    return cell.number() << 4 | cell.bits >> 28;
}

} // namespace

TileWalls::TileWalls(const TiledMap& map, const ImportPlan& plan) : m_map(map), m_cell(latticeOf(map)) {
    std::vector<std::pair<const TiledLayer*, bool>> layers;
    for (const TiledLayer& layer : map.layers)
        if (layer.kind == TiledLayer::Kind::Tiles && plan.of(layer).becomes <= Becomes::MarkedWalls)
            layers.emplace_back(&layer, plan.of(layer).becomes == Becomes::MarkedWalls);
    if (!layers.empty())
        addLayers(layers);
    for (const TiledLayer& layer : map.layers)
        for (const TiledObject& object : layer.objects)
            if (const auto becomes =
                    object.shape == TiledObject::Shape::Tile ? plan.of(layer, object).becomes : Becomes::Nothing;
                becomes <= Becomes::MarkedWalls)
                within([&] { return placeOfLayer(layer.name); },
                       [&] { addObject(layer, object, becomes == Becomes::MarkedWalls); });
}

TileWalls::Solid TileWalls::solidOf(Cell cell, bool onlyMarked) const {
    const TiledTile tile = tileNumbered(m_map.tilesets, cell.number());
    const Solidity solidity = solidityOf(tile);
    if (solidity != Solidity::Shaped)
        return {solidity == Solidity::Whole || (solidity == Solidity::Unsaid && !onlyMarked), {}};
    const TileSheet sheet = sheetOf(m_map, tile);
    const Vec2 standing = m_cell.layout.standingSize(sheet.drawnSize, cell);
    Solid solid{false, shapesOf(tile)};
    for (Outline& shape : solid.shapes)
        for (Vec2& point : shape.points)
            point = sheet.offset + Vec2{standing.x, -standing.y} / 2 +
                    m_cell.layout.flip({point.x * sheet.drawnSize.x, point.y * sheet.drawnSize.y}, cell);
    return solid;
}

/// Shapes are drawn by hand, and would leave steps and slits of a fraction of a pixel between tiles. So corners near
/// a cell's go onto them, and straight sides that are nearly in line are put in line.
void TileWalls::alignShapes(std::span<Solid* const> solids) const {
    const double slack = std::clamp(std::min(m_map.tileSize.x, m_map.tileSize.y) / 32, 0.5, 1.5);
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        std::set<double> lines;
        for (const Vec2 corner : m_cell.outline)
            lines.insert(corner.*axis);
        const auto align = [&](Vec2& point) {
            const auto line = lines.lower_bound(point.*axis - slack);
            const bool found = line != lines.end() && *line <= point.*axis + slack;
            if (found && std::next(line) != lines.end() && *std::next(line) - point.*axis < point.*axis - *line)
                point.*axis = *std::next(line);
            else if (found)
                point.*axis = *line;
            return found;
        };
        for (Solid* solid : solids)
            for (Outline& shape : solid->shapes) {
                std::vector<Vec2>& points = shape.points;
                for (size_t i = 0; i < points.size() && points.size() < sidesOfCircle; ++i) {
                    const double value = points[i].*axis;
                    if (!align(points[i]) && std::abs(points[(i + 1) % points.size()].*axis - value) < slack) {
                        const bool nearlyWhole = std::abs(value - std::round(value)) < slack / 5;
                        lines.insert(points[i].*axis = nearlyWhole ? std::round(value) : value);
                    }
                }
            }
    }
    for (Solid* solid : solids) {
        const auto isCell = [&](const Outline& shape) {
            return shape.closed && std::is_permutation(shape.points.begin(), shape.points.end(), m_cell.outline.begin(),
                                                       m_cell.outline.end());
        };
        solid->fillsCell = std::erase_if(solid->shapes, isCell) > 0 || solid->fillsCell;
    }
}

void TileWalls::addLayers(const std::vector<std::pair<const TiledLayer*, bool>>& layers) {
    std::deque<Solid> solids;
    std::vector<Solid*> shaped;
    std::array<ByNumber<const Solid*>, 2> known;
    const auto solidAt = [&](Cell cell, bool onlyMarked) -> const Solid& {
        return *known[onlyMarked ? 1 : 0].get(keyOf(cell), [&] {
            Solid& solid = solids.emplace_back(solidOf(cell, onlyMarked));
            return solid.shapes.empty() ? &solid : shaped.emplace_back(&solid);
        });
    };
    // Those that share one grid are merged as cells, which is far quicker.
    const Vec2 offset = layers.front().first->offset;
    QRect shared;
    for (const auto& entry : layers) {
        const TiledLayer& layer = *entry.first;
        if (const QRect all = shared | layer.area;
            layer.offset == offset && qint64{all.width()} * all.height() <= 2 * limits::gridCells)
            shared = all;
        within([&] { return placeOfLayer(layer.name); },
               [&] { forEachTile(layer, [&](int, int, Cell cell) { solidAt(cell, entry.second); }); });
    }
    alignShapes(shaped);
    m_ground = SolidGround(latticeOf(m_map, shared.topLeft(), offset), shared.size());
    for (const auto& entry : layers) {
        const TiledLayer& layer = *entry.first;
        const bool isShared = layer.offset == offset && shared.contains(layer.area);
        const auto add = [&](int column, int row, Cell cell) {
            const Solid& solid = solidAt(cell, entry.second);
            if (solid.fillsCell && isShared)
                m_ground.addCell(column - shared.left(), row - shared.top());
            else if (solid.fillsCell)
                m_ground.add(movedBy({m_cell.outline}, m_cell.footOf(column, row) + layer.offset));
            for (const Outline& shape : solid.shapes)
                m_ground.add(movedBy(shape, m_cell.footOf(column, row) + layer.offset));
        };
        within([&] { return placeOfLayer(layer.name); }, [&] { forEachTile(layer, add); });
    }
}

void TileWalls::addObject(const TiledLayer& layer, const TiledObject& object, bool onlyMarked) {
    const TiledTile tile{object.tileset, object.tile.number()};
    const Solidity solidity = solidityOf(tile);
    if (onlyMarked && solidity < Solidity::Whole)
        return;
    const auto corners = Box::around({}, 0.5).corners();
    const Vec2 middle = middleOf(object, projectionOf(m_map, layer.offset));
    const Rotation turn = Rotation::degrees(std::fmod(object.rotation, 360));
    const Cell flips{object.tile.bits & (Cell::flippedAcross | Cell::flippedDown)};
    for (Outline& shape :
         solidity == Solidity::Shaped ? shapesOf(tile) : std::vector<Outline>{{{corners.begin(), corners.end()}}}) {
        for (Vec2& point : shape.points)
            point = middle + turn(TileLayout{}.flip({point.x * object.size.x, point.y * object.size.y}, flips));
        m_ground.add(std::move(shape));
    }
}

std::vector<Outline> outlinesOfCells(const TiledMap& map, const TiledLayer& layer) {
    SolidGround ground(latticeOf(map, layer.area.topLeft(), layer.offset), layer.area.size());
    forEachTile(layer,
                [&](int column, int row, Cell) { ground.addCell(column - layer.area.left(), row - layer.area.top()); });
    return ground.outlines();
}

} // namespace kekkai
