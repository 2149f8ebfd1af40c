#include "common_rules.h"

#include "clearing.h"

namespace kekkai {

void resetStage(World& world) {
    world.clock = 0;
    world.status = Status::Playing;
    world.awayTicks = world.safeTicks = 0;
    world.spent.assign(world.scene->prizes.size(), false);
    world.gemsLeft = world.scene->gems;
    std::vector<Body> bodies;
    bodies.reserve(world.scene->bodies.size());
    for (const int owner : world.scene->bodies)
        bodies.push_back(bodyOf(world, owner));
    world.swarm.replace(std::move(bodies));
}

Vec2 placed(const Scene& scene, const Hull& hull, Vec2 at, double time) {
    const Box level = scene.header.bounds();
    const Vec2 inside = level.grown(-hull.extent()).merged(level.centre()).nearest(at);
    return placeClear(scene.solids, hull, inside, time);
}

Body bodyOf(const World& world, int owner) {
    const Parts& parts = world.scene->parts[owner];
    return Body::flying(parts.hull, placed(world, parts.hull, parts.centre), parts.velocity / ticksPerSecond, owner);
}

void flash(World& world, Glimmer::Flash::Kind kind, Vec2 at, double radius) {
    constexpr size_t mostFlashes = 256;
    if (world.glimmer.flashes.size() < mostFlashes)
        world.glimmer.flashes.push_back({kind, at, world.tick, radius});
}

Events takeGem(World& world, int owner) {
    const int prize = world.scene->prizeOf(owner);
    if (world.spent[prize])
        return {};
    world.spent[prize] = true;
    --world.gemsLeft;
    world.score += gemPoints;
    flash(world, Glimmer::Flash::Kind::Gem, world.scene->parts[owner].centre);
    return Event::Gem;
}

Events miss(World& world, int pauseTicks) {
    --world.lives;
    world.awayTicks = pauseTicks;
    flash(world, Glimmer::Flash::Kind::Burst, world.player);
    return Event::Miss;
}

Absence waitOutMiss(World& world) {
    if (--world.awayTicks > 0)
        return Absence::Continues;
    if (world.lives > 0) {
        world.safeTicks = safeTicksOnReturn;
        return Absence::Returns;
    }
    world.status = Status::Over;
    return Absence::GameOver;
}

} // namespace kekkai
