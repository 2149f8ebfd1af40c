#pragma once

#include <QFlags>

#include <array>
#include <cstdint>

namespace kekkai {

enum class Key : std::uint8_t { Up = 1, Right = 2, Down = 4, Left = 8, Action = 16, GiveUp = 32 };
Q_DECLARE_FLAGS(Keys, Key)
Q_DECLARE_OPERATORS_FOR_FLAGS(Keys)

/// What a tick reports to the screens and the sound.
enum class Event : std::uint16_t {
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
    Over = 1024
};
Q_DECLARE_FLAGS(Events, Event)
Q_DECLARE_OPERATORS_FOR_FLAGS(Events)

} // namespace kekkai
