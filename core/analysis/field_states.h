#pragma once

#include "states/dooms.h"

namespace kekkai {

/// The graphs of one Field level, each made when it is first asked for.
class FieldStates {
public:
    FieldStates(std::shared_ptr<const Ground> ground, const Start& start, const Progress& progress);

    const Ground& ground() const { return *m_ground; }
    const Bits& firstSetting() const { return m_setting; }
    /// It tells all that can be reached, and whether the level can be won. Null past the budget.
    const StateGraph* quick(bool misses) { return graph(true, misses); }
    /// It has every mistake too.
    const StateGraph* whole(bool misses) { return graph(m_isForgiving, misses); }
    /// Whether the level can be won with no miss and without that actor. Nothing past `mostWork`, which it draws on.
    std::optional<bool> canWinWithout(int actor, std::int64_t& mostWork) const;

private:
    const StateGraph* graph(bool eager, bool misses);
    Outcome first() const { return Machine(*m_ground).arrive(m_setting, 0, Machine::Safety::Mortal); }
    bool isPlainlyNeeded(int actor) const;

    std::shared_ptr<const Ground> m_ground;
    Bits m_setting;
    const Progress& m_progress;
    bool m_anyHarmless = false;
    bool m_isForgiving = true; ///< Every way leads back, and every effect is harmless.
    std::array<std::optional<Rooms>, 2> m_rooms;
    std::map<std::pair<bool, bool>, std::optional<StateGraph>> m_graphs;
};

} // namespace kekkai
