#include "groups.h"

#include <numeric>

namespace kekkai {

namespace {

void joinWithMembers(const GroupTree& tree, std::span<Parts> parts, int place) {
    if (const int group = tree.parentOf(place); group != GroupTree::none)
        parts[place].join(parts[group]);
    const std::span<const int> members = tree.membersOf(place);
    for (const int member : members)
        joinWithMembers(tree, parts, member);
    if (!members.empty())
        parts[place].traits.scenery =
            std::ranges::all_of(members, [&](int member) { return parts[member].traits.scenery; });
}

} // namespace

GroupTree::GroupTree(std::span<const Actor> actors) {
    const int count = static_cast<int>(actors.size());
    for (int place = 0; place < count; ++place) {
        if (actors[place].isGroup()) {
            m_groups.push_back(place);
            m_places.insert(actors[place].id, place);
        }
    }
    if (m_groups.empty())
        return;
    m_parents.resize(count);
    m_firstMembers.resize(count + 1);
    for (int place = 0; place < count; ++place) {
        m_parents[place] = placeOf(actors[place].group());
        if (m_parents[place] != none)
            ++m_firstMembers[m_parents[place]];
    }
    std::partial_sum(m_firstMembers.begin(), m_firstMembers.end(), m_firstMembers.begin());
    m_members.resize(m_firstMembers.back());
    for (int place = count - 1; place >= 0; --place)
        if (m_parents[place] != none)
            m_members[--m_firstMembers[m_parents[place]]] = place;
}

std::span<const int> GroupTree::membersOf(int group) const {
    if (m_members.empty())
        return {};
    return {m_members.data() + m_firstMembers[group], m_members.data() + m_firstMembers[group + 1]};
}

std::vector<int> GroupTree::withMembers(std::span<const int> places) const {
    std::vector<int> all(places.begin(), places.end());
    for (size_t next = 0; next < all.size() && !m_members.empty(); ++next) {
        const std::span<const int> members = membersOf(all[next]);
        all.insert(all.end(), members.begin(), members.end());
    }
    if (!std::ranges::is_sorted(all))
        std::ranges::sort(all);
    return all;
}

std::vector<int> GroupTree::outermostOf(std::span<const int> places) const {
    std::vector<int> outermost(places.begin(), places.end());
    if (!m_members.empty())
        std::erase_if(outermost, [&](int place) {
            do
                place = parentOf(place);
            while (place != none && !std::ranges::binary_search(places, place));
            return place != none;
        });
    return outermost;
}

void joinGroups(const GroupTree& tree, std::span<Parts> parts, std::span<const int> places) {
    for (const int place : tree.outermostOf(places))
        joinWithMembers(tree, parts, place);
}

} // namespace kekkai
