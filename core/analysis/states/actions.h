#pragma once

#include "logic.h"
#include "mesh/nav_mesh.h"

namespace kekkai {

/// A lever or an NPC that the action key reaches.
struct Reached {
    int actor = 0;
    int condition = Logic::always;
    std::vector<int> doors = {}; ///< Conditions under which something is in the way.
    std::vector<int> pages = {}; ///< For an NPC, those of its messages.

    friend auto operator<=>(const Reached&, const Reached&) = default;
};

/// A place to stand, and all that one press works from there. NPCs come nearest first.
struct ActionSpot {
    int cell = 0;
    Vec2 at;
    std::vector<Reached> reached;
};

/// For each lever and NPC that stays put and writes a flag that matters, spots in every cell that it is worked from.
std::vector<ActionSpot> actionSpotsIn(const Scene& scene, Logic& logic, const NavMesh& mesh);

} // namespace kekkai
