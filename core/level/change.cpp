#include "change.h"

namespace kekkai {

bool Change::keepsOrder() const {
    return std::ranges::all_of(edits, [](const Edit& edit) { return edit.from == edit.to; });
}

std::vector<int> placesOfUntouched(const Change& change, std::int64_t count) {
    std::vector<int> places(count);
    std::vector<bool> taken(count + change.edits.size());
    for (const Edit& edit : change.edits) {
        if (edit.from != Edit::nowhere)
            places[edit.from] = Edit::nowhere;
        if (edit.to != Edit::nowhere)
            taken[edit.to] = true;
    }
    int next = 0;
    for (int& place : places) {
        if (place == Edit::nowhere)
            continue;
        while (taken[next])
            ++next;
        place = next++;
    }
    return places;
}

void apply(Level& level, Change& change) {
    if (change.header)
        std::swap(level.header, *change.header);
    std::vector<Actor>& actors = level.actors;
    if (change.keepsOrder()) {
        for (Edit& edit : change.edits)
            std::swap(actors[edit.from], edit.actor);
        return;
    }
    std::vector<Edit*> leaving(actors.size());
    size_t count = actors.size();
    for (Edit& edit : change.edits) {
        if (edit.from != Edit::nowhere)
            leaving[edit.from] = &edit;
        count += (edit.to != Edit::nowhere ? 1 : 0) - (edit.from != Edit::nowhere ? 1 : 0);
    }
    std::vector<Edit*> arriving(count);
    for (Edit& edit : change.edits)
        if (edit.to != Edit::nowhere)
            arriving[edit.to] = &edit;

    std::vector<Actor> result;
    result.reserve(count);
    size_t next = 0;
    for (Edit* edit : arriving) {
        if (edit) {
            result.push_back(std::move(edit->actor));
            continue;
        }
        while (leaving[next])
            ++next;
        result.push_back(std::move(actors[next++]));
    }
    for (Edit& edit : change.edits) {
        edit.actor = edit.from == Edit::nowhere ? Actor{} : std::move(actors[edit.from]);
        std::swap(edit.from, edit.to);
    }
    actors = std::move(result);
}

std::vector<int> placesTakenIn(const Change& change) {
    std::vector<int> places;
    places.reserve(change.edits.size());
    for (const Edit& edit : change.edits)
        if (edit.to != Edit::nowhere)
            places.push_back(edit.to);
    if (!std::ranges::is_sorted(places))
        std::ranges::sort(places);
    return places;
}

bool regroups(const Level& level, const Change& change) {
    return !change.keepsOrder() || std::ranges::any_of(change.edits, [&](const Edit& edit) {
        const Actor& old = level.actors[edit.from];
        return old.group() != edit.actor.group() || old.isGroup() != edit.actor.isGroup() ||
               old.isScenery() != edit.actor.isScenery() || old.id != edit.actor.id;
    });
}

std::int64_t edgesGained(const Level& level, const Change& change) {
    std::int64_t gain = 0;
    for (const Edit& edit : change.edits)
        gain += (edit.to == Edit::nowhere ? 0 : edit.actor.edgeCount()) -
                (edit.from == Edit::nowhere ? 0 : level.actors[edit.from].edgeCount());
    return gain;
}

} // namespace kekkai
