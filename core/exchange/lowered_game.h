#pragma once

#include "art.h"
#include "game_data.h"

namespace kekkai {

/// A pack as the runtime has it, and the music that its numbers stand for.
struct LoweredGame {
    /// The pack must have all its levels.
    explicit LoweredGame(const std::shared_ptr<const Pack>& pack);

    GameData data;
    std::vector<Music> music;
};

} // namespace kekkai
