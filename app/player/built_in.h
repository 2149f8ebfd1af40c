#pragma once

#include "pack.h"

namespace kekkai {

/// A pack as the game lists it.
struct Game {
    std::shared_ptr<const Pack> pack;
    QString key; ///< Names its ranking and its unlocked levels.

    /// The key comes from what the levels play like, so a pack keeps its ranking when it is moved or renamed.
    static Game of(Pack pack);
};

std::vector<Game> builtInGames();
Level sampleLevel();

} // namespace kekkai
