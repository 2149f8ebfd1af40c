#include "common_rules.h"

#include "clearing.h"
#include "clocks.h"
#include "flags.h"
#include "overlap.h"

namespace kekkai {

void resetStage(World& world) {
    world.clock = 0;
    world.status = Status::Playing;
    world.awayTicks = world.safeTicks = 0;
    world.collected.assign(world.scene->collectibles.size(), false);
    world.gemsLeft = world.scene->gemCount();
    resetFlags(world);
    resetClocks(world);
    std::vector<Body> bodies;
    bodies.reserve(world.scene->bodies.size());
    for (const int actor : world.scene->bodies)
        bodies.push_back(bodyOf(world, actor));
    world.bodySet.replace(std::move(bodies));
    world.absentBodies.clear();
    sortBodies(world);
}

Vec2 placed(const Rules& rules, const TerrainView& solids, const Hull& hull, Vec2 at, double time) {
    const Box level = rules.bounds();
    const Vec2 inside = level.grown(-hull.extent()).merged(level.centre()).nearest(at);
    return placeClear(solids, hull, inside, time);
}

Body bodyOf(const World& world, int actor) {
    const Parts& parts = world.scene->parts[actor];
    const Vec2 at = world.presence().has(actor) ? placed(world, parts.hull, parts.centre) : parts.centre;
    return Body::flying(parts.hull, at, parts.velocity / ticksPerSecond, actor);
}

void flash(World& world, Effects::Flash::Kind kind, Vec2 at, double radius) {
    constexpr size_t mostFlashes = 256;
    if (world.effects.flashes.size() < mostFlashes)
        world.effects.flashes.push_back({kind, at, world.tick, radius});
}

Events take(World& world, int actor, std::vector<int>& acting) {
    if (world.isTaken(actor))
        return {};
    const Parts& parts = world.scene->parts[actor];
    world.collected[world.scene->collectibleOf(actor)] = true;
    world.gemsLeft -= parts.traits.optional ? 0 : 1;
    world.score += parts.traits.key ? 0 : gemPoints;
    if (parts.wiring)
        acting.push_back(actor);
    flash(world, Effects::Flash::Kind::Gem, world.centreOf(actor), parts.hull.radius);
    return parts.traits.key ? Event::Key : Event::Gem;
}

bool blocksSight(const Scene& scene, const Obstacle& obstacle, const Segment& sight) {
    if (obstacle.isLine())
        return overlaps(sight, obstacle.line);
    if (scene.traitsOf(obstacle).talks)
        return false;
    if (obstacle.hull.radius > 0)
        return overlaps(sight, Circle{obstacle.line.a, obstacle.hull.radius});
    return obstacle.isTurned() ? overlaps(obstacle.inOwnFrame(sight), Box::around({}, obstacle.hull.half))
                               : overlaps(sight, Box::around(obstacle.line.a, obstacle.hull.half));
}

bool isWallAcross(const World& world, const Segment& sight) {
    thread_local std::vector<Obstacle> around;
    around.clear();
    world.solids().gather(sight.middle(), length(sight.delta()) / 2 + lookAhead, world.time(), around);
    return std::ranges::any_of(around,
                               [&](const Obstacle& obstacle) { return blocksSight(*world.scene, obstacle, sight); });
}

Events miss(World& world, int pauseTicks) {
    --world.lives;
    world.awayTicks = pauseTicks;
    flash(world, Effects::Flash::Kind::Burst, world.player);
    return Event::Miss;
}

Respawn waitOutMiss(World& world) {
    if (--world.awayTicks > 0)
        return Respawn::Waiting;
    if (world.lives > 0) {
        world.safeTicks = safeTicksOnReturn;
        return Respawn::Returns;
    }
    world.status = Status::Over;
    return Respawn::GameOver;
}

} // namespace kekkai
