#pragma once

#include "world.h"

namespace kekkai {

// How flags change, and what comes and goes with them.

/// Puts the flags as they are when a stage begins.
void resetFlags(World& world);
bool isOn(const World& world, std::string_view flag);
bool holds(const World& world, const Wiring::Terms& terms);
/// Sorted, with those of the start that the level does not name.
std::vector<std::string> flagsOn(const World& world);

/// Ends a tick: the timers run, and then these actors act, in the level's order.
Events applyEffects(World& world, std::vector<int> actors);
/// `left` are the zones that the player was in, and `inside` those that it is in.
void applyHolds(World& world, std::span<const int> left, std::span<const int> inside);

struct Reading {
    Events events;
    bool playerCrushed = false;
};
/// Begins a tick: actors come and go, and solids that have come move the movers clear.
Reading readConditions(World& world);
/// Takes the bodies of absent actors out of play, and puts back those that are present again.
void sortBodies(World& world);

} // namespace kekkai
