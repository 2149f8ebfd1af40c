#pragma once

#include "course.h"
#include "tick_search.h"

namespace kekkai {

/// Walks a path in as few straight runs as the eight ways allow. It stops once the quest is done or spoilt, or it gets
/// no farther. Past the path's end it makes for `beyond`, if there is such a point.
Quest::Standing follow(DraftRun& run, const Course& course, const std::vector<Vec2>& path, std::optional<Vec2> beyond,
                       const Quest& quest);

} // namespace kekkai
