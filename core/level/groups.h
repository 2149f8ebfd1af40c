#pragma once

#include "actor.h"

#include <QHash>

namespace kekkai {

/// Which actors are in which groups, by their places. An actor whose group is missing is in none.
class GroupTree {
public:
    static constexpr int none = -1;

    explicit GroupTree(std::span<const Actor> actors);

    /// Rising.
    const std::vector<int>& groups() const { return m_groups; }
    int placeOf(std::optional<ActorId> group) const { return group ? m_places.value(*group, none) : none; }
    int parentOf(int place) const { return m_parents.empty() ? none : m_parents[place]; }
    int outermost(int place) const { return parentOf(place) == none ? place : outermost(parentOf(place)); }
    /// Whether it is that group, or anywhere in it. Everything is within `none`.
    bool isWithin(int place, int group) const {
        return place == group || (place != none && isWithin(parentOf(place), group));
    }
    /// Rising.
    std::span<const int> membersOf(int group) const;
    /// These actors and all that is in them, at any depth, rising. None of them may be within another.
    std::vector<int> withMembers(std::span<const int> places) const;
    /// Those that are within none of the others. `places` rise.
    std::vector<int> outermostOf(std::span<const int> places) const;

private:
    std::vector<int> m_groups;
    QHash<ActorId, int> m_places;
    std::vector<int> m_parents;
    std::vector<int> m_firstMembers;
    std::vector<int> m_members;
};

/// Joins the parts of these actors, and of all that is in them, to those of their groups. `places` rise.
void joinGroups(const GroupTree& tree, std::span<Parts> parts, std::span<const int> places);

} // namespace kekkai
