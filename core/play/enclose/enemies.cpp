#include "enemies.h"

#include "clearing.h"
#include "common_rules.h"
#include "flags.h"
#include "overlap.h"
#include "sorting.h"

namespace kekkai {

namespace {

constexpr double spawnMargin = 32;
constexpr double departureMargin = 64;
constexpr double widestEntry = 54;
constexpr double trailReach = 8;

enum class Fate { FliesOn, Bursts, BurstsAndHarms, Harms };

Fate fateOfEnemy(const World& world, const Lattice& lattice, const Segment& piece, bool canHarm) {
    const Vec2 nearest = piece.nearest(world.player);
    if (canHarm && lengthSquared(nearest - world.player) < shipReach * shipReach &&
        !isWallAcross(world, {nearest, world.player}))
        return Fate::BurstsAndHarms;
    const Box area = piece.bounds().grown(trailReach).clipped(lattice.bounds().grown(1));
    if (area.isEmpty())
        return Fate::FliesOn;
    const Site first = Lattice::cellAt(area.low);
    const Site last = Lattice::cellAt(area.high);
    bool onTrail = false;
    for (int row = first.row + 1; row <= last.row; ++row) {
        for (int column = first.column + 1; column <= last.column; ++column) {
            const Site point{column, row};
            const bool corner = lattice.claimedAround(point) > 0;
            if ((!corner && !lattice.isVisited(point)) ||
                !overlaps(piece, Circle{Lattice::positionOf(point), trailReach}))
                continue;
            if (corner)
                return Fate::Bursts;
            onTrail = true;
        }
    }
    return onTrail && canHarm ? Fate::BurstsAndHarms : Fate::FliesOn;
}

Fate fateOfBlock(const World& world, const Lattice& lattice, const Body& body, const Segment& piece, bool canHarm) {
    if (canHarm && world.scene->parts[*body.actor].traits.harmful &&
        separation(world.player - piece.nearest(world.player), body.hull).gap <= shipReach)
        return Fate::Harms;
    return lattice.isClaimed(Lattice::cellAt(piece.b)) ? Fate::Bursts : Fate::FliesOn;
}

} // namespace

bool isEnemy(const World& world, const Body& body) {
    return body.isSpawned() || world.scene->parts[*body.actor].traits.enemy;
}

void spawnEnemies(World& world, EncloseState& state) {
    const Rules& rules = world.scene->rules;
    const auto spawnsBy = [&](double time) {
        return std::floor(time / std::max(1.0, rules.spawnSeconds * ticksPerSecond) + negligible);
    };
    if (rules.spawnSeconds == 0 || spawnsBy(world.time()) == spawnsBy(world.time() - 1))
        return;
    const std::vector<Body>& bodies = world.bodySet.bodies();
    if (std::ranges::count_if(bodies, [&](const Body& body) { return !body.gone && isEnemy(world, body); }) >=
        rules.enemies + world.stage)
        return;

    const Vec2 inward = vectorOf(headings[world.random.below(4)]);
    const Vec2 half = rules.bounds().centre();
    const Vec2 along = leftOf(inward) * (dot(absolute(leftOf(inward)), half) * world.random.between(-1, 1));
    const Vec2 at = half - inward * (dot(absolute(inward), half) + spawnMargin) + along;
    const Vec2 heading = Rotation::degrees(world.random.between(-widestEntry, widestEntry))(inward);
    Body enemy = Body::flying(enemyHull, placeClear(world.solids(), enemyHull, at, world.time()),
                              heading * (rules.enemySpeed / ticksPerSecond), std::nullopt);
    enemy.serial = ++state.spawned;
    world.bodySet.add(enemy);
}

bool resolveHits(World& world, const Lattice& lattice) {
    const bool canHarm = !world.isAway() && world.safeTicks == 0;
    bool harmed = false;
    world.bodySet.forEachLeg([&](int place, const Segment& leg, bool /*offPlayer*/) {
        // Short pieces, in order, so that what a fast body meets first is what counts.
        const Body& body = world.bodySet.bodies()[place];
        const int pieces = 1 + static_cast<int>(length(leg.delta()) / 4);
        for (int i = 0; i < pieces && !body.gone; ++i) {
            const Segment piece{lerp(leg.a, leg.b, 1.0 * i / pieces),
                                i + 1 == pieces ? leg.b : lerp(leg.a, leg.b, (i + 1.0) / pieces)};
            const Fate fate = isEnemy(world, body) ? fateOfEnemy(world, lattice, piece, canHarm)
                                                   : fateOfBlock(world, lattice, body, piece, canHarm);
            harmed = harmed || fate == Fate::Harms || fate == Fate::BurstsAndHarms;
            if (fate == Fate::Bursts || fate == Fate::BurstsAndHarms)
                world.bodySet.burst(place, piece.b);
        }
    });
    return harmed;
}

void dropDeparted(World& world) {
    const Box reach = world.scene->rules.bounds().grown(departureMargin);
    const std::vector<Body>& bodies = world.bodySet.bodies();
    for (int place = 0; place < std::ssize(bodies); ++place)
        if (bodies[place].isSpawned() && !reach.contains(bodies[place].at))
            world.bodySet.dismiss(place);
}

void resetEnemies(World& world) {
    std::vector<Body> bodies;
    for (const Body& body : world.bodySet.bodies())
        if (!body.gone && !isEnemy(world, body))
            bodies.push_back(body);
    std::erase_if(world.absentBodies, [&](const Body& body) { return isEnemy(world, body); });
    for (const int actor : world.scene->bodies)
        if (world.scene->parts[actor].traits.enemy)
            bodies.push_back(bodyOf(world, actor));
    sortAll(bodies, [](const Body& a, const Body& b) { return a.actor < b.actor; });
    world.bodySet.replace(std::move(bodies));
    sortBodies(world);
}

} // namespace kekkai
