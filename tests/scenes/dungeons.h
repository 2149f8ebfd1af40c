#pragma once

#include "building.h"

namespace kekkai {

/// A grid of rooms with locks of every kind, both as a level and as a plan that knows no geometry.
/// The player starts in room 0, and can walk round all that lies in a room.
struct Dungeon {
    static constexpr double roomSize = 192;

    struct Term {
        int flag = 0;
        bool on = true;
    };

    struct Doorway {
        /// A ledge lets through from the first room to the second. Thorns harm, and stop nothing.
        enum class Kind { Open, Wall, Ledge, Thorns };

        std::array<int, 2> rooms{};
        Kind kind = Kind::Open;
        std::optional<Term> when = {}; ///< It is open while this does not hold.
    };

    struct Thing {
        enum class Kind { Gem, Key, Lever, Zone, Talker, Portal, Checkpoint, Goal };

        Kind kind = Kind::Gem;
        int room = 0;
        std::optional<Term> when = {}; ///< For a talker, that of its only message.
        std::optional<Term> sets = {};
        std::optional<int> toggles = {};
        int leadsTo = 0; ///< A room.
        int actor = 0;
    };

    struct Recipe {
        int columns = 3;
        int rows = 3;
        int flags = 3;
        int gems = 3;
        int mistakes = 0; ///< Changes at random, without which it can be cleared and has no trap.
    };

    Dungeon(std::uint64_t seed, const Recipe& recipe);

    static QString nameOf(int flag) { return QStringLiteral("f%1").arg(flag); }
    int roomAt(Vec2 point) const {
        return static_cast<int>(point.y / roomSize) * columns + static_cast<int>(point.x / roomSize);
    }
    Vec2 middleOf(int room) const {
        const int row = room / columns;
        return Vec2{room % columns + 0.5, row + 0.5} * roomSize;
    }

    int columns;
    int rooms;
    std::vector<Doorway> doorways;
    std::vector<Thing> things;
    Level level;
};

} // namespace kekkai
