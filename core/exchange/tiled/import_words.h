#pragma once

#include "tiled_map.h"

namespace kekkai {

// What the words that people use in their maps mean. Letter case, and how words are joined, make no difference.

struct Meaning {
    bool collision = false; ///< It is there to stop things, and not to be seen.
    bool wall = false;
    bool thing = false;        ///< Such as a tree or a fence, which stops a walker.
    bool refusesWalls = false; ///< It says outright that it stops nothing.
    bool passable = false;     ///< That, or it is an ornament.
    bool trigger = false;
    bool marker = false; ///< It stands for something that a game puts there.
    bool overhead = false;
    bool others = false; ///< It is for enemies or items, and not the player.
    int start = 0;       ///< How surely it is the player's, or 0.

    bool stops() const { return (collision || wall) && !passable; }
};

Meaning meaningOf(const QString& name);
/// Whether they say that it stops a walker, if they say.
std::optional<bool> solidityIn(const TiledProperties& properties);

enum class Solidity { Unsaid, Open, Whole, Shaped };

Solidity solidityOf(const TiledTile& tile);
/// Of a shape that is drawn on a tile.
bool isCollisionShape(const TiledObject& shape);

} // namespace kekkai
