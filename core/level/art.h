#pragma once

#include "pack.h"

namespace kekkai {

/// All that it takes to draw a level, besides its parts.
struct Art {
    Decor decor;
    Assets files;
};

/// With the hero of the pack that it is in, if any, and in the language shown.
Art artOf(const Level& level, const Pack* pack = nullptr);

/// What plays in a level: a sound of its own, or else a built-in tune, or neither.
struct Music {
    std::string tune;
    AssetPtr sound;

    /// By what is heard, so that it carries on from one level into the next.
    friend bool operator==(const Music& a, const Music& b) {
        return a.sound && b.sound ? a.sound->key == b.sound->key : a.tune == b.tune && a.sound == b.sound;
    }
};
/// The theme's tune stands in for one that cannot be had.
Music musicOf(const Level& level);

} // namespace kekkai
