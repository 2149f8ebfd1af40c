#include "level_document.h"
#include "links.h"
#include "validation.h"

namespace kekkai {

// How a level document completes a change and decides whether to take it.

namespace {

void removeEmptiedGroups(const GroupTree& before, Draft& draft) {
    for (std::vector<int> emptied{0}; !emptied.empty();) {
        emptied.clear();
        for (const int slot : draft.tree().groups())
            if (const int was = before.placeOf(draft.actors()[slot].id);
                draft.tree().membersOf(slot).empty() && was != GroupTree::none && !before.membersOf(was).empty())
                emptied.push_back(slot);
        for (const int slot : emptied)
            draft.remove(slot);
    }
}

} // namespace

bool LevelDocument::involvesGroups(const Change& change) const {
    const auto isInvolved = [](const Actor& actor) { return actor.isGroup() || actor.group(); };
    return std::ranges::any_of(change.edits, [&](const Edit& edit) {
        return (edit.from != Edit::nowhere && isInvolved(m_level.actors[edit.from])) ||
               (edit.to != Edit::nowhere && isInvolved(edit.actor));
    });
}

std::optional<QString> LevelDocument::complete(Change& change, Selection* after) {
    if (change.coversLinks || !involvesGroups(change))
        return std::nullopt;
    const std::vector<int>& all = groups().groups();
    const bool anyLinked = std::ranges::any_of(all, [&](int group) { return linkOf(m_level.actors[group]) != 0; });
    if (!anyLinked && !regroups(m_level, change))
        return std::nullopt;
    Draft draft(m_level, change);
    // The tree of what the reader would refuse may have circles.
    if (faultInNesting(draft.actors(), draft.tree()))
        return std::nullopt;
    const Following followed = followLinks(m_level, groups(), draft, [this] { return newId(); });
    if (followed.disagree)
        return Tr::tr("That would add different things to linked copies. Do it in one copy at a time.");
    removeEmptiedGroups(groups(), draft);
    std::move(draft).finish(change, after);
    if (followed.leftOut > 0 && !m_dryRun)
        Q_EMIT remarked(Tr::tr("Linked copies that no longer have the same members were left as they were: %1.")
                            .arg(followed.leftOut));
    return std::nullopt;
}

std::optional<int> LevelDocument::lockedLayerTouchedBy(const Change& change) const {
    if (view.layers.locked.empty())
        return std::nullopt;
    const Header& after = change.header ? *change.header : m_level.header;
    const std::vector<bool> locked = layersIn(view.layers.locked);
    const std::vector<int> places = layerPlaces(m_level.header, after);
    std::vector<std::optional<int>> lockedAfter(after.layerCount());
    for (int layer = 0; layer < std::ssize(places); ++layer) {
        if (locked[layer] && places[layer] < 0)
            return layer;
        if (locked[layer])
            lockedAfter[places[layer]] = layer;
    }
    for (const Edit& edit : change.edits) {
        const Actor* old = edit.from == Edit::nowhere ? nullptr : &m_level.actors[edit.from];
        const auto entered = edit.to == Edit::nowhere ? std::nullopt : lockedAfter[edit.actor.layer];
        const auto touched = old && locked[old->layer] ? old->layer : entered;
        if (!touched)
            continue;
        // Adding or reordering layers only renumbers the layer of an actor that stays on it.
        Actor unnumbered = edit.actor;
        unnumbered.layer = entered.value_or(-1);
        if (!old || unnumbered != *old)
            return touched;
    }
    // An actor that the change does not name keeps its layer's number, which may now be another layer's.
    if (change.header) {
        const std::vector<int> untouched = placesOfUntouched(change, std::ssize(m_level.actors));
        for (size_t place = 0; place < untouched.size(); ++place)
            if (const int layer = m_level.actors[place].layer;
                untouched[place] != Edit::nowhere && places[layer] != layer && lockedAfter[layer])
                return lockedAfter[layer];
    }
    return std::nullopt;
}

std::optional<QString> LevelDocument::faultOf(Change& change) {
    if (const auto layer = lockedLayerTouchedBy(change))
        return Tr::tr("The layer \"%1\" is locked.").arg(layerTitle(layerName(*layer)));
    std::optional<QString> fault = change.header ? faultIn(*change.header) : std::nullopt;
    std::int64_t actors = std::ssize(m_level.actors);
    for (auto edit = change.edits.begin(); edit != change.edits.end() && !fault; ++edit) {
        actors += (edit->to != Edit::nowhere ? 1 : 0) - (edit->from != Edit::nowhere ? 1 : 0);
        if (edit->to != Edit::nowhere)
            fault = faultIn(edit->actor);
    }
    if (!fault && involvesGroups(change)) {
        const Selection changed = placesTakenIn(change);
        apply(m_level, change);
        fault = faultInGroups(m_level.actors, &changed);
        apply(m_level, change);
    }

    return fault ? fault : faultInTotals(actors, m_edges + edgesGained(m_level, change));
}

bool LevelDocument::accepts(Change& change) {
    const auto fault = faultOf(change);
    if (fault && !m_dryRun)
        Q_EMIT refused(*fault);
    return !fault;
}

} // namespace kekkai
