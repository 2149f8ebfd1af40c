#include "enclose.h"

#include "clocks.h"
#include "common_rules.h"
#include "enemies.h"
#include "flags.h"
#include "sorting.h"
#include "touch.h"

namespace kekkai {

namespace {

constexpr int ticksAwayInEnclose = 120;
constexpr std::int64_t stageBonus = 2000;

std::int64_t pointsFor(int cells) {
    return std::int64_t{cells} * (1 + (1 << std::min(cells / 20, 5)));
}

void launch(World& world, EncloseState& state, const Ship& ship) {
    state.ship = ship;
    state.lattice.begin(ship.point);
    world.effects.playerBefore = world.player = ship.position();
}

Ship shipAtStart(const World& world, const Lattice& lattice) {
    return Ship::at(lattice.nearestPoint(world.home().value_or(world.scene->start())), Heading::Left);
}

Ship shipOnOutline(World& world, const Lattice& lattice) {
    std::vector<Site> outline;
    for (int row = 0; row <= lattice.rows(); ++row)
        for (int column = 0; column <= lattice.columns(); ++column)
            if (lattice.claimedAround({column, row}) % 4 != 0)
                outline.push_back({column, row});
    while (!outline.empty()) {
        std::swap(outline[world.random.below(static_cast<int>(outline.size()))], outline.back());
        std::vector<Heading> open;
        for (const Heading heading : headings)
            if (isOpen(lattice, world.solids(), outline.back(), heading))
                open.push_back(heading);
        if (!open.empty())
            return Ship::at(outline.back(), open[world.random.below(static_cast<int>(open.size()))]);
        outline.pop_back();
    }
    return shipAtStart(world, lattice);
}

/// Takes the gems and seals the magic circles whose cells have just been claimed.
Events collectClaimed(World& world, const Lattice& lattice, const std::vector<int>& unclaimedSeals,
                      std::vector<int>& acting) {
    Events events;
    for (const int actor : world.scene->collectibles)
        if (const Parts& parts = world.scene->parts[actor]; parts.traits.pickup && world.presence().has(actor) &&
                                                            lattice.isClaimed(Lattice::cellAt(world.centreOf(actor))))
            events |= take(world, actor, acting);
    for (const int actor : unclaimedSeals) {
        const Parts& parts = world.scene->parts[actor];
        const Vec2 centre = world.centreOf(actor);
        if (!lattice.isClaimed(Lattice::cellAt(centre)))
            continue;
        world.collected[world.scene->collectibleOf(actor)] = true;
        flash(world, Effects::Flash::Kind::Seal, centre, parts.reachFrom(parts.centre));
        events |= Event::Seal;
        acting.push_back(actor);
    }
    const std::vector<Body>& bodies = world.bodySet.bodies();
    for (int place = 0; events.has(Event::Seal) && place < std::ssize(bodies); ++place)
        if (isEnemy(world, bodies[place]))
            world.bodySet.burst(place, bodies[place].at);
    return events;
}

/// The magic circles that a claim on this tick could seal. One that has travelled onto old ground is not among them.
std::vector<int> sealsOnOpenGround(const World& world, const EncloseState& state) {
    std::vector<int> seals;
    if (state.ship.progress != Lattice::pitch - 1)
        return seals;
    for (size_t collectible = 0; collectible < world.collected.size(); ++collectible) {
        const Parts& parts = world.scene->parts[world.scene->collectibles[collectible]];
        if (parts.traits.seal && !world.collected[collectible] &&
            world.presence().has(world.scene->collectibles[collectible]) &&
            !state.lattice.isClaimed(Lattice::cellAt(parts.centreAt(world.moment()))))
            seals.push_back(world.scene->collectibles[collectible]);
    }
    return seals;
}

/// Takes the gems near the ship, and gives whether anything harmful came as near.
bool touchSensors(World& world, Events& events, std::vector<int>& acting) {
    const Vec2 before = world.effects.playerBefore;
    const std::array<Trace::Point, 3> path{
        {{before, world.time() - 1}, {before, world.time()}, {world.player, world.time()}}};
    std::vector<int>& touched = world.effects.touched;
    // The skin is added so that exactly `shipReach` counts as within it.
    touchedAlong(world.sensors(), Hull::disc(shipReach + skin + inclusiveMargin), path, touched);
    sortAll(touched);
    bool harmed = false;
    for (const int actor : touched) {
        if (world.scene->parts[actor].traits.pickup)
            events |= take(world, actor, acting);
        else
            harmed = true;
    }
    return harmed && world.safeTicks == 0;
}

void beginEncloseStage(World& world) {
    resetStage(world);
    auto& state = world.state.emplace<EncloseState>(
        EncloseState{Lattice(world.scene->rules.width, world.scene->rules.height), {}});
    launch(world, state, shipAtStart(world, state.lattice));
}

Events tickCleared(World& world, EncloseState& state) {
    if (++state.clearedTicks < pauseAfterClear)
        return {};
    world.score += stageBonus * world.stage++;
    beginEncloseStage(world);
    return Event::NextStage;
}

Events tickAway(World& world, EncloseState& state) {
    const Respawn respawn = waitOutMiss(world);
    if (respawn == Respawn::Waiting)
        return {};
    if (respawn == Respawn::GameOver)
        return Event::Over;
    state.lattice.wipeTrail();
    resetEnemies(world);
    launch(world, state, shipOnOutline(world, state.lattice));
    return Event::Return;
}

Events tickEnclose(World& world, Keys pressed) {
    auto& state = std::get<EncloseState>(world.state);
    if (world.status == Status::Cleared)
        return tickCleared(world, state);
    Events events = readConditions(world).events;
    setClocks(world);
    const TerrainView solids = world.solids();
    world.bodySet.pushByWalls(solids, world.time());
    ++world.clock;

    std::vector<int> acting;
    bool missed = false;
    if (!world.isAway()) {
        const std::vector<int> seals = sealsOnOpenGround(world, state);
        const std::optional<int> claimed = sail(state.ship, state.lattice, solids, pressed);
        world.player = state.ship.position();
        if (claimed > 0) {
            world.score += pointsFor(*claimed);
            events |= collectClaimed(world, state.lattice, seals, acting) | Event::Claim;
        }
        missed = touchSensors(world, events, acting) || !claimed || pressed.has(Key::GiveUp);
    }
    spawnEnemies(world, state);
    world.bodySet.fly(solids, world.time(), std::nullopt);
    missed = resolveHits(world, state.lattice) || missed;
    dropDeparted(world);
    events |= applyEffects(world, std::move(acting));
    if (world.isAway())
        return events | tickAway(world, state);

    world.safeTicks = std::max(0, world.safeTicks - 1);
    if (state.lattice.percent() >= world.scene->rules.targetPercent) {
        world.status = Status::Cleared;
        return events | Event::Cleared;
    }
    return missed ? events | miss(world, ticksAwayInEnclose) : events;
}

} // namespace

const ModeDescription encloseMode{.key = "enclose",
                                  .usualSize = {360, 360},
                                  .usualStart = {176, 176},
                                  .leastSide = 2 * Lattice::margin + Lattice::pitch,
                                  .mostSide = 4096,
                                  .hasLattice = true,
                                  .hasActionKey = false,
                                  .loopsAlone = true,
                                  .uses =
                                      [](Traits traits) {
                                          return !traits.checkpoint && !traits.goal && !traits.talks && !traits.lever &&
                                                 !traits.zone && !traits.portal;
                                      },
                                  .senses = [](Traits traits) -> bool { return traits.harmful; },
                                  .collects = [](Traits traits) { return traits.pickup || traits.seal; },
                                  .beginStage = beginEncloseStage,
                                  .tick = tickEnclose};

} // namespace kekkai
