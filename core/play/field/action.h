#pragma once

#include "world.h"

namespace kekkai {

constexpr double probeHalf = 16;

/// What the action key would reach now.
struct Probe {
    Vec2 at;
    std::vector<int> touched; ///< Rising.
    std::vector<int> levers;
    std::optional<int> speaker; ///< The nearest NPC with something to say.

    /// The actor to show a prompt over.
    std::optional<int> target() const { return speaker || levers.empty() ? speaker : levers.front(); }
};

/// It stops just short, so that a lever can be mounted on a wall.
Segment sightOfLever(Vec2 player, Vec2 lever);
/// In a Field level.
Probe probeOf(const World& world);
/// The action key going down: turns the page of an open message, or else probes ahead of the player.
Events act(World& world, FieldState& state, std::vector<int>& acting);
void endTalk(FieldState& state);

} // namespace kekkai
