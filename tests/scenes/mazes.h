#pragma once

#include "building.h"
#include "replay.h"

namespace kekkai {

/// A grid of rooms, joined by open doorways and one-way ledges, with the player in room 0.
struct Maze {
    static constexpr double roomSize = 64;

    Level level;
    int columns = 0;
    std::vector<std::vector<int>> exits; ///< For each room, the rooms that its doors lead to.
    std::vector<int> gemRooms;
    int goalRoom = 0;

    int roomAt(Vec2 point) const {
        return static_cast<int>(point.y / roomSize) * columns + static_cast<int>(point.x / roomSize);
    }
    Vec2 middleOf(int room) const {
        const int row = room / columns;
        return Vec2{room % columns + 0.5, row + 0.5} * roomSize;
    }
};

Maze maze(std::uint64_t seed, int columns, int rows, int gems, double ledgeShare);

/// Every type of actor, at work in one level.
Level menagerie(Mode mode);
/// With a theme, styles and scenery, none of which plays.
Level dressed(Level level);
/// The menagerie without its paths, groups, clocks and art.
Level wiredMenagerie(Mode mode);
/// Only what version 1 had.
Level firstMenagerie(Mode mode);

struct GoldenRun {
    Level level;
    Replay keys;
    QString hash;
};

/// Long runs through the menagerie. If the rules change on purpose, raise simulationVersion.
std::vector<GoldenRun> goldenRuns();

} // namespace kekkai
