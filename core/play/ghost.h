#pragma once

#include "replay.h"

#include <functional>

namespace kekkai {

/// Where a run's keys take the player.
struct Ghost {
    /// Polylines. A new one begins wherever the player returns from a miss, or comes out of a portal.
    std::vector<std::vector<Vec2>> strokes;
    std::vector<Vec2> misses;
    std::vector<Vec2> givenUp; ///< Those misses that the player asked for.
    bool isOver = false;
    std::optional<std::int64_t> clearedAt;
    Vec2 end;
};

/// `abandoned` is asked now and then. Once it says so, the ghost is left unfinished.
Ghost ghostOf(ScenePtr scene, const Replay& replay, const std::function<bool()>& abandoned = {});

} // namespace kekkai
