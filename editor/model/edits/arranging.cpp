#include "arranging.h"

#include "joints.h"
#include "picking.h"
#include "snapping.h"
#include "transform.h"

namespace kekkai {

namespace {

void transformSelection(LevelDocument& document, Phrase label, const Transform& how, Merge merge = Merge::Never) {
    const SelectionMover mover(document);
    document.edit(label, mover.places(), [&](Actor& actor, int place) { mover.move(actor, place, how); }, merge);
}

Vec2 takePivot(LevelDocument& document, double gridStep, Symmetry symmetry) {
    const Vec2 centre = boundsOf(document, document.selection()).centre();
    return document.view.lastPivot.emplace(pivotKeepingGrid(document, centre, gridStep, symmetry));
}

double markOf(const Box& box, Axis axis, double share) {
    return lerp(box.low, box.high, share).*axis;
}

/// Adds the edits that move an actor, with all that is in it.
void shift(const LevelDocument& document, Change& change, int place, Axis axis, double by) {
    Vec2 offset;
    offset.*axis = by;
    const Box area = document.parts()[place].traits.group ? boundsOf(document, {&place, 1}) : Box{};
    for (const int member : document.groups().withMembers({&place, 1})) {
        change.replace(member, document.level().actors[member]);
        transform(change.edits.back().actor, Transform::moving(offset), area);
    }
}

/// How many actors in a row, from `place` on in steps of `step`, a click would take as one.
int runFrom(const LevelDocument& document, int place, int step) {
    int count = 1;
    const auto has = [&](int other) { return other >= 0 && other < std::ssize(document.parts()); };
    while (has(place) && has(place + count * step) && document.unitOf(place + count * step) == document.unitOf(place))
        ++count;
    return count;
}

} // namespace

SelectionMover::SelectionMover(const LevelDocument& document) : m_places(document.wholeSelection()) {
    const std::vector<Parts>& parts = document.parts();
    JointIndex mouths;
    const auto isSelected = [&](auto data) { return (document.selectedTypes() >> ActorData(data).index() & 1) != 0; };
    if (!isSelected(PortalActor{}) && !isSelected(GroupActor{}))
        return;
    for (const int place : m_places)
        if (parts[place].traits.portal)
            mouths.add(parts[place].centre, place);
    if (std::ranges::none_of(m_places, [&](int place) { return parts[place].traits.portal; }))
        return;
    m_area = boundsOf(document, document.selection());
    const std::vector<bool> frozen = document.frozenLayers();
    for (int place = 0; place < std::ssize(parts); ++place)
        if (parts[place].traits.portal && !frozen[parts[place].layer] && !std::ranges::binary_search(m_places, place) &&
            !mouths.at(parts[place].wires().destination).empty())
            m_followers.push_back(place);
    m_places.insert(m_places.end(), m_followers.begin(), m_followers.end());
    std::ranges::sort(m_places);
}

void SelectionMover::move(Actor& actor, int place, const Transform& how) const {
    if (std::ranges::binary_search(m_followers, place))
        actor.set(Role::Destination, how(actor.get(Role::Destination)));
    else
        transform(actor, how, m_area);
}

void nudgeSelection(LevelDocument& document, Vec2 offset) {
    transformSelection(document, Tr::later("Move"), Transform::moving(offset), Merge::Nudge);
}

Vec2 pivotKeepingGrid(const LevelDocument& document, Vec2 centre, double gridStep, Symmetry symmetry) {
    const auto isOnGrid = [&](Vec2 at) { return Vec2{roundedTo(at.x, gridStep), roundedTo(at.y, gridStep)} == at; };
    if (std::ranges::none_of(document.wholeSelection(), [&](int place) {
            const std::vector<Vec2> anchors = anchorsOf(document.level().actors[place]);
            return std::ranges::any_of(anchors, isOnGrid);
        }))
        return centre;
    const auto nearest = [&](Vec2 at) {
        if (symmetry == Symmetry::Mirror)
            return Vec2{roundedTo(at.x, gridStep / 2), roundedTo(at.y, gridStep / 2)};
        // Only the grid's points and the middles of its cells will do.
        const double sum = roundedTo(at.x + at.y, gridStep);
        const double difference = roundedTo(at.x - at.y, gridStep);
        return Vec2{sum + difference, sum - difference} / 2;
    };
    const Vec2 last = nearest(document.view.lastPivot.value_or(centre));
    return tidy(distance(last, centre) - distance(nearest(centre), centre)) == 0 ? last : nearest(centre);
}

void turnSelection(LevelDocument& document, double degrees, double gridStep) {
    transformSelection(document, Tr::later("Rotate"),
                       Transform::turning(takePivot(document, gridStep, Symmetry::QuarterTurn), degrees));
}

void flipSelection(LevelDocument& document, Vec2 scale, double gridStep) {
    transformSelection(document, Tr::later("Flip"),
                       Transform::scaling(takePivot(document, gridStep, Symmetry::Mirror), scale));
}

void alignSelection(LevelDocument& document, Axis axis, double share) {
    const double target = markOf(boundsOf(document, document.selection()), axis, share);
    Change change;
    for (const int place : document.selection())
        shift(document, change, place, axis, target - markOf(boundsOf(document, {&place, 1}), axis, share));
    document.commit(Tr::later("Align"), std::move(change));
}

void distributeSelection(LevelDocument& document, Axis axis) {
    if (document.selection().size() < 3)
        return;
    std::vector<std::pair<double, int>> middles;
    for (const int place : document.selection())
        middles.emplace_back(markOf(boundsOf(document, {&place, 1}), axis, 0.5), place);
    std::ranges::sort(middles);
    const double spacing = (middles.back().first - middles.front().first) / static_cast<double>(middles.size() - 1);
    Change change;
    for (size_t i = 0; i < middles.size(); ++i)
        shift(document, change, middles[i].second, axis,
              middles.front().first + spacing * static_cast<double>(i) - middles[i].first);
    document.commit(Tr::later("Distribute"), std::move(change));
}

void restackSelection(LevelDocument& document, Restack how) {
    const Selection& selection = document.wholeSelection();
    const int count = static_cast<int>(selection.size());
    const int firstOfFront = static_cast<int>(document.level().actors.size()) - count;
    const int distance = how == Restack::ToBack || how == Restack::ToFront
                             ? firstOfFront
                             : (how == Restack::Raise ? runFrom(document, selection.back() + 1, 1)
                                                      : runFrom(document, selection.front() - 1, -1));
    Change change;
    Selection after;
    for (int i = 0; i < count; ++i) {
        after.push_back(std::clamp(selection[i] + (how >= Restack::Raise ? distance : -distance), i, firstOfFront + i));
        change.edits.push_back({selection[i], after.back(), document.level().actors[selection[i]]});
    }
    document.commit(Tr::later("Change Order"), std::move(change), std::move(after));
}

void selectAll(LevelDocument& document) {
    const int entered = document.entered();
    if (entered == GroupTree::none)
        return selectTypes(document, ~std::uint64_t{0});
    const std::span<const int> members = document.groups().membersOf(entered);
    document.select({members.begin(), members.end()});
}

void selectTypes(LevelDocument& document, std::uint64_t types) {
    Selection places;
    for (int place = 0; place < std::ssize(document.level().actors); ++place)
        if ((types >> document.level().actors[place].data.index() & 1) != 0 && !document.parts()[place].styled().locked)
            places.push_back(place);
    document.select(std::move(places));
    if (document.selection().empty())
        Q_EMIT document.refused(Tr::tr("There is none to select."));
}

} // namespace kekkai
