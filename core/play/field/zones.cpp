#include "zones.h"

#include "action.h"
#include "common_rules.h"
#include "flags.h"
#include "sorting.h"
#include "touch.h"

#include <utility>

namespace kekkai {

namespace {

bool isAmong(const std::vector<int>& rising, int actor) {
    return std::ranges::binary_search(rising, actor);
}

std::vector<int> zonesAndPortalsAtPlayer(const World& world) {
    const Trace::Point point{world.player, world.time()};
    std::vector<int> actors;
    touchedAlong(world.sensors(), world.scene->playerHull, std::array{point, point}, actors);
    std::erase_if(actors, [&](int actor) {
        return !world.scene->parts[actor].traits.zone && !world.scene->parts[actor].traits.portal;
    });
    sortAll(actors);
    return actors;
}

} // namespace

void noteArrival(World& world, FieldState& state) {
    std::vector<int> here = zonesAndPortalsAtPlayer(world);
    std::erase_if(here,
                  [&](int actor) { return world.scene->parts[actor].traits.zone && !isAmong(state.inside, actor); });
    state.inside = std::move(here);
}

Events endFieldTick(World& world, FieldState& state, std::vector<int> acting) {
    Events events;
    std::optional<int> portal;
    bool anyTouched = false;
    for (const int actor : world.effects.touched) {
        const Parts& parts = world.scene->parts[actor];
        anyTouched = anyTouched || parts.traits.zone || parts.traits.portal;
        if (isAmong(state.inside, actor))
            continue;
        if (parts.traits.zone)
            acting.push_back(actor);
        if (parts.look == Look::Plate)
            events |= Event::Switch;
        if (parts.traits.portal && !portal)
            portal = actor;
    }
    events |= applyEffects(world, std::move(acting));
    if (!anyTouched && state.inside.empty())
        return events;

    std::vector<int> left =
        std::exchange(state.inside, world.isAway() ? std::vector<int>() : zonesAndPortalsAtPlayer(world));
    if (portal && !world.isAway() && !world.hasEnded()) {
        const double radius = world.scene->playerHull.outerRadius();
        flash(world, Effects::Flash::Kind::Teleport, world.player, radius);
        world.effects.playerBefore = world.player =
            placed(world, world.scene->playerHull, world.scene->parts[*portal].wires().destination);
        flash(world, Effects::Flash::Kind::Teleport, world.player, radius);
        endTalk(state);
        noteArrival(world, state);
        events |= Event::Teleport;
    }
    std::erase_if(left, [&](int actor) { return isAmong(state.inside, actor); });
    applyHolds(world, left, state.inside);
    return events;
}

} // namespace kekkai
