#include "revision.h"

#include "clearing.h"
#include "clocks.h"
#include "common_rules.h"
#include "digest.h"
#include "field/action.h"
#include "field/zones.h"
#include "flags.h"

#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace kekkai {

namespace {

void carryCollected(World& world, const Scene& old) {
    std::unordered_set<ActorId> collected;
    for (size_t collectible = 0; collectible < old.collectibles.size(); ++collectible)
        if (world.collected[collectible])
            collected.insert(old.parts[old.collectibles[collectible]].id);
    world.collected.clear();
    world.gemsLeft = 0;
    for (const int actor : world.scene->collectibles) {
        const Parts& parts = world.scene->parts[actor];
        world.collected.push_back(collected.contains(parts.id));
        if (parts.traits.pickup && !parts.traits.optional && !world.collected.back())
            ++world.gemsLeft;
    }
}

/// For each of the old flags, its number now. One that has gone lives on in the flag that has its place in an actor's
/// outputs, since that is what a renaming or a merge looks like.
std::vector<std::optional<int>> heirsOfFlags(const Scene& scene, const Scene& old) {
    std::vector<std::optional<int>> heirs;
    heirs.reserve(old.circuit.flags.size());
    for (const std::string& name : old.circuit.flags)
        heirs.push_back(scene.circuit.find(name));
    if (!std::ranges::contains(heirs, std::optional<int>()))
        return heirs;
    std::unordered_map<ActorId, const Wiring*> writers;
    for (const Parts& parts : old.parts)
        if (parts.wiring && parts.wiring->output())
            writers[parts.id] = parts.wiring.get();
    for (const Parts& parts : scene.parts) {
        const auto writer = parts.wiring ? writers.find(parts.id) : writers.end();
        if (writer == writers.end())
            continue;
        for (const auto list : {&Wiring::sets, &Wiring::toggles, &Wiring::holds}) {
            const Wiring::Terms& now = *parts.wiring.*list;
            const Wiring::Terms& then = *writer->second.*list;
            for (size_t i = 0; now.size() == then.size() && i < now.size(); ++i)
                if (auto& heir = heirs[old.circuit.numberOf(then[i].flag)]; !heir)
                    heir = scene.circuit.find(now[i].flag);
        }
    }
    return heirs;
}

/// A flag that is new to the level is on if something that has been taken sets it.
void carryFlags(World& world, const Scene& old) {
    const Scene& scene = *world.scene;
    const FlagState past = world.flags;
    resetFlags(world);
    const std::vector<std::optional<int>> heirs = heirsOfFlags(scene, old);
    for (size_t collectible = 0; collectible < scene.collectibles.size(); ++collectible)
        if (const Wiring& wiring = scene.parts[scene.collectibles[collectible]].wires();
            world.collected[collectible] && wiring.forSeconds == 0)
            for (const auto& term : wiring.sets)
                world.flags.on[scene.circuit.numberOf(term.flag)] = term.on;
    // Of two that were merged, one that was on wins.
    for (const bool on : {false, true})
        for (size_t flag = 0; flag < heirs.size(); ++flag)
            if (heirs[flag] && past.on[flag] == on)
                world.flags.on[*heirs[flag]] = on;
    for (const FlagState::Timer& timer : past.timers)
        if (heirs[timer.flag])
            world.flags.timers.push_back({*heirs[timer.flag], timer.ticksLeft, timer.ticks});
    world.flags.holding = scene.circuit.holding(world.flags.on);
}

/// The zones that the player is in do not act again. What they held is let go, and held again if they still do.
void carryZones(World& world, FieldState& state, const Scene& old) {
    std::unordered_set<ActorId> ids;
    for (const int actor : std::exchange(state.inside, {})) {
        ids.insert(old.parts[actor].id);
        for (const auto& term : old.parts[actor].wires().holds)
            if (const auto flag = world.scene->circuit.find(term.flag))
                world.flags.on[*flag] = false;
        world.flags.unread = true;
    }
    const std::vector<Parts>& parts = world.scene->parts;
    for (int place = 0; !ids.empty() && place < std::ssize(parts); ++place)
        if (parts[place].traits.zone && ids.contains(parts[place].id))
            state.inside.push_back(place);
    if (!world.isAway())
        noteArrival(world, state);
    applyHolds(world, {}, state.inside);
}

/// A checkpoint that has gone is forgotten, and one that has moved is followed.
void carryCheckpoint(World& world, const Scene& old) {
    const std::optional<int> touched = std::exchange(world.checkpoint, std::nullopt);
    const std::vector<Parts>& parts = world.scene->parts;
    for (int place = 0; touched && place < std::ssize(parts); ++place)
        if (parts[place].traits.checkpoint && parts[place].id == old.parts[*touched].id)
            world.checkpoint = place;
}

/// A body whose actor is new or edited starts afresh. The rest fly on, or stay burst.
void carryBodies(World& world, const Scene& old) {
    struct Past {
        std::uint64_t digest = 0;
        const Body* body = nullptr;
    };
    std::unordered_map<ActorId, Past> past;
    for (const int actor : old.bodies)
        past[old.parts[actor].id].digest = digestOf(old.parts[actor]);
    const std::vector<Body> absent = std::exchange(world.absentBodies, {});
    for (const std::vector<Body>* all : {&world.bodySet.bodies(), &absent})
        for (const Body& body : *all)
            if (!body.isSpawned())
                past[old.parts[*body.actor].id].body = &body;

    std::vector<Body> bodies;
    for (const int actor : world.scene->bodies) {
        const Parts& parts = world.scene->parts[actor];
        const auto found = past.find(parts.id);
        if (found == past.end() || found->second.digest != digestOf(parts)) {
            bodies.push_back(bodyOf(world, actor));
        } else if (found->second.body) {
            Body& body = bodies.emplace_back(*found->second.body);
            body.actor = actor;
            if (world.presence().has(actor))
                body.at = placed(world, body.hull, body.at);
        }
    }
    for (const Body& body : world.bodySet.bodies()) {
        if (!body.isSpawned())
            continue;
        bodies.push_back(body);
        if (world.scene->rules.bounds().grown(-body.outerRadius).contains(body.at))
            bodies.back().at = placeClear(world.solids(), body.hull, body.at, world.time());
    }
    world.bodySet.replace(std::move(bodies));
    sortBodies(world);
}

} // namespace

void revise(World& world, ScenePtr scene) {
    const ScenePtr old = std::exchange(world.scene, std::move(scene));
    const Rules& rules = world.scene->rules;
    if (rules.mode != old->rules.mode || (world.scene->mode().hasLattice && rules.bounds() != old->rules.bounds())) {
        const std::int64_t ticksRun = world.tick;
        world = startWorld(world.scene,
                           {world.random.peek(), world.stage, std::max(1, world.lives), world.score, std::nullopt,
                            world.flags.atStart ? *world.flags.atStart : std::vector<std::string>()});
        world.tick = ticksRun;
        return;
    }
    carryCollected(world, *old);
    carryFlags(world, *old);
    resetClocks(world, world.clocks);
    carryCheckpoint(world, *old);
    carryBodies(world, *old);
    world.effects.touched.clear();
    world.effects.lit.clear();
    if (auto* field = std::get_if<FieldState>(&world.state)) {
        endTalk(*field);
        world.player = placed(world, world.scene->playerHull, world.player);
        carryZones(world, *field, *old);
    }
}

} // namespace kekkai
