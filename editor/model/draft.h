#pragma once

#include "change.h"
#include "groups.h"

namespace kekkai {

/// A level's actors as a change leaves them, for further edits that are to be part of the same change.
class Draft {
public:
    Draft(const Level& level, const Change& change);

    /// Those that have been removed keep their slots, in no group.
    const std::vector<Actor>& actors() const { return m_actors; }
    /// The place that the actor had before the change, or `Edit::nowhere`.
    int from(int slot) const { return m_slots[slot].from; }
    bool isTouched(int slot) const { return m_slots[slot].touched; }
    const GroupTree& tree();

    void replace(int slot, Actor actor);
    int append(Actor actor);
    void remove(int slot);
    /// Puts the actors in these slots in this order, within the same slots.
    void reorder(const std::vector<int>& order);

    /// Puts its edits in the change. `selection` is of slots as they first were, and becomes one of places.
    void finish(Change& change, std::vector<int>* selection) &&;

private:
    struct Slot {
        int from = Edit::nowhere;
        int first = Edit::nowhere; ///< The slot that it had when the draft began.
        bool touched = false;
        bool removed = false;
    };

    std::vector<Actor> m_actors;
    std::vector<Slot> m_slots;
    std::vector<int> m_removed; ///< Places before the change.
    std::optional<GroupTree> m_tree;
};

} // namespace kekkai
