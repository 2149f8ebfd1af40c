#include "clocks.h"

namespace kekkai {

namespace {

Clock::State stateOf(const World& world, Circuit::Clocked clocked) {
    if (world.field() && world.field()->speaker == clocked.actor)
        return Clock::State::Paused;
    return clocked.condition < 0 || world.flags.holding[clocked.condition] ? Clock::State::Running
                                                                           : Clock::State::Stopped;
}

} // namespace

void resetClocks(World& world, std::span<const Clock> earlier) {
    std::vector<Clock> clocks;
    for (const Circuit::Clocked clocked : world.scene->circuit.clocked) {
        const Script& script = *world.scene->parts[clocked.actor].ownScript();
        Clock& clock = clocks.emplace_back(Moment{0, earlier}.clockOf(script.owner));
        clock.owner = script.owner;
        clock.end = script.path.holds() ? script.path.cycle() : 0;
        clock.set(stateOf(world, clocked), world.time());
    }
    world.clocks = std::move(clocks);
}

void setClocks(World& world) {
    for (size_t i = 0; i < world.clocks.size(); ++i)
        if (const Clock::State state = stateOf(world, world.scene->circuit.clocked[i]); state != world.clocks[i].state)
            world.clocks[i].set(state, world.time());
}

} // namespace kekkai
