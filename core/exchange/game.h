#pragma once

#include "pack.h"

namespace kekkai {

/// A pack as the game lists it.
struct Game {
    std::shared_ptr<const Pack> pack;
    QString key;      ///< Names its ranking.
    QString identity; ///< Names a player's progress.

    /// The key comes from what the levels play like, since the ranking's replays fit nothing else.
    static Game of(Pack pack);
    /// One with no name is called by its file.
    static Game of(Pack pack, const QString& file);
};

} // namespace kekkai
