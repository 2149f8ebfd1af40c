#include "revision.h"

#include "clearing.h"
#include "common_rules.h"
#include "digest.h"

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
    for (const int owner : world.scene->collectibles) {
        const Parts& parts = world.scene->parts[owner];
        world.collected.push_back(collected.contains(parts.id));
        if (parts.traits.pickup && !world.collected.back())
            ++world.gemsLeft;
    }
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
    for (const int owner : old.bodies)
        past[old.parts[owner].id].digest = digestOf(old.parts[owner]);
    for (const Body& body : world.bodySet.bodies())
        if (!body.isSpawned())
            past[old.parts[*body.actor].id].body = &body;

    std::vector<Body> bodies;
    for (const int owner : world.scene->bodies) {
        const Parts& parts = world.scene->parts[owner];
        const auto found = past.find(parts.id);
        if (found == past.end() || found->second.digest != digestOf(parts)) {
            bodies.push_back(bodyOf(world, owner));
        } else if (found->second.body) {
            Body& body = bodies.emplace_back(*found->second.body);
            body.actor = owner;
            body.at = placed(world, body.hull, body.at);
        }
    }
    for (const Body& body : world.bodySet.bodies()) {
        if (!body.isSpawned())
            continue;
        bodies.push_back(body);
        if (world.scene->rules.bounds().grown(-body.outerRadius).contains(body.at))
            bodies.back().at = placeClear(world.scene->solids, body.hull, body.at, world.time());
    }
    world.bodySet.replace(std::move(bodies));
}

} // namespace

void revise(World& world, ScenePtr scene) {
    const ScenePtr old = std::exchange(world.scene, std::move(scene));
    const Rules& rules = world.scene->rules;
    if (rules.mode != old->rules.mode || (world.scene->mode().hasLattice && rules.bounds() != old->rules.bounds())) {
        const std::int64_t ticksRun = world.tick;
        world = startWorld(world.scene,
                           {world.random.peek(), world.stage, std::max(1, world.lives), world.score, std::nullopt});
        world.tick = ticksRun;
        return;
    }
    carryCollected(world, *old);
    carryCheckpoint(world, *old);
    carryBodies(world, *old);
    world.effects.touched.clear();
    world.effects.lit.clear();
    if (auto* field = std::get_if<FieldState>(&world.state)) {
        field->speaker.reset();
        world.player = placed(world, personHull, world.player);
    }
}

} // namespace kekkai
