#include "adding.h"

#include "copy_flags.h"
#include "disk.h"
#include "level_json.h"
#include "links.h"
#include "picking.h"
#include "snapping.h"
#include "transform.h"
#include "wiring.h"

#include <set>

namespace kekkai {

namespace {

void giveNewIds(LevelDocument& document, std::span<Actor> copies) {
    renumber(copies, [&] { return document.newId(); });
}

/// Also gives them flags of their own.
void makeIndependent(LevelDocument& document, std::span<Actor> copies, FlagUses& flags) {
    giveNewIds(document, copies);
    giveOwnFlags(copies, flags);
}

void joinEnteredGroup(const LevelDocument& document, std::span<Actor> actors) {
    if (document.entered() == GroupTree::none)
        return;
    const Actor& group = document.level().actors[document.entered()];
    for (Actor& actor : actors) {
        actor.layer = group.layer;
        if (!actor.group() && !actor.type().isAlwaysThere)
            actor.editNotes().group = {group.id};
    }
}

/// Gives numbers that no group of the level has.
class FreeLinks {
public:
    explicit FreeLinks(const LevelDocument& document) {
        for (const int group : document.groups().groups())
            m_taken.insert(linkOf(document.level().actors[group]));
    }
    int take() {
        while (m_taken.contains(++m_last)) {
        }
        return m_last;
    }

private:
    QSet<int> m_taken;
    int m_last = 0;
};

void relink(const LevelDocument& document, std::span<Actor> pasted) {
    std::map<int, std::vector<GroupActor*>> families;
    for (Actor& actor : pasted)
        if (linkOf(actor) != 0)
            families[linkOf(actor)].push_back(&std::get<GroupActor>(actor.data));
    FreeLinks links(document);
    for (const auto& family : families)
        for (const int link = family.second.size() > 1 ? links.take() : 0; GroupActor* copy : family.second)
            copy->link = link;
}

/// Puts the actors at the front of their layers, as part of `change`, and selects them along with `selection`.
bool insert(LevelDocument& document, StepName label, std::vector<Actor> actors, Selection selection = {},
            Change change = {}, std::optional<int> at = {}) {
    int place = at.value_or(static_cast<int>(document.level().actors.size()));
    change.edits.reserve(actors.size());
    const std::vector<bool> hidden = document.layersIn(document.view.layers.hidden);
    for (Actor& actor : actors) {
        if (actor.layer < std::ssize(hidden) && hidden[actor.layer]) {
            Q_EMIT document.refused(
                Tr::tr("The layer \"%1\" is hidden.").arg(layerTitle(document.layerName(actor.layer))));
            return false;
        }

        selection.push_back(place++);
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
    joinEnteredGroup(document, actors);
    if (actors.empty() || !actors.front().isScenery())
        return insert(document, label, std::move(actors));
    const std::vector<Actor>& all = document.level().actors;
    const auto next = std::ranges::find_if(
        all, [&](const Actor& actor) { return actor.layer == actors.front().layer && !actor.isScenery(); });
    return insert(document, label, std::move(actors), {}, {}, static_cast<int>(next - all.begin()));
}

void deleteSelection(LevelDocument& document) {
    Change change;
    change.edits.reserve(document.wholeSelection().size());
    for (const int place : document.wholeSelection())
        change.remove(place);
    document.commit(Tr::later("Delete"), std::move(change));
}

std::vector<Actor> selectedActors(const LevelDocument& document) {
    std::vector<Actor> actors;
    actors.reserve(document.wholeSelection().size());
    for (const int place : document.wholeSelection())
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

void duplicateLinked(LevelDocument& document, Vec2 offset) {
    const std::vector<Actor>& actors = document.level().actors;
    FreeLinks links(document);
    CopyFlags numbers(actors);
    Change change;
    std::vector<Actor> copies;
    for (const int group : document.selection()) {
        if (!actors[group].isGroup())
            continue;
        Actor original = actors[group];
        if (linkOf(original) == 0) {
            std::get<GroupActor>(original.data).link = links.take();
            change.replace(group, original);
        }
        const Selection places = document.groups().withMembers({&group, 1});
        QHash<QString, QString> names;
        for (const QString& flag : numbers.usedOnlyBy(actors, places))
            names.insert(flag, numbers.copyOf(flag));
        const Box area = boundsOf(document, {&group, 1});
        for (const int place : places) {
            transform(copies.emplace_back(place == group ? original : actors[place]), Transform::moving(offset), area);
            renameFlags(copies.back(), names);
        }
    }
    giveNewIds(document, copies);
    insert(document, Tr::later("Duplicate as a Linked Copy"), std::move(copies), {}, std::move(change));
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
    if (const auto fault = faultInTotals(std::ssize(document.wholeSelection()) * how.count, 0))
        return void(Q_EMIT document.refused(*fault));
    std::vector<Actor> copies = repetitionOf(document, how);
    FlagUses flags = document.flagUses();
    for (size_t first = 0; first < copies.size(); first += document.wholeSelection().size())
        makeIndependent(document, std::span(copies).subspan(first, document.wholeSelection().size()), flags);
    insert(document, Tr::later("Repeat"), std::move(copies), document.selection());
}

Level selectionAsLevel(const LevelDocument& document) {
    Level part{{}, selectedActors(document), document.level().files};
    part.files = usedFiles(part);
    part.header.layers = document.level().header.layers;
    clearDangling(part.actors);
    return part;
}

QByteArray clipboardText(const LevelDocument& document) {
    const Level part = selectionAsLevel(document);
    return levelBytes(part, part.files);
}

void centreOn(std::span<Actor> actors, Vec2 at, double gridStep) {
    Box bounds;
    for (const Actor& actor : actors)
        bounds = bounds.merged(actor.parts().restBounds());
    const Vec2 offset = at - bounds.centre();
    for (Actor& actor : actors)
        transform(actor, Transform::moving({roundedTo(offset.x, gridStep), roundedTo(offset.y, gridStep)}), bounds);
}

void paste(LevelDocument& document, Level pasted, std::optional<Vec2> at, double gridStep, StepName label) {
    std::vector<Actor>& actors = pasted.actors;
    if (at)
        centreOn(actors, *at, gridStep);
    FlagUses flags = document.flagUses();
    makeIndependent(document, actors, flags);
    relink(document, actors);
    document.adoptFilesOf(pasted);
    Change change;
    if (document.entered() == GroupTree::none)
        change.header = placeOnLayers(document, pasted, !at);
    joinEnteredGroup(document, actors);
    insert(document, label, std::move(actors), {}, std::move(change));
}

void paste(LevelDocument& document, const QByteArray& text, std::optional<Vec2> at, double gridStep) {
    refuseIfTooLarge(text.size());
    Loaded<Level> loaded = parseFragment(text);
    const std::uint64_t before = document.revision();
    paste(document, std::move(loaded.content), at, gridStep, Tr::later("Paste"));
    if (document.revision() != before && !loaded.warnings.empty())
        Q_EMIT document.remarked(loaded.warnings.front());
}

} // namespace kekkai
