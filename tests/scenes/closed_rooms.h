#pragma once

#include "building.h"

namespace kekkai {

struct RoomResult {
    std::int64_t moverTicks = 0;
    int escapes = 0;
    int crushesWithRoom = 0;
    int realCrushes = 0;
    int speedChanges = 0;
    std::int64_t doorsShut = 0;
    std::optional<std::uint64_t> firstBadSeed;

    bool isSound() const { return !firstBadSeed; }
};

enum class Doors { None, ComeAndGo };

/// A spiky closed room that stands, travels or turns, with the player, boxes and balls inside, all at up to the
/// limits of speed. Some are one-way, some hold a turning hexagram, and some a piston that really does crush.
Level closedRoom(std::uint64_t seed, Doors doors);
/// Plays that room with random keys, for half of the seeds with doors, and adds what it sees to `result`.
void playClosedRoom(std::uint64_t seed, int ticks, RoomResult& result);

} // namespace kekkai
