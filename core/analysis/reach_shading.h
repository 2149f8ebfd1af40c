#pragma once

#include "check.h"
#include "states/state_graph.h"

namespace kekkai {

/// Shades what the graph reaches. With `showsTraps`, areas from which no state can be won are marked.
decltype(Report::reach) shadingOf(std::shared_ptr<const Ground> ground, const StateGraph& graph, bool showsTraps);

} // namespace kekkai
