#include "ids.h"

#include <unordered_set>

namespace kekkai {

namespace {

bool refers(const Actor& actor) {
    const auto& references = actor.type().references;
    return std::ranges::any_of(references, [&](const auto& reference) { return reference.view(actor).id.has_value(); });
}

} // namespace

ActorId firstFreeId(std::span<const Actor> actors, std::int64_t count, ActorId after) {
    ActorId highest = after;
    for (const Actor& actor : actors)
        highest = std::max(highest, actor.id);
    if (highest + count <= limits::wholeNumber)
        return highest + 1;
    std::vector<ActorId> ids{0, after};
    for (const Actor& actor : actors)
        ids.push_back(actor.id);
    std::ranges::sort(ids);
    const auto isRoomy = [&](ActorId a, ActorId b) { return b - a > count; };
    const auto gap = std::adjacent_find(std::lower_bound(ids.begin(), ids.end(), after), ids.end(), isRoomy);
    return *(gap != ids.end() ? gap : std::ranges::adjacent_find(ids, isRoomy)) + 1;
}

bool retarget(Actor& actor, const std::function<ActorRef(ActorId)>& target) {
    bool changed = false;
    for (const Accessor<Actor, ActorRef>& reference : actor.type().references) {
        const ActorRef old = reference.view(actor);
        if (const ActorRef fresh = old.id ? target(*old.id) : old; fresh != old) {
            reference.edit(actor) = fresh;
            changed = true;
        }
    }
    return changed;
}

void resolveIds(std::vector<Actor>& actors) {
    const auto notRising = [](const Actor& a, const Actor& b) { return a.id >= b.id; };
    if (actors.empty() || (actors.front().id >= 0 && std::ranges::adjacent_find(actors, notRising) == actors.end()))
        return;
    ActorId next = firstFreeId(actors, std::ssize(actors));
    std::unordered_set<ActorId> seen(actors.size());
    for (auto first = actors.begin(); first != actors.end();) {
        const auto last = std::adjacent_find(first, actors.end(), notRising);
        const std::span run(first, last == actors.end() ? last : last + 1);
        QHash<ActorId, ActorId> renamed;
        for (Actor& actor : run) {
            if (actor.id != Actor::noId && seen.insert(actor.id).second)
                continue;
            renamed.insert(actor.id, next);
            actor.id = next++;
        }
        for (Actor& actor : run)
            retarget(actor, [&](ActorId id) { return ActorRef{renamed.value(id, id)}; });
        first += std::ssize(run);
    }
}

void renumber(std::span<Actor> copies, const std::function<ActorId()>& newId) {
    const bool anyRefers = std::ranges::any_of(copies, refers);
    QHash<ActorId, ActorId> renamed;
    for (Actor& copy : copies) {
        const ActorId old = std::exchange(copy.id, newId());
        if (anyRefers)
            renamed.insert(old, copy.id);
    }
    const std::function target = [&](ActorId id) { return ActorRef{renamed.value(id, id)}; };
    for (Actor& copy : copies)
        retarget(copy, target);
}

void followRemovals(const Level& level, Change& change, const QHash<ActorId, ActorId>& heirs) {
    if (change.keepsOrder() || std::ranges::none_of(level.actors, refers))
        return;
    std::unordered_set<ActorId> removed;
    for (const Edit& edit : change.edits)
        if (edit.from != Edit::nowhere)
            removed.insert(level.actors[edit.from].id);
    for (const Edit& edit : change.edits)
        if (edit.to != Edit::nowhere)
            removed.erase(edit.actor.id);
    const std::function target = [&](ActorId id) {
        return heirs.contains(id) || !removed.contains(id) ? ActorRef{heirs.value(id, id)} : ActorRef{};
    };
    const std::vector<int> places = placesOfUntouched(change, std::ssize(level.actors));
    for (Edit& edit : change.edits)
        retarget(edit.actor, target);
    for (int place = 0; place < std::ssize(places); ++place)
        if (places[place] != Edit::nowhere && refers(level.actors[place]))
            if (Actor actor = level.actors[place]; retarget(actor, target))
                change.edits.push_back({place, places[place], std::move(actor)});
}

std::optional<QString> clearDangling(std::span<Actor> actors) {
    if (std::ranges::none_of(actors, refers))
        return std::nullopt;
    std::unordered_set<ActorId> ids(actors.size());
    for (const Actor& actor : actors)
        ids.insert(actor.id);
    std::optional<QString> fault;
    for (Actor& actor : actors) {
        retarget(actor, [&](ActorId id) {
            if (!ids.contains(id) && !fault)
                fault = Tr::tr("Actor #%1 refers to #%2, but no actor has that id.").arg(actor.id).arg(id);
            return ids.contains(id) ? ActorRef{id} : ActorRef{};
        });
    }
    return fault;
}

} // namespace kekkai
