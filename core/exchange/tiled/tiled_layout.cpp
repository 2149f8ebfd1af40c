#include "tiled_layout.h"

#include "parts.h"
#include "sorting.h"

namespace kekkai {

namespace {

/// How far an oblique map's last row and last column are shifted.
Vec2 leanOf(const TiledMap& map) {
    return {map.skew.x * map.tiles.y, map.skew.y * map.tiles.x};
}

/// Tiled lays staggered maps out in whole pixels, and rounds odd sizes down. Here x is along the staggered lines.
struct Stagger {
    explicit Stagger(const TiledMap& map) : swapped(map.staggeredAlongX) {
        const Vec2 size = turned(map.tileSize);
        tile = {2 * std::floor(size.x / 2), 2 * std::floor(size.y / 2)};
        slope = std::trunc((tile.y - map.hexSide) / 2);
        pitch = slope + map.hexSide;
    }

    Vec2 turned(Vec2 point) const { return swapped ? Vec2{point.y, point.x} : point; }

    bool swapped;
    Vec2 tile;
    double slope = 0;
    double pitch = 0;
};

CellLattice staggeredLatticeOf(const TiledMap& map) {
    const Stagger stagger(map);
    const double width = stagger.tile.x;
    const Vec2 shift = stagger.turned({width / 2, 0});
    const Vec2 pitch = stagger.turned({width, stagger.pitch});
    const Vec2 foot{0, stagger.turned(stagger.tile).y};
    CellLattice lattice{
        {{pitch.x, 0}, {0, pitch.y}, {}, {}, TileOrder::Depth, map.orientation == Orientation::Hexagonal},
        foot + (map.staggersEven ? shift : Vec2{}),
        {}};
    (stagger.swapped ? lattice.layout.oddColumns : lattice.layout.oddRows) = map.staggersEven ? -shift : shift;
    for (const Vec2 corner : {Vec2{width / 2, 0},
                              {width, stagger.slope},
                              {width, stagger.pitch},
                              {width / 2, stagger.pitch + stagger.slope},
                              {0, stagger.pitch},
                              {0, stagger.slope}})
        lattice.outline.push_back(stagger.turned(corner) - foot);
    dropRepeats(lattice.outline);
    if (stagger.swapped)
        std::ranges::reverse(lattice.outline);
    return lattice;
}

CellLattice wholeLatticeOf(const TiledMap& map) {
    if (map.orientation == Orientation::Staggered || map.orientation == Orientation::Hexagonal)
        return staggeredLatticeOf(map);
    const TiledProjection projection = projectionOf(map);
    const bool isometric = map.orientation == Orientation::Isometric;
    const Vec2 across = projection.xAxis * (isometric ? map.tileSize.y : map.tileSize.x);
    const Vec2 down = projection.yAxis * map.tileSize.y;
    const Vec2 foot = isometric ? Vec2{down.x, 2 * down.y} : down;
    return {{across, down, {}, {}, isometric ? TileOrder::Depth : map.order},
            projection.origin + foot,
            {-foot, across - foot, across + down - foot, down - foot}};
}

} // namespace

TiledProjection projectionOf(const TiledMap& map, Vec2 offset) {
    const Vec2 tile = map.tileSize;
    if (map.orientation == Orientation::Oblique)
        return {{1, map.skew.y / tile.x}, {map.skew.x / tile.y, 1}, offset + (absolute(leanOf(map)) - leanOf(map)) / 2};
    if (map.orientation != Orientation::Isometric)
        return {.origin = offset};
    const double across = tile.x / tile.y / 2;
    return {{across, 0.5}, {-across, 0.5}, offset + Vec2{map.tiles.y * tile.x / 2, 0}, {0.5, 1}};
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
        const Stagger stagger(map);
        const Vec2 count = stagger.turned(map.tiles);
        return stagger.turned({(count.x + 0.5) * stagger.tile.x, count.y * stagger.pitch + stagger.slope});
    }
}

CellLattice latticeOf(const TiledMap& map, QPoint corner, Vec2 offset) {
    CellLattice lattice = wholeLatticeOf(map);
    lattice.origin = lattice.footOf(corner.x(), corner.y()) + offset;
    TileLayout& layout = lattice.layout;
    layout.oddColumns = (corner.x() & 1) != 0 ? Vec2{} - layout.oddColumns : layout.oddColumns;
    layout.oddRows = (corner.y() & 1) != 0 ? Vec2{} - layout.oddRows : layout.oddRows;
    return lattice;
}

double scaleFor(const TiledMap& map) {
    const CellLattice lattice = latticeOf(map);
    const std::vector<Vec2>& corners = lattice.outline;
    double most = infinity;
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vec2 side = corners[(i + 1) % corners.size()] - corners[i];
        // Between two hexagons, the neck is one side long. Any other cell is as wide as it is across.
        const Vec2 across = corners.size() > 4 ? unit(side) : unit(leftOf(side));
        const double width =
            corners.size() > 4 ? length(side) : std::abs(dot(across, corners[(i + 2) % 4] - corners[i]));
        most = std::min(most, width / (2 * personHull.extentAlong(across)));
    }
    constexpr double share = 0.875; // 28 px in a door of 32.
    return std::clamp(std::floor(most * share * 16 + 1e-6) / 16, 0.25, 4.0);
}

} // namespace kekkai
