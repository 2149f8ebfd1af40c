#include "adding.h"

#include "disk.h"
#include "level_json.h"
#include "tools/snapping.h"
#include "transform.h"

namespace kekkai {

namespace {

/// Puts the actors at the front with new ids, and appends their places to `places`.
Change insertionOf(const Document& document, std::vector<Actor> actors, Selection& places) {
    ActorId id = firstFreeId(document.level().actors, std::ssize(actors));
    Change change;
    change.edits.reserve(actors.size());
    for (Actor& actor : actors) {
        actor.id = id++;
        change.insert(places.emplace_back(document.level().actors.size() + change.edits.size()), std::move(actor));
    }
    return change;
}

Change repetitionOf(Document& document, const Repetition& how, Selection& places) {
    document.abandon();
    const std::vector<Actor> originals = selectedActors(document);
    if (const auto fault = faultInTotals(std::ssize(originals) * how.count, 0)) {
        Q_EMIT document.refused(*fault);
        return {};
    }
    std::vector<Actor> copies;
    for (int i = 1; i < how.count; ++i)
        for (const Actor& original : originals)
            transform(copies.emplace_back(original), how.inRing ? Transform::turning(how.point, 360.0 * i / how.count)
                                                                : Transform::moving(how.point * i));
    return insertionOf(document, std::move(copies), places);
}

} // namespace

bool addActors(Document& document, StepName label, std::vector<Actor> actors, OntoLayer onto) {
    if (onto == OntoLayer::Active && document.frozenLayers()[document.view.activeLayer]) {
        Q_EMIT document.refused(Tr::tr("The current layer is hidden or locked."));
        return false;
    }
    for (Actor& actor : actors)
        if (onto == OntoLayer::Active)
            actor.layer = document.view.activeLayer;
    Selection added;
    Change change = insertionOf(document, std::move(actors), added);
    return document.commit(label, std::move(change), std::move(added));
}

void deleteSelection(Document& document) {
    Change change;
    change.edits.reserve(document.selection().size());
    for (const int place : document.selection())
        change.remove(place);
    document.commit(Tr::later("Delete"), std::move(change));
}

std::vector<Actor> selectedActors(const Document& document) {
    std::vector<Actor> actors;
    actors.reserve(document.selection().size());
    for (const int place : document.selection())
        actors.push_back(document.level().actors[place]);
    return actors;
}

void duplicateSelection(Document& document, Vec2 offset) {
    std::vector<Actor> copies = selectedActors(document);
    for (Actor& copy : copies)
        transform(copy, Transform::moving(offset));
    addActors(document, Tr::later("Duplicate"), std::move(copies), OntoLayer::Own);
}

void previewRepetition(Document& document, const Repetition& how) {
    Selection unused;
    document.glimpse(repetitionOf(document, how, unused));
}

void repeatSelection(Document& document, const Repetition& how) {
    Selection all = document.selection();
    Change change = repetitionOf(document, how, all);
    document.commit(Tr::later("Repeat"), std::move(change), std::move(all));
}

QByteArray clipboardText(const Document& document) {
    Level part{{}, selectedActors(document)};
    for (Actor& actor : part.actors)
        actor.layer = 0;
    return levelBytes(part);
}

void paste(Document& document, const QByteArray& text, std::optional<Vec2> at, double gridStep) {
    refuseIfTooLarge(text.size());
    Loaded<Level> loaded = parseLevel(text);
    std::vector<Actor>& actors = loaded.content.actors;
    if (at && !actors.empty()) {
        Box bounds;
        for (const Actor& actor : actors)
            bounds = bounds.merged(actor.parts().restBounds());
        const Vec2 offset = *at - bounds.centre();
        for (Actor& actor : actors)
            transform(actor, Transform::moving({roundedTo(offset.x, gridStep), roundedTo(offset.y, gridStep)}));
    }
    if (addActors(document, Tr::later("Paste"), std::move(actors)) && !loaded.warnings.empty())
        Q_EMIT document.refused(loaded.warnings.front());
}

void replaceLevel(Document& document, Phrase label, Level level) {
    document.abandon();
    Change change{{}, std::move(level.header)};
    for (int place = 0; place < std::ssize(document.level().actors); ++place)
        change.remove(place);
    for (int place = 0; place < std::ssize(level.actors); ++place)
        change.insert(place, std::move(level.actors[place]));
    document.commit(label, std::move(change));
}

} // namespace kekkai
