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
    std::int64_t inMachines = 0; ///< Mover-ticks.
    std::int64_t clocksSet = 0;
    std::optional<std::uint64_t> firstBadSeed;

    bool isSound() const { return !firstBadSeed; }
};

enum class Doors { None, ComeAndGo };

/// A spiky closed room that stands, travels or turns, with the player, boxes and balls inside, all at up to the
/// limits of speed. Some are one-way, some hold a turning hexagram, and some a piston that really does crush.
Level closedRoom(std::uint64_t seed, Doors doors);
/// Such a room as a machine: of one polygon or of separate walls, on a path in a nest of groups whose clocks stop and
/// start, and perhaps with blocks that move inside it.
Level machineRoom(std::uint64_t seed);
/// Plays a room with random keys: a machine for half of the seeds, and with doors for half of the rest. It adds what it
/// sees to `result`.
void playClosedRoom(std::uint64_t seed, int ticks, RoomResult& result);

} // namespace kekkai
