#include "grouping.h"

#include "ids.h"
#include "links.h"
#include "picking.h"
#include "snapping.h"
#include "sorting.h"
#include "transform.h"

namespace kekkai {

namespace {

/// Only the outermost within the group that the designer is inside can share a new one.
Selection unitsToGroup(const LevelDocument& document) {
    Selection units;
    for (const int place : document.selection())
        if (!document.level().actors[place].type().isAlwaysThere)
            units.push_back(document.unitOf(place));
    std::ranges::sort(units);
    dropRepeats(units);
    return units;
}

/// The one enemy or NPC among them, which the rest go with.
std::optional<int> leaderOf(const LevelDocument& document, const Selection& units) {
    const auto leads = [&](int place) {
        return document.parts()[place].traits.enemy || document.parts()[place].traits.talks;
    };
    if (std::ranges::count_if(units, leads) != 1)
        return std::nullopt;
    return *std::ranges::find_if(units, leads);
}

} // namespace

Vec2 pivotForSelection(const LevelDocument& document, double gridStep) {
    const Selection units = unitsToGroup(document);
    if (const auto leader = leaderOf(document, units))
        return document.parts()[*leader].centre;
    const Vec2 middle = boundsOf(document, units).centre();
    // A hub is seldom quite in the middle of its arms.
    for (const int place : units)
        if (const Parts& parts = document.parts()[place];
            parts.form == Form::Hull && distance(parts.centre, middle) <= std::max(gridStep, parts.hull.innerRadius()))
            return parts.centre;
    return tidy(middle);
}

bool groupSelection(LevelDocument& document, double gridStep, StepName label,
                    const std::function<void(Actor&, bool)>& finish) {
    const Selection units = unitsToGroup(document);
    if (units.empty()) {
        Q_EMIT document.refused(Tr::tr("The player cannot be in a group."));
        return false;
    }
    const std::vector<Actor>& actors = document.level().actors;
    const Selection all = document.groups().withMembers(units);
    Actor group(pivotForSelection(document, gridStep), GroupActor{});
    group.id = document.newId();
    if (const auto outer = actors[units.front()].group())
        group.editNotes().group = {outer};
    for (const int place : all)
        group.layer = std::max(group.layer, actors[place].layer);
    // What a figure carries, such as a lamp, is ahead of it.
    const bool ledByFigure = leaderOf(document, units).has_value();
    if (ledByFigure)
        group.set(Role::Front,
                  std::fmod(roundedTo(headingOf(boundsOf(document, units).centre() - group.position), 45) + 360, 360));
    if (finish)
        finish(group, ledByFigure);

    Change change;
    for (const int place : all) {
        change.replace(place, actors[place]);
        change.edits.back().actor.layer = group.layer;
        if (std::ranges::binary_search(units, place))
            change.edits.back().actor.editNotes().group = {group.id};
    }
    change.insert(all.back() + 1, group);
    return document.commit(label, std::move(change), Selection{all.back() + 1});
}

void ungroupSelection(LevelDocument& document) {
    const std::vector<Actor>& actors = document.level().actors;
    Selection groups = document.selection();
    std::erase_if(groups, [&](int place) { return !actors[place].isGroup(); });
    const auto placeAfter = [&](int place) {
        return place - static_cast<int>(std::lower_bound(groups.begin(), groups.end(), place) - groups.begin());
    };
    Change change;
    Selection after;
    for (const int place : document.selection()) {
        if (!actors[place].isGroup()) {
            after.push_back(placeAfter(place));
            continue;
        }
        change.remove(place);
        for (const int member : document.groups().membersOf(place)) {
            after.push_back(placeAfter(member));
            change.edits.push_back({member, after.back(), actors[member]});
            Notes& notes = change.edits.back().actor.editNotes();
            notes.group = actors[place].notes().group;
            for (const Term& term : actors[place].notes().when)
                if (!notes.when.contains(term))
                    notes.when << term;
        }
    }
    const bool anyMoved =
        std::ranges::any_of(groups, [&](int place) { return document.parts()[place].ownScript() != nullptr; });
    if (document.commit(Tr::later("Ungroup"), std::move(change), std::move(after)) && anyMoved)
        Q_EMIT document.remarked(Tr::tr("The group's path and spin went with it."));
}

bool leaveGroup(LevelDocument& document) {
    const int group = document.entered();
    if (group == GroupTree::none)
        return false;
    document.enter(document.groups().parentOf(group));
    document.select({group});
    return true;
}

int countOfCopies(const LevelDocument& document, int group) {
    const std::vector<Actor>& actors = document.level().actors;
    const std::vector<int>& all = document.groups().groups();
    const int link = linkOf(actors[group]);
    return link == 0
               ? 1
               : static_cast<int>(std::ranges::count_if(all, [&](int other) { return linkOf(actors[other]) == link; }));
}

void detachSelection(LevelDocument& document) {
    document.edit(Tr::later("Detach the Copy"), document.selection(), [](Actor& actor, int) {
        if (actor.isGroup())
            std::get<GroupActor>(actor.data).link = 0;
    });
}

} // namespace kekkai
