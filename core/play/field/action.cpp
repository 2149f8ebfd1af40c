#include "action.h"

#include "common_rules.h"
#include "flags.h"
#include "sorting.h"
#include "touch.h"

namespace kekkai {

namespace {

/// Last first.
std::vector<int> pagesOf(const World& world, int npc) {
    const std::vector<Wiring::Message>& messages = world.scene->parts[npc].wires().messages;
    std::vector<int> pages;
    for (int page = static_cast<int>(messages.size()) - 1; page >= 0; --page)
        if (holds(world, messages[page].when))
            pages.push_back(page);
    return pages;
}

void turnPage(FieldState& state) {
    state.page = state.pagesLeft.back();
    state.pagesLeft.pop_back();
}

} // namespace

Segment sightOfLever(Vec2 player, Vec2 lever) {
    return {player, lever + unit(player - lever) * deepest};
}

Probe probeOf(const World& world) {
    const std::vector<Parts>& parts = world.scene->parts;
    const double half = probeHalf * world.scene->rules.scale;
    Probe probe{world.player + world.field()->facing * (2 * half), {}, {}, {}};
    const Trace::Point point{probe.at, world.time()};
    for (const TerrainView& terrain : {world.solids(), world.sensors()})
        touchedAlong(terrain, Hull::box({half, half}), std::array{point, point}, probe.touched);
    sortAll(probe.touched);

    for (const int actor : probe.touched) {
        const Vec2 centre = world.centreOf(actor);

        if (parts[actor].traits.lever && !isWallAcross(world, sightOfLever(world.player, centre)))
            probe.levers.push_back(actor);
        if (parts[actor].traits.talks && !pagesOf(world, actor).empty() &&
            (!probe.speaker || distance(centre, probe.at) < distance(world.centreOf(*probe.speaker), probe.at)))
            probe.speaker = actor;
    }
    return probe;
}

void endTalk(FieldState& state) {
    state.speaker.reset();
    state.pagesLeft.clear();
}

Events act(World& world, FieldState& state, std::vector<int>& acting) {
    if (state.speaker && state.pagesLeft.empty()) {
        acting.push_back(*state.speaker);
        endTalk(state);
        state.page = 0;
        return Event::Talk;
    }
    if (state.speaker) {
        turnPage(state);
        return Event::Talk;
    }
    const Probe probe = probeOf(world);
    world.effects.lit = probe.touched;
    world.effects.litUntil = world.tick + Effects::litTicks;
    flash(world, Effects::Flash::Kind::Probe, probe.at, probeHalf * world.scene->rules.scale);
    acting.insert(acting.end(), probe.levers.begin(), probe.levers.end());

    Events events = probe.levers.empty() ? Events{} : Event::Switch;
    state.page = 0;
    state.speaker = probe.speaker;
    if (state.speaker) {
        state.pagesLeft = pagesOf(world, *state.speaker);
        turnPage(state);
        events |= Event::Talk;
    }
    return events;
}

} // namespace kekkai
