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
    double scale = 1;
    bool safeTalk = true; ///< Nothing harms the player while a message is open.

    Box bounds() const { return {{}, {width, height}}; }
    /// Of the figures, the walking speed and the view. The lattice has one size.
    double figureScale() const { return describe(mode).hasLattice ? 1 : scale; }
    friend bool operator==(const Rules&, const Rules&) = default;
};

} // namespace kekkai
