#pragma once

#include "state_graph.h"

namespace kekkai {

/// A way from the start to the one move after which the level can no longer be won.
struct Doom {
    struct Step {
        int state = 0;
        const StateGraph::Edge* edge = nullptr; ///< From there.
        bool sweeps = false;                    ///< Before it, the player takes every gem in that state's cycle.
    };

    std::vector<Step> steps;
    Bits taken;    ///< The kinds of gem that it ends with.
    int cause = 0; ///< An actor.
    Vec2 at;
};

struct Dooms {
    std::vector<Doom> list; ///< One for each actor that can be the cause, by the fewest moves.
    bool isExact = true;    ///< If not, there may be others.
};

/// Of a graph that can be won from its start.
Dooms doomsIn(const StateGraph& graph, const Progress& progress);
/// The same from a later state, with these kinds of gem taken.
Dooms doomsFrom(const StateGraph& graph, int state, const Bits& taken, const Progress& progress);

} // namespace kekkai
