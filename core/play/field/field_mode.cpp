#include "field_mode.h"

#include "action.h"
#include "clocks.h"
#include "common_rules.h"
#include "flags.h"
#include "level_limits.h"
#include "push.h"
#include "slide.h"
#include "sorting.h"
#include "touch.h"
#include "zones.h"

namespace kekkai {

namespace {

constexpr int ticksAwayInField = 60;

void appear(World& world) {
    auto& state = world.state.emplace<FieldState>();
    world.effects.playerBefore = world.player =
        placed(world, world.scene->playerHull, world.home().value_or(world.scene->start()));
    noteArrival(world, state);
}

Vec2 directionOf(Keys keys) {
    const auto axis = [&](Key more, Key less) { return (keys.has(more) ? 1.0 : 0.0) - (keys.has(less) ? 1.0 : 0.0); };
    return unit({axis(Key::Right, Key::Left), axis(Key::Down, Key::Up)});
}

void walk(World& world, FieldState& state, Trace& trace) {
    const Vec2 direction = state.speaker ? Vec2{} : directionOf(world.held);
    if (direction != Vec2{} && !world.held.has(Key::Action))
        state.facing = direction;
    world.effects.strideTicks = direction == Vec2{} ? 0 : world.effects.strideTicks + 1;

    thread_local std::vector<Obstacle> around;
    around.clear();
    const double speed = walkingSpeed * world.scene->rules.scale;
    const double reach = world.scene->playerHull.outerRadius() + 2 * speed + lookAhead;
    world.solids().gather(world.player, reach, world.time(), around);
    const Vec2 step = withCarry(around, world.scene->playerHull, world.player, direction * speed, speed);
    if (step == Vec2{})
        return;

    const std::vector<Body>& bodies = world.bodySet.bodies();
    for (int place = 0; place < std::ssize(bodies); ++place)
        if (bodies[place].isNear(world.player, reach) && !bodies[place].gone)
            around.push_back(Obstacle::mover(bodies[place].at, bodies[place].hull, Owner::ofBody(place)));

    world.player = slide(around, world.scene->playerHull, world.player, step, trace);
}

/// Whether a body overlaps the player on its way from `from` to `to`, as when a wall pushes one into the other.
bool runsInto(const World& world, const Body& body, Vec2 from, Vec2 to) {
    const Obstacle player = Obstacle::block(world.player, world.scene->playerHull, Owner::player());
    const auto hit = player.hitBy(Sweep(body.hull, from, to - from));
    return (hit && hit->deepTime <= 1) || player.holds(body.hull, to);
}

void listTouched(World& world, const Trace& trace) {
    std::vector<int>& touched = world.effects.touched;
    const std::vector<Body>& bodies = world.bodySet.bodies();
    for (const Trace::Contact& contact : trace.contacts)
        if (const auto actor = contact.owner.body() ? bodies[*contact.owner.body()].actor : contact.owner.actor())
            touched.push_back(*actor);
    if (world.bodySet.mayHaveMetPlayer())
        world.bodySet.forEachLeg([&](int place, const Segment& leg, bool offPlayer) {
            const bool nearby = leg.bounds().meets(
                Box::around(world.player, bodies[place].outerRadius + world.scene->playerHull.half.y));
            if (offPlayer || (nearby && runsInto(world, bodies[place], leg.a, leg.b)))
                touched.push_back(*bodies[place].actor);
        });
    touchedAlong(world.sensors(), world.scene->playerHull, trace.path, touched);
    sortAll(touched);
    dropRepeats(touched);
    world.effects.contacts = trace.contacts;
}

Events applyTouches(World& world, bool crushed, bool gaveUp, std::vector<int>& acting) {
    auto& state = std::get<FieldState>(world.state);
    Events events;
    bool harmed = crushed;
    bool atGoal = false;
    const std::optional<Vec2> home = world.home();
    for (const int actor : world.effects.touched) {
        const Parts& parts = world.scene->parts[actor];
        harmed = harmed || parts.traits.harmful;
        atGoal = atGoal || parts.traits.goal;
        if (parts.traits.pickup)
            events |= take(world, actor, acting);
        if (parts.traits.checkpoint)
            world.checkpoint = actor;
    }
    if (world.home() != home)
        events |= Event::Checkpoint;
    if (atGoal && world.gemsLeft == 0) {
        world.status = Status::Cleared;
        events |= Event::Cleared;
    } else if (gaveUp || (harmed && world.safeTicks == 0 && !(state.speaker && world.scene->rules.safeTalk))) {
        events |= miss(world, ticksAwayInField);
    } else if (crushed) {
        // It may lose no life yet, but it cannot stay, or a wall would pass through it.
        world.awayTicks = ticksAwayInField;
        state.spared = true;
    }
    if (world.isAway() || world.hasEnded())
        endTalk(state);
    world.safeTicks = std::max(0, world.safeTicks - 1);
    return events;
}

void beginField(World& world) {
    resetStage(world);
    appear(world);
}

Events tickAway(World& world) {
    world.bodySet.fly(world.solids(), world.time(), std::nullopt);
    const Events events = applyEffects(world, {});
    const Respawn respawn = waitOutMiss(world);
    if (respawn == Respawn::Waiting)
        return events;
    if (respawn == Respawn::GameOver)
        return Event::Over;
    // The safe time has run out in the meantime. Renewing it would let a crusher hold the player for ever.
    if (world.field()->spared)
        world.safeTicks = 0;
    appear(world);
    return events | Event::Return;
}

Events tickField(World& world, Keys pressed) {
    const Reading reading = readConditions(world);
    setClocks(world);
    const TerrainView solids = world.solids();
    const double began = world.time();
    ++world.clock;
    world.bodySet.pushByWalls(solids, began);
    if (world.isAway())
        return reading.events | tickAway(world);

    auto& state = std::get<FieldState>(world.state);
    if (state.speaker && !world.presence().has(*state.speaker))
        endTalk(state);
    thread_local Trace trace;
    trace.restart(world.player, began);
    const Pushed pushed = reading.playerCrushed ? Pushed{world.player, 0, true}
                                                : push(solids, {world.scene->playerHull, world.player}, began, trace);
    world.player = pushed.at;
    if (pushed.turnedDegrees != 0)
        state.facing = unit(Rotation::degrees(pushed.turnedDegrees)(state.facing));

    Events events = reading.events;
    std::vector<int> acting;
    if (!pushed.crushed) {
        if (pressed.has(Key::Action))
            events |= act(world, state, acting);
        walk(world, state, trace);
    }
    world.bodySet.fly(solids, world.time(), Obstacle::mover(world.player, world.scene->playerHull, Owner::player()));
    listTouched(world, trace);
    events |= applyTouches(world, pushed.crushed, pressed.has(Key::GiveUp), acting);
    return events | endFieldTick(world, state, std::move(acting));
}

} // namespace

const ModeDescription fieldMode{.key = "field",
                                .usualSize = {512, 384},
                                .usualStart = {256, 192},
                                .leastSide = 1,
                                .mostSide = limits::coordinate,
                                .hasLattice = false,
                                .hasActionKey = true,
                                .loopsAlone = false,
                                .uses = [](Traits) { return true; },
                                .senses = [](Traits traits) { return !traits.solid || traits.oneWay; },
                                .collects = [](Traits traits) -> bool { return traits.pickup; },
                                .beginStage = beginField,
                                .tick = tickField};

} // namespace kekkai
