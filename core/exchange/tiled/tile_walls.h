#pragma once

#include "import_plan.h"
#include "solid_ground.h"

namespace kekkai {

/// Gathers the solid parts of tiles, on layers and as objects, into one ground.
class TileWalls {
public:
    /// Takes all that the plan gives walls to.
    TileWalls(const TiledMap& map, const ImportPlan& plan);

    SolidGround& ground() { return m_ground; }

private:
    /// A tile's solid part, as a cell has it, from the cell's foot.
    struct Solid {
        bool fillsCell = false;
        std::vector<Outline> shapes;
    };

    Solid solidOf(Cell cell, bool onlyMarked) const;
    void alignShapes(std::span<Solid* const> solids) const;
    void addLayers(const std::vector<std::pair<const TiledLayer*, bool>>& layers);
    void addObject(const TiledLayer& layer, const TiledObject& object, bool onlyMarked);

    const TiledMap& m_map;
    CellLattice m_cell;
    SolidGround m_ground;
};

/// The outlines of a layer's tiles, each taken as its whole cell.
std::vector<Outline> outlinesOfCells(const TiledMap& map, const TiledLayer& layer);

} // namespace kekkai
