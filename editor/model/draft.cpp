#include "draft.h"

namespace kekkai {

Draft::Draft(const Level& level, const Change& change) {
    const std::vector<int> untouched = placesOfUntouched(change, std::ssize(level.actors));
    size_t count = level.actors.size();
    for (const Edit& edit : change.edits)
        count += (edit.to != Edit::nowhere ? 1 : 0) - (edit.from != Edit::nowhere ? 1 : 0);
    m_actors.resize(count);
    m_slots.resize(count);
    for (int place = 0; place < std::ssize(untouched); ++place) {
        if (const int slot = untouched[place]; slot != Edit::nowhere) {
            m_actors[slot] = level.actors[place];
            m_slots[slot] = {place, slot};
        }
    }
    for (const Edit& edit : change.edits) {
        if (edit.to == Edit::nowhere) {
            m_removed.push_back(edit.from);
        } else {
            m_actors[edit.to] = edit.actor;
            m_slots[edit.to] = {edit.from, edit.to, true};
        }
    }
}

const GroupTree& Draft::tree() {
    if (!m_tree)
        m_tree.emplace(m_actors);
    return *m_tree;
}

void Draft::replace(int slot, Actor actor) {
    if (actor == m_actors[slot])
        return;
    if (actor.group() != m_actors[slot].group() || actor.isGroup() != m_actors[slot].isGroup())
        m_tree.reset();
    m_actors[slot] = std::move(actor);
    m_slots[slot].touched = true;
}

int Draft::append(Actor actor) {
    m_tree.reset();
    m_actors.push_back(std::move(actor));
    m_slots.push_back({.touched = true});
    return static_cast<int>(m_slots.size()) - 1;
}

void Draft::remove(int slot) {
    m_tree.reset();
    m_actors[slot] = {};
    m_slots[slot].removed = true;
    if (from(slot) != Edit::nowhere)
        m_removed.push_back(from(slot));
}

void Draft::reorder(const std::vector<int>& order) {
    if (std::ranges::is_sorted(order))
        return;
    m_tree.reset();
    std::vector<std::pair<Actor, Slot>> taken;
    taken.reserve(order.size());
    for (const int slot : order)
        taken.emplace_back(std::move(m_actors[slot]), m_slots[slot]);
    std::vector<int> rising = order;
    std::ranges::sort(rising);
    for (size_t i = 0; i < rising.size(); ++i) {
        std::tie(m_actors[rising[i]], m_slots[rising[i]]) = std::move(taken[i]);
        m_slots[rising[i]].touched = true;
    }
}

void Draft::finish(Change& change, std::vector<int>* selection) && {
    change.edits.clear();
    std::vector<int> placeOfFirst(m_slots.size(), Edit::nowhere);
    for (int slot = 0, place = 0; slot < std::ssize(m_slots); ++slot) {
        const Slot& entry = m_slots[slot];
        if (entry.removed)
            continue;
        if (entry.touched)
            change.edits.push_back({entry.from, place, std::move(m_actors[slot])});
        if (entry.first != Edit::nowhere)
            placeOfFirst[entry.first] = place;
        ++place;
    }
    for (const int place : m_removed)
        change.remove(place);
    if (!selection)
        return;
    for (int& place : *selection)
        place = placeOfFirst[place];
    std::erase(*selection, Edit::nowhere);
    std::ranges::sort(*selection);
}

} // namespace kekkai
