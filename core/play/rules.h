#pragma once

#include "mode.h"

namespace kekkai {

/// The settings of a level that affect play.
struct Rules {
    Mode mode = Mode::Field;
    double width = 512;
    double height = 384;
    int lives = 5;
    double targetPercent = 75;
    int enemies = 5;
    double enemySpeed = 72;
    double spawnSeconds = 1;

    Box bounds() const { return {{}, {width, height}}; }
    friend bool operator==(const Rules&, const Rules&) = default;
};

} // namespace kekkai
