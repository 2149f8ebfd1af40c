#include "adding.h"

#include "disk.h"
#include "level_json.h"
#include "picking.h"
#include "snapping.h"
#include "transform.h"
#include "wiring.h"

#include <set>

namespace kekkai {

namespace {

void giveNewIds(LevelDocument& document, std::span<Actor> copies, OuterReferences outer = OuterReferences::Keep) {
    renumber(
        copies, [&] { return document.newId(); }, outer);
}

/// Also gives them flags of their own.
void makeIndependent(LevelDocument& document, std::span<Actor> copies, FlagUses& flags,
                     OuterReferences outer = OuterReferences::Keep) {
    giveNewIds(document, copies, outer);
    giveOwnFlags(copies, flags);
}

/// Puts the actors at the front of their layers, and selects them along with `selection`.
bool insert(LevelDocument& document, StepName label, std::vector<Actor> actors, Selection selection = {},
            std::optional<Header> header = {}) {
    Change change{{}, std::move(header)};
    change.edits.reserve(actors.size());
    const std::vector<bool> hidden = document.layersIn(document.view.layers.hidden);
    for (Actor& actor : actors) {
        if (actor.layer < std::ssize(hidden) && hidden[actor.layer]) {
            Q_EMIT document.refused(
                Tr::tr("The layer \"%1\" is hidden.").arg(layerTitle(document.layerName(actor.layer))));
            return false;
        }

        selection.push_back(static_cast<int>(document.level().actors.size() + change.edits.size()));
        change.insert(selection.back(), std::move(actor));
    }
    return document.commit(label, std::move(change), std::move(selection));
}

/// Moves the pasted actors to the document's layers, and gives its header with any that it lacked added at the front.
Header placeOnLayers(const LevelDocument& document, Level& pasted, bool inPlace) {
    std::set<int> used;
    for (const Actor& actor : pasted.actors)
        used.insert(actor.layer);
    QStringList names = layerNames(document.level().header);
    std::vector<int> places(pasted.header.layerCount(), document.view.layers.current);
    for (const int layer : used) {
        const QString name = pasted.header.layers.value(layer);
        if (used.size() > 1 && !names.contains(name))
            names << name;
        if ((used.size() > 1 || inPlace) && names.contains(name))
            places[layer] = static_cast<int>(names.indexOf(name));
    }
    for (Actor& actor : pasted.actors)
        actor.layer = places[actor.layer];
    Header header = document.level().header;
    if (names.size() > header.layerCount())
        header.layers = names;
    return header;
}

} // namespace

bool addActors(LevelDocument& document, StepName label, std::vector<Actor> actors) {
    for (Actor& actor : actors)
        actor.layer = document.view.layers.current;
    giveNewIds(document, actors);
    return insert(document, label, std::move(actors));
}

void deleteSelection(LevelDocument& document) {
    Change change;
    change.edits.reserve(document.selection().size());
    for (const int place : document.selection())
        change.remove(place);
    document.commit(Tr::later("Delete"), std::move(change));
}

std::vector<Actor> selectedActors(const LevelDocument& document) {
    std::vector<Actor> actors;
    actors.reserve(document.selection().size());
    for (const int place : document.selection())
        actors.push_back(document.level().actors[place]);
    return actors;
}

void duplicateSelection(LevelDocument& document, Vec2 offset) {
    std::vector<Actor> copies = selectedActors(document);
    const Box area = boundsOf(document, document.selection());
    for (Actor& copy : copies)
        transform(copy, Transform::moving(offset), area);
    FlagUses flags = document.flagUses();
    makeIndependent(document, copies, flags);
    insert(document, Tr::later("Duplicate"), std::move(copies));
}

std::vector<Actor> repetitionOf(const LevelDocument& document, const Repetition& how) {
    const std::vector<Actor> originals = selectedActors(document);
    const Box area = boundsOf(document, document.selection());
    std::vector<Actor> copies;
    for (int i = 1; i < how.count; ++i)
        for (const Actor& original : originals)
            transform(copies.emplace_back(original),
                      how.inRing ? Transform::turning(how.point, 360.0 * i / how.count)
                                 : Transform::moving(how.point * i),
                      area);
    return copies;
}

void repeatSelection(LevelDocument& document, const Repetition& how) {
    if (const auto fault = faultInTotals(std::ssize(document.selection()) * how.count, 0))
        return void(Q_EMIT document.refused(*fault));
    std::vector<Actor> copies = repetitionOf(document, how);
    FlagUses flags = document.flagUses();
    for (size_t first = 0; first < copies.size(); first += document.selection().size())
        makeIndependent(document, std::span(copies).subspan(first, document.selection().size()), flags);
    insert(document, Tr::later("Repeat"), std::move(copies), document.selection());
}

QByteArray clipboardText(const LevelDocument& document) {
    Level part{{}, selectedActors(document)};
    part.header.layers = document.level().header.layers;
    return levelBytes(part);
}

void paste(LevelDocument& document, const QByteArray& text, std::optional<Vec2> at, double gridStep,
           OuterReferences outer) {
    refuseIfTooLarge(text.size());
    Loaded<Level> loaded = parseFragment(text);
    std::vector<Actor>& actors = loaded.content.actors;
    if (at && !actors.empty()) {
        Box bounds;
        for (const Actor& actor : actors)
            bounds = bounds.merged(actor.parts().restBounds());
        const Vec2 offset = *at - bounds.centre();
        for (Actor& actor : actors)
            transform(actor, Transform::moving({roundedTo(offset.x, gridStep), roundedTo(offset.y, gridStep)}), bounds);
    }
    FlagUses flags = document.flagUses();
    makeIndependent(document, actors, flags, outer);
    // What a copy referred to may have been deleted since.
    clearDangling(actors, document.level().actors);
    Header header = placeOnLayers(document, loaded.content, !at);
    if (insert(document, Tr::later("Paste"), std::move(actors), {}, std::move(header)) && !loaded.warnings.empty())
        Q_EMIT document.remarked(loaded.warnings.front());
}

} // namespace kekkai
