#pragma once

#include "keys.h"
#include "parts.h"

namespace kekkai {

struct World;

enum class Mode { Field, Enclose };
inline constexpr std::array modes{Mode::Field, Mode::Enclose};

/// What sets a mode apart.
struct ModeDescription {
    const char* key; ///< In files. Its tune in the neon theme has this name too.
    Vec2 usualSize;
    Vec2 usualStart;
    double leastSide;
    double mostSide;
    /// The player is a ship on a lattice, which the level's size decides, and takes a gem by the distance to its
    /// centre.
    bool hasLattice;
    bool hasActionKey;
    bool loopsAlone; ///< A level that is played alone begins again once cleared.

    bool (*uses)(Traits traits);     ///< Whether such an actor has any part in it.
    bool (*senses)(Traits traits);   ///< Whether it reports being overlapped.
    bool (*collects)(Traits traits); ///< Whether it can be used up.
    void (*beginStage)(World& world);
    /// `pressed` are the keys that went down on this tick.
    Events (*tick)(World& world, Keys pressed);
};

const ModeDescription& describe(Mode mode);

} // namespace kekkai
