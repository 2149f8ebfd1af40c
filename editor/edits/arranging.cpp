#include "arranging.h"

#include "tools/picking.h"
#include "transform.h"

#include <numeric>

namespace kekkai {

namespace {

void transformSelection(Document& document, Phrase label, const Transform& how, Merge merge = Merge::Never) {
    document.edit(
        label, document.selection(), [&](Actor& actor, int) { transform(actor, how); }, merge);
}

Vec2 pivotOf(const Document& document) {
    return boundsOf(document, document.selection()).centre();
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

void nudgeSelection(Document& document, Vec2 offset) {
    transformSelection(document, Tr::later("Move"), Transform::moving(offset), Merge::Nudge);
}

void turnSelection(Document& document, double degrees) {
    transformSelection(document, Tr::later("Rotate"), Transform::turning(pivotOf(document), degrees));
}

void flipSelection(Document& document, Vec2 scale) {
    transformSelection(document, Tr::later("Flip"), Transform::scaling(pivotOf(document), scale));
}

void alignSelection(Document& document, Axis axis, double share) {
    const double target = markOf(boundsOf(document, document.selection()), axis, share);
    document.edit(Tr::later("Align"), document.selection(), [&](Actor& actor, int place) {
        shift(actor, axis, target - markOf(document.parts()[place].restBounds(), axis, share));
    });
}

void distributeSelection(Document& document, Axis axis) {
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

void restackSelection(Document& document, Restack how) {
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

void selectAll(Document& document) {
    Selection all(document.level().actors.size());
    std::iota(all.begin(), all.end(), 0);
    document.select(std::move(all));
}

void selectTypes(Document& document, const QSet<size_t>& types) {
    Selection places;
    for (int place = 0; place < std::ssize(document.level().actors); ++place)
        if (types.contains(document.level().actors[place].data.index()))
            places.push_back(place);
    document.select(std::move(places));
}

void selectSameTypes(Document& document) {
    QSet<size_t> types;
    for (const int place : document.selection())
        types << document.level().actors[place].data.index();
    selectTypes(document, types);
}

} // namespace kekkai
