#pragma once

#include "level.h"
#include "terrain.h"

namespace kekkai {

/// All that play reads of one revision of a level. It never changes, so every world and snapshot shares it.
struct Scene {
    Scene(Header header, std::vector<Parts> parts);
    static std::shared_ptr<const Scene> of(const Level& level);

    Header header;
    std::vector<Parts> parts; ///< By the actor's place in the level, which is an obstacle's `owner`.
    Terrain solids;           ///< What stops movers, the border included.
    Terrain sensors;          ///< What reports being overlapped.
    std::optional<int> player;
    std::vector<int> bodies;
    std::vector<int> goals;
    std::vector<int> prizes; ///< What can be used up: gems, and magic circles to seal. It rises.
    int gems = 0;
    ActorId highestId = 0;

    /// The player actor's position, or else the middle of the level.
    Vec2 start() const { return player ? parts[*player].centre : header.bounds().centre(); }
    /// The place in `prizes` of an actor that is there.
    int prizeOf(int owner) const {
        return static_cast<int>(std::lower_bound(prizes.begin(), prizes.end(), owner) - prizes.begin());
    }
};

using ScenePtr = std::shared_ptr<const Scene>;

} // namespace kekkai
