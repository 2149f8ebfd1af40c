#include "common_rules.h"

#include "clearing.h"

namespace kekkai {

void resetStage(World& world) {
    world.clock = 0;
    world.status = Status::Playing;
    world.awayTicks = world.safeTicks = 0;
    world.collected.assign(world.scene->collectibles.size(), false);
    world.gemsLeft = world.scene->gems;
    std::vector<Body> bodies;
    bodies.reserve(world.scene->bodies.size());
    for (const int owner : world.scene->bodies)
        bodies.push_back(bodyOf(world, owner));
    world.bodySet.replace(std::move(bodies));
}

Vec2 placed(const Scene& scene, const Hull& hull, Vec2 at, double time) {
    const Box level = scene.rules.bounds();
    const Vec2 inside = level.grown(-hull.extent()).merged(level.centre()).nearest(at);
    return placeClear(scene.solids, hull, inside, time);
}

Body bodyOf(const World& world, int owner) {
    const Parts& parts = world.scene->parts[owner];
    return Body::flying(parts.hull, placed(world, parts.hull, parts.centre), parts.velocity / ticksPerSecond, owner);
}

void flash(World& world, Effects::Flash::Kind kind, Vec2 at, double radius) {
    constexpr size_t mostFlashes = 256;
    if (world.effects.flashes.size() < mostFlashes)
        world.effects.flashes.push_back({kind, at, world.tick, radius});
}

Events takeGem(World& world, int owner) {
    const int collectible = world.scene->collectibleOf(owner);
    if (world.collected[collectible])
        return {};
    world.collected[collectible] = true;
    --world.gemsLeft;
    world.score += gemPoints;
    flash(world, Effects::Flash::Kind::Gem, world.scene->parts[owner].centre);
    return Event::Gem;
}

Events miss(World& world, int pauseTicks) {
    --world.lives;
    world.awayTicks = pauseTicks;
    flash(world, Effects::Flash::Kind::Burst, world.player);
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
