#pragma once

#include "circuit.h"
#include "rules.h"
#include "terrain.h"

namespace kekkai {

/// All that play reads of one revision of a level. It never changes, so every world and snapshot shares it.
struct Scene {
    Scene(const Rules& rules, std::vector<Parts> parts);

    Rules rules;
    std::vector<Parts> parts; ///< By the actor's place in the level.
    Circuit circuit;
    Hull playerHull;
    Terrain solids;  ///< What stops movers, the border included.
    Terrain sensors; ///< What reports being overlapped.
    std::optional<int> player;
    std::vector<int> bodies;
    std::vector<int> goals;
    std::vector<int> collectibles; ///< What can be used up: gems, keys, and magic circles to seal. It rises.
    std::vector<int> gems;         ///< Those that the goal needs.
    std::vector<int> portals;
    std::vector<int> scenery; ///< It rises.
    ActorId highestId = 0;

    const ModeDescription& mode() const { return describe(rules.mode); }
    int gemCount() const { return static_cast<int>(gems.size()); }
    // Only what no flag can take away.
    TerrainView lastingSolids() const { return {solids, {circuit.conditionOf}}; }
    TerrainView lastingSensors() const { return {sensors, {circuit.conditionOf}}; }
    /// The border has none.
    Traits traitsOf(const Obstacle& obstacle) const {
        return obstacle.owner.actor() ? parts[*obstacle.owner.actor()].traits : Traits{};
    }
    /// The player actor's position, or else the middle of the level.
    Vec2 start() const { return player ? parts[*player].centre : rules.bounds().centre(); }
    /// The place that an actor would have with no scenery in the level, which is what hashes go by.
    int placeInPlay(int actor) const {
        return actor - static_cast<int>(std::lower_bound(scenery.begin(), scenery.end(), actor) - scenery.begin());
    }
    /// The place in `collectibles` of an actor that is there.
    int collectibleOf(int actor) const {
        return static_cast<int>(std::lower_bound(collectibles.begin(), collectibles.end(), actor) -
                                collectibles.begin());
    }
};

using ScenePtr = std::shared_ptr<const Scene>;

} // namespace kekkai
