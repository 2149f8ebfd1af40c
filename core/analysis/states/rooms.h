#pragma once

#include "components.h"
#include "machine.h"

#include <deque>

namespace kekkai {

/// One thing that the player can do to get from a room into another, or to change the setting.
struct Move {
    enum class Kind : std::uint8_t { Walk, Act, Meet, Wait };
    /// Dies leaves the player away, and Survives needs the safe time after a return.
    enum class Harm : std::uint8_t { None, Dies, Survives };

    Kind kind = Kind::Walk;
    Harm harm = Harm::None;
    bool touchesGoal = false;
    bool isQuiet = false; ///< The setting stays, and the player is not carried off.
    int from = 0;         ///< An area.
    int what = 0;         ///< A place among its links or its actions, or the mark that is met, or the flag.
    int setting = 0;      ///< These two are where it ends.
    int area = 0;
    int checkpoint = -1;
    int cause = -1;
    int gems = 0; ///< For `gemsAt`.
};

/// A room is all the areas among which the player can come and go in one setting, with nothing happening. They are
/// worked out as they are asked for.
class Rooms {
public:
    struct Room {
        int setting = 0;
        int area = 0; ///< Any of them.
        int gems = 0; ///< That it may take there. For `gemsAt`.
        bool hasGoal = false;
        int firstMove = 0;
        int endOfMoves = 0;
    };

    /// With `eager`, a room that can set off a harmless effect does nothing else. That reaches all that can be reached
    /// by far fewer rooms, but leaves out the mistakes. No move is made that sets off `banned`.
    explicit Rooms(const Ground& ground, bool eager, int banned = -1);

    const Ground& ground() const { return m_ground; }
    const Machine& machine() const { return m_machine; }
    int numberOf(const Bits& setting);
    const Bits& settingAt(int number) const { return m_settings[number]; }
    const Bits& gemsAt(int number) const { return m_gemSets[number]; }
    int numberOfGems(const Outcome& outcome);

    int roomOf(int setting, int area);
    /// Or -1 if it has not come up.
    int findRoom(int setting, int area) const;
    const Room& room(int number) const { return m_rooms[number]; }
    const Move& move(int number) const { return m_moves[number]; }
    /// Whether it works something from within a doorway or a ledge, which few players would think of, or manage.
    bool isAwkward(const Move& move) const {
        const Ground::Area& area = m_ground.areas()[move.from];
        return move.kind == Move::Kind::Act && (area.cover != 0 || area.ledge >= 0);
    }
    int roomCount() const { return static_cast<int>(m_rooms.size()); }
    /// Calls `visit(room, area)` for every area of every room.
    template <class Visit>
    void forEachArea(Visit visit) const {
        for (size_t i = 0; i < m_roomOf.size(); ++i)
            if (m_roomOf[i] >= 0)
                visit(m_roomOf[i], m_places[i % m_places.size()]);
    }
    /// About the number of steps taken, and of words of memory held.
    std::int64_t work() const { return m_work; }

private:
    int& slotOf(int setting, int area) { return m_roomOf[setting * m_places.size() + m_placeOf[area]]; }
    int numberOfGems(const Bits& gems);
    void explore(int setting, int first);
    void listMoves(int setting, int from);
    template <class Do>
    void addMove(Move move, int setting, Do outcomeOf);
    void addRoom(int setting, std::span<const int> members);

    const Ground& m_ground;
    Machine m_machine;
    bool m_eager;
    int m_banned;
    std::vector<int> m_places;              ///< The areas that are no guests,
    std::vector<int> m_placeOf;             ///< and for each area, its own place among those or its host's.
    std::vector<bool> m_isBare;             ///< By area: whether it has only doors.
    std::vector<std::vector<int>> m_offers; ///< By place: marks of gems and goals that may be touched or not.
    std::deque<Bits> m_settings;
    QHash<Bits, int> m_settingNumbers;
    std::deque<Bits> m_gemSets;
    QHash<Bits, int> m_gemNumbers;
    std::vector<int> m_roomOf; ///< By setting and place.
    std::vector<Room> m_rooms;
    std::vector<Move> m_moves;
    std::int64_t m_work = 0;

    // Of the exploration in hand.
    struct Found {
        Move move;
        bool isFree = false;     ///< Nothing at all happens.
        bool isHarmless = false; ///< It only opens the way, and the player can come back.
    };
    std::vector<int> m_areas;
    std::vector<Found> m_found;
    std::vector<int> m_foundStarts;
    std::vector<int> m_starts;
    std::vector<int> m_targets;
    std::vector<int> m_members;
    Components m_components;
};

} // namespace kekkai
