#include "level_document.h"
#include "sorting.h"

namespace kekkai {

// A level document's selection, and the group that the designer is inside.

std::uint64_t LevelDocument::selectedTypes() const {
    if (!m_selectedTypes) {
        m_selectedTypes = 0;
        for (const int place : m_selection)
            *m_selectedTypes |= std::uint64_t{1} << m_level.actors[place].data.index();
    }
    return *m_selectedTypes;
}

Selection LevelDocument::selectable(Selection places) const {
    const std::vector<bool> frozen = frozenLayers();
    if (std::ranges::contains(frozen, true))
        std::erase_if(places, [&](int place) { return frozen[m_parts[place].layer]; });
    if (!std::ranges::is_sorted(places))
        std::ranges::sort(places);
    dropRepeats(places);
    return groups().outermostOf(places);
}

const Selection& LevelDocument::wholeSelection() const {
    if (groups().groups().empty())
        return m_selection;
    if (!m_wholeSelection)
        m_wholeSelection = groups().withMembers(m_selection);
    return *m_wholeSelection;
}

void LevelDocument::setSelection(Selection places) {
    m_selection = std::move(places);
    m_selectedTypes.reset();
    m_wholeSelection.reset();
    if (m_selection.empty())
        return;
    int common = groups().parentOf(m_selection.front());
    for (const int place : m_selection)
        while (common != GroupTree::none && !groups().isWithin(groups().parentOf(place), common))
            common = groups().parentOf(common);
    m_entered = common == GroupTree::none ? std::nullopt : std::optional(m_level.actors[common].id);
}

void LevelDocument::select(Selection places) {
    places = selectable(std::move(places));
    if (places == m_selection)
        return;
    abandon();
    setSelection(std::move(places));
    Q_EMIT selectionChanged();
}

void LevelDocument::enter(int group) {
    abandon();
    setSelection({});
    m_entered = group == GroupTree::none ? std::nullopt : std::optional(m_level.actors[group].id);
    Q_EMIT selectionChanged();
}

int LevelDocument::unitOf(int place) const {
    while (!groups().isWithin(entered(), groups().parentOf(place)))
        place = groups().parentOf(place);
    return place;
}

} // namespace kekkai
