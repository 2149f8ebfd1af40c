#include "action.h"

#include "common_rules.h"
#include "touch.h"

namespace kekkai {

Events act(World& world, FieldState& state) {
    const std::vector<Parts>& parts = world.scene->parts;
    if (state.speaker) {
        if (++state.page >= std::ssize(*parts[*state.speaker].messages))
            state = {state.facing, std::nullopt, 0};
        return Event::Talk;
    }
    const Trace::Point probe{world.player + state.facing * (2 * probeHalf), world.time()};
    std::vector<int>& lit = world.effects.lit;
    lit.clear();
    for (const Terrain* terrain : {&world.scene->solids, &world.scene->sensors})
        touchedAlong(*terrain, Hull::box({probeHalf, probeHalf}), std::array{probe, probe}, lit);

    std::sort(lit.begin(), lit.end());
    world.effects.litUntil = world.tick + Effects::litTicks;
    flash(world, Effects::Flash::Kind::Probe, probe.at, probeHalf);

    state.page = 0;
    for (const int owner : lit) {
        if (!parts[owner].traits.talks || parts[owner].messages->empty())
            continue;
        if (!state.speaker ||
            distance(parts[owner].centre, probe.at) < distance(parts[*state.speaker].centre, probe.at))
            state.speaker = owner;
    }
    return state.speaker ? Event::Talk : Events{};
}

} // namespace kekkai
