#include "flags.h"

#include "clearing.h"
#include "common_rules.h"
#include "sorting.h"

#include <limits>
#include <utility>

namespace kekkai {

namespace {

void write(FlagState& flags, int flag, bool on) {
    flags.unread = flags.unread || flags.on[flag] != on;
    flags.on[flag] = on;
    std::erase_if(flags.timers, [&](const FlagState::Timer& timer) { return timer.flag == flag; });
}

Events runTimers(FlagState& flags) {
    Events events;
    for (FlagState::Timer& timer : flags.timers) {
        // The beats come twice a second, and twice as fast again in the last one.
        const int beat = ticksPerSecond / (--timer.ticksLeft < ticksPerSecond ? 4 : 2);
        if (timer.ticksLeft == 0) {
            flags.on[timer.flag] = false;
            flags.unread = true;
        } else if (timer.ticksLeft % beat == 0 && timer.ticksLeft <= 5 * ticksPerSecond) {
            events |= Event::Countdown;
        }
    }
    std::erase_if(flags.timers, [](const FlagState::Timer& timer) { return timer.ticksLeft == 0; });
    return events;
}

void act(FlagState& flags, const Circuit& circuit, const Wiring& wiring) {
    const int ticks = static_cast<int>(std::max(1.0, std::round(wiring.forSeconds * ticksPerSecond)));
    for (const auto& term : wiring.sets) {
        const int flag = circuit.numberOf(term.flag);
        const bool lasting = flags.on[flag] && std::ranges::none_of(flags.timers, [&](const FlagState::Timer& timer) {
                                 return timer.flag == flag;
                             });
        write(flags, flag, term.on);
        if (term.on && wiring.forSeconds > 0 && !lasting)
            flags.timers.push_back({flag, ticks, ticks});
    }
    for (const auto& term : wiring.toggles) {
        const int flag = circuit.numberOf(term.flag);
        write(flags, flag, !flags.on[flag]);
    }
}

/// Where a mover goes when solids appear. Nothing, if one is across it and there is no room.
std::optional<Vec2> clearOfNewcomers(const World& world, const Presence& before, const Hull& hull, Vec2 at) {
    thread_local std::vector<Obstacle> around;
    const auto isAnyAcross = [&](Vec2 point, auto counts) {
        around.clear();
        world.solids().gather(point, hull.outerRadius(), world.time(), around);
        return std::ranges::any_of(
            around, [&](const Obstacle& obstacle) { return counts(obstacle) && obstacle.holds(hull, point); });
    };
    const auto isNew = [&](const Obstacle& obstacle) {
        return obstacle.owner.actor() && !before.has(*obstacle.owner.actor());
    };
    if (!isAnyAcross(at, isNew))
        return at;
    const Vec2 clear = placeClear(world.solids(), hull, at, world.time(), Hopping::Forbidden);
    // A ledge that leaves no room carries the mover, as it does any that is in it.
    const auto crushes = [&](const Obstacle& obstacle) {
        return isNew(obstacle) && obstacle.kind != Obstacle::Kind::Ledge;
    };
    return isAnyAcross(clear, crushes) ? std::nullopt : std::optional(clear);
}

void moveBodiesClear(World& world, const Presence& before) {
    std::vector<Body> bodies = world.bodySet.bodies();
    std::vector<int> crushed;
    for (Body& body : bodies) {
        if (body.actor && !before.has(*body.actor))
            body.at = placed(world, body.hull, body.at);
        const auto at = clearOfNewcomers(world, before, body.hull, body.at);
        body.at = at.value_or(body.at);
        if (!at)
            crushed.push_back(static_cast<int>(&body - bodies.data()));
    }
    world.bodySet.replace(std::move(bodies));
    for (const int place : crushed)
        world.bodySet.burst(place, world.bodySet.bodies()[place].at);
}

} // namespace

void resetFlags(World& world) {
    const Circuit& circuit = world.scene->circuit;
    FlagState& flags = world.flags;
    flags.on.assign(circuit.flags.size(), false);
    if (flags.atStart)
        for (const std::string& name : *flags.atStart)
            if (const auto flag = circuit.find(name))
                flags.on[*flag] = true;
    flags.holding = circuit.holding(flags.on);
    flags.unread = false;
    flags.timers.clear();
    world.effects.flips.clear();
}

bool isOn(const World& world, std::string_view flag) {
    const auto number = world.scene->circuit.find(flag);
    return number && world.flags.on[*number];
}

bool holds(const World& world, const Wiring::Terms& terms) {
    return std::ranges::all_of(terms, [&](const auto& term) { return isOn(world, term.flag) == term.on; });
}

std::vector<std::string> flagsOn(const World& world) {
    const Circuit& circuit = world.scene->circuit;
    std::vector<std::string> names;
    for (size_t flag = 0; flag < circuit.flags.size(); ++flag)
        if (world.flags.on[flag])
            names.push_back(circuit.flags[flag]);
    if (world.flags.atStart)
        for (const std::string& name : *world.flags.atStart)
            if (!circuit.find(name))
                names.push_back(name);
    sortAll(names);
    dropRepeats(names);
    return names;
}

Events applyEffects(World& world, std::vector<int> actors) {
    if (world.flags.on.empty())
        return {};
    const Events events = runTimers(world.flags);
    sortAll(actors);
    dropRepeats(actors);
    for (const int actor : actors)
        act(world.flags, world.scene->circuit, world.scene->parts[actor].wires());
    return events;
}

void applyHolds(World& world, std::span<const int> left, std::span<const int> inside) {
    for (const bool on : {false, true})
        for (const int zone : on ? inside : left)
            for (const auto& term : world.scene->parts[zone].wires().holds)
                write(world.flags, world.scene->circuit.numberOf(term.flag), on);
}

Reading readConditions(World& world) {
    if (!std::exchange(world.flags.unread, false))
        return {};
    const Circuit& circuit = world.scene->circuit;
    const std::vector<bool> held = std::exchange(world.flags.holding, circuit.holding(world.flags.on));
    if (held == world.flags.holding)
        return {};
    Reading reading;
    constexpr size_t mostFlips = 256;
    for (int i = 0; i < std::ssize(held); ++i) {
        if (held[i] == world.flags.holding[i])
            continue;
        if (world.effects.flips.size() < mostFlips)
            world.effects.flips.push_back({i, world.tick});
        if (circuit.conditions[i].hasSolids)
            reading.events |= held[i] ? Event::DoorOpens : Event::DoorShuts;
    }
    if (std::equal(held.begin(), held.begin() + static_cast<std::ptrdiff_t>(circuit.playConditions),
                   world.flags.holding.begin()))
        return reading;
    const Presence before{circuit.conditionOf, &held};
    sortBodies(world);
    moveBodiesClear(world, before);
    if (world.field() && !world.isAway()) {
        const auto at = clearOfNewcomers(world, before, world.scene->playerHull, world.player);
        world.player = at.value_or(world.player);
        reading.playerCrushed = !at;
    }
    return reading;
}

void sortBodies(World& world) {
    if (world.scene->circuit.playConditions == 0)
        return;
    std::vector<Body> present;
    std::vector<Body> absent;
    for (const std::vector<Body>* bodies : {&world.bodySet.bodies(), &std::as_const(world.absentBodies)})
        for (const Body& body : *bodies)
            (body.isSpawned() || world.presence().has(*body.actor) ? present : absent).push_back(body);
    const auto order = [](const Body& body) { return body.actor.value_or(std::numeric_limits<int>::max()); };
    for (std::vector<Body>* bodies : {&present, &absent})
        sortStably(*bodies, [&](const Body& a, const Body& b) { return order(a) < order(b); });
    world.bodySet.replace(std::move(present));
    world.absentBodies = std::move(absent);
}

} // namespace kekkai
