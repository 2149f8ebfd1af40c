#pragma once

#include "enum_set.h"

#include <array>
#include <cstdint>

namespace kekkai {

enum class Key : std::uint8_t { Up = 1, Right = 2, Down = 4, Left = 8, Action = 16, GiveUp = 32 };
using Keys = EnumSet<Key>;
constexpr Keys operator|(Key a, Key b) {
    return Keys(a) | b;
}

/// What a tick reports to the screens and the sound.
enum class Event : std::uint32_t {
    Gem = 1,
    Checkpoint = 2,
    Claim = 4,
    Seal = 8,
    Burst = 16,
    Miss = 32,
    Return = 64,
    Talk = 128,
    Cleared = 256,
    NextStage = 512,
    Over = 1024,
    Key = 1 << 11,
    Switch = 1 << 12, ///< A lever or a plate.
    DoorOpens = 1 << 13,
    DoorShuts = 1 << 14,
    Teleport = 1 << 15,
    Countdown = 1 << 16 ///< A beat of a timed flag.
};
using Events = EnumSet<Event>;
constexpr Events operator|(Event a, Event b) {
    return Events(a) | b;
}

} // namespace kekkai
