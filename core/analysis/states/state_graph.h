#pragma once

#include "rooms.h"

namespace kekkai {

/// Every state that the player can get into from one, and which of them can still be won. Gems that change nothing
/// are no part of a state, or there would be far too many. Each state has instead the sets that can still be taken.
class StateGraph {
public:
    struct State {
        int room = 0;
        int home = 0; ///< The arrival that a miss returns to. It stays 0 where there are no misses.
    };

    struct Edge {
        int to = 0;
        int move = -1; ///< Or -1 for giving up a life.
        int gems = 0;  ///< That it cannot help taking. For `gemsAt`.
        bool touchesGoal = false;
        bool isMiss = false;
    };

    struct Options {
        bool misses = false;
        std::int64_t mostWork = 12'000'000;
    };

    /// Its first state is where `first` ends. Gives nothing once it is cancelled or past its budget.
    static std::optional<StateGraph> from(Rooms& rooms, const Outcome& first, Options options,
                                          const Progress& progress);

    Rooms& rooms() const { return *m_rooms; }
    int size() const { return static_cast<int>(m_states.size()); }
    const State& state(int number) const { return m_states[number]; }
    const Rooms::Room& roomOf(int state) const { return m_rooms->room(m_states[state].room); }
    std::span<const Edge> edges(int state) const {
        return std::span(m_edges).subspan(m_starts[state], m_starts[state + 1] - m_starts[state]);
    }
    /// Or -1.
    int find(int room, int home = 0) const;
    /// Of states that all lead to each other.
    int cycleOf(int state) const { return m_cycleOf[state]; }
    const Bits& gemsInCycleOf(int state) const { return m_cycles[m_cycleOf[state]].gems; }
    /// That it starts with.
    const Bits& firstGems() const { return m_firstGems; }

    /// With these kinds of gem taken.
    bool canWin(int state, const Bits& taken) const;
    /// Whether taking this edge clears the level.
    bool wins(const Edge& edge, const Bits& taken) const {
        return edge.touchesGoal && (taken | m_rooms->gemsAt(edge.gems)).count() == m_kinds;
    }
    bool canWinBy(const Edge& edge, const Bits& taken) const {
        return wins(edge, taken) || canWin(edge.to, taken | m_rooms->gemsAt(edge.gems));
    }
    bool canWin() const { return m_startsWon || canWin(0, m_firstGems); }
    /// False if there were too many ways to tell apart, and `canWin` may say yes wrongly.
    bool isExact() const { return m_isExact; }

private:
    struct Cycle {
        Bits gems;
        std::vector<Bits> onward; ///< The largest sets that can be taken on a way to a goal.
    };

    explicit StateGraph(Rooms& rooms) : m_rooms(&rooms), m_kinds(rooms.ground().gemKindCount()) {}

    int stateOf(int room, int home);
    void addEdges(int number, bool misses);
    void addMiss(Edge edge, const Bits& setting, int home);
    bool isSafeAt(int home, int area);
    void weigh();
    void addOnward(Cycle& cycle, const Bits& gems);

    Rooms* m_rooms;
    int m_kinds;
    Bits m_firstGems;
    bool m_startsWon = false;
    std::vector<State> m_states;
    std::vector<std::vector<int>> m_stateOf; ///< By home and room, or -1.
    std::vector<int> m_starts{0};
    std::vector<Edge> m_edges;
    std::map<int, std::vector<bool>> m_safeAreas; ///< By home.
    std::vector<int> m_cycleOf;
    std::vector<Cycle> m_cycles;
    bool m_isExact = true;
};

} // namespace kekkai
