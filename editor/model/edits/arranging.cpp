#include "arranging.h"

#include "joints.h"
#include "picking.h"
#include "snapping.h"
#include "transform.h"

namespace kekkai {

namespace {

void transformSelection(LevelDocument& document, Phrase label, const Transform& how, Merge merge = Merge::Never) {
    const SelectionMover mover(document);
    document.edit(
        label, mover.places(), [&](Actor& actor, int place) { mover.move(actor, place, how); }, merge);
}

Vec2 takePivot(LevelDocument& document, double gridStep, Symmetry symmetry) {
    const Vec2 centre = boundsOf(document, document.selection()).centre();
    return document.view.lastPivot.emplace(pivotKeepingGrid(document, centre, gridStep, symmetry));
}

double markOf(const Box& box, Axis axis, double share) {
    return lerp(box.low, box.high, share).*axis;
}

void shift(Actor& actor, Axis axis, double by) {
    Vec2 offset;
    offset.*axis = by;
    transform(actor, Transform::moving(offset));
}

} // namespace

SelectionMover::SelectionMover(const LevelDocument& document) : m_places(document.selection()) {
    const std::vector<Parts>& parts = document.parts();
    JointIndex mouths;
    if ((document.selectedTypes() >> ActorData(PortalActor{}).index() & 1) == 0)
        return;
    for (const int place : m_places)
        if (parts[place].traits.portal)
            mouths.add(parts[place].centre, place);
    m_area = boundsOf(document, m_places);
    const std::vector<bool> frozen = document.frozenLayers();
    for (int place = 0; place < std::ssize(parts); ++place)
        if (parts[place].traits.portal && !frozen[parts[place].layer] && !document.isSelected(place) &&
            !mouths.at(parts[place].wires().destination).empty())
            m_followers.push_back(place);
    m_places.insert(m_places.end(), m_followers.begin(), m_followers.end());
    std::sort(m_places.begin(), m_places.end());
}

void SelectionMover::move(Actor& actor, int place, const Transform& how) const {
    if (std::binary_search(m_followers.begin(), m_followers.end(), place))
        actor.set(Role::Destination, how(actor.get(Role::Destination)));
    else
        transform(actor, how, m_area);
}

void nudgeSelection(LevelDocument& document, Vec2 offset) {
    transformSelection(document, Tr::later("Move"), Transform::moving(offset), Merge::Nudge);
}

Vec2 pivotKeepingGrid(const LevelDocument& document, Vec2 centre, double gridStep, Symmetry symmetry) {
    const auto isOnGrid = [&](Vec2 at) { return Vec2{roundedTo(at.x, gridStep), roundedTo(at.y, gridStep)} == at; };
    if (std::none_of(document.selection().begin(), document.selection().end(), [&](int place) {
            const std::vector<Vec2> anchors = anchorsOf(document.level().actors[place]);
            return std::any_of(anchors.begin(), anchors.end(), isOnGrid);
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
    document.edit(Tr::later("Align"), document.selection(), [&](Actor& actor, int place) {
        shift(actor, axis, target - markOf(document.parts()[place].restBounds(), axis, share));
    });
}

void distributeSelection(LevelDocument& document, Axis axis) {
    if (document.selection().size() < 3)
        return;
    std::vector<std::pair<double, int>> middles;
    for (const int place : document.selection())
        middles.emplace_back(markOf(document.parts()[place].restBounds(), axis, 0.5), place);
    std::sort(middles.begin(), middles.end());
    const double spacing = (middles.back().first - middles.front().first) / static_cast<double>(middles.size() - 1);
    Change change;
    for (size_t i = 0; i < middles.size(); ++i) {
        change.replace(middles[i].second, document.level().actors[middles[i].second]);
        shift(change.edits.back().actor, axis,
              middles.front().first + spacing * static_cast<double>(i) - middles[i].first);
    }
    document.commit(Tr::later("Distribute"), std::move(change));
}

void restackSelection(LevelDocument& document, Restack how) {
    const Selection& selection = document.selection();
    const int count = static_cast<int>(selection.size());
    const int firstOfFront = static_cast<int>(document.level().actors.size()) - count;
    const int distance = how == Restack::ToBack || how == Restack::ToFront ? firstOfFront : 1;
    Change change;
    Selection after;
    for (int i = 0; i < count; ++i) {
        after.push_back(std::clamp(selection[i] + (how >= Restack::Raise ? distance : -distance), i, firstOfFront + i));
        change.edits.push_back({selection[i], after.back(), document.level().actors[selection[i]]});
    }
    document.commit(Tr::later("Change Order"), std::move(change), std::move(after));
}

void selectAll(LevelDocument& document) {
    selectTypes(document, ~std::uint64_t{0});
}

void selectTypes(LevelDocument& document, std::uint64_t types) {
    Selection places;
    for (int place = 0; place < std::ssize(document.level().actors); ++place)
        if ((types >> document.level().actors[place].data.index() & 1) != 0)
            places.push_back(place);
    document.select(std::move(places));
    if (document.selection().empty())
        Q_EMIT document.refused(Tr::tr("There is none to select."));
}

} // namespace kekkai
