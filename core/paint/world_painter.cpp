#include "world_painter.h"

#include "actor_painter.h"
#include "dust.h"
#include "flags.h"
#include "lattice_painter.h"
#include "level_painter.h"
#include "palette.h"

namespace kekkai {

namespace {

bool isAmong(const std::vector<int>& rising, int actor) {
    return std::ranges::binary_search(rising, actor);
}

/// From 0 for an absent actor to 1 for a present one, with a moment's change between.
double shareThere(const World& world, int place, double blend) {
    const Presence presence = world.presence();
    const bool present = presence.has(place);
    const std::vector<Effects::Flip>& flips = world.effects.flips;
    const auto flip = std::find_if(flips.rbegin(), flips.rend(),
                                   [&](const Effects::Flip& f) { return f.condition == presence.conditionOf[place]; });
    const double done =
        flip == flips.rend()
            ? 1
            : std::min(1.0, (static_cast<double>(world.tick - flip->tick) + blend) / Effects::flipTicks);
    return present ? done : 1 - done;
}

double timeLeftFor(const World& world, const Parts& parts) {
    const Wiring& wiring = parts.wires();
    for (const FlagState::Timer& timer : world.flags.timers)
        for (const Wiring::Terms* terms :
             {&wiring.sets, &wiring.when, parts.groupsWhen ? parts.groupsWhen.get() : &wiring.when})
            for (const auto& term : *terms)
                if (term.flag == world.scene->circuit.flags[timer.flag])
                    return 1.0 * timer.ticksLeft / timer.ticks;
    return 0;
}

void paintWired(Renderer& renderer, ActorPainter& painter, const World& world, int place, Appearance appearance,
                double blend) {
    const Parts& parts = world.scene->parts[place];
    const auto* output = parts.wires().output();
    appearance.there = shareThere(world, place, blend);
    appearance.timeLeft = timeLeftFor(world, parts);
    appearance.thrown =
        parts.traits.zone ? isAmong(world.field()->inside, place) : output && isOn(world, output->flag) == output->on;
    if (appearance.there == 0) {
        // An open door still tells when it will shut.
        if (parts.isDoor() && appearance.timeLeft > 0)
            paintSigns(renderer, parts, appearance);
        return;
    }
    painter.add(parts, appearance);
}

void paintFixtures(Renderer& renderer, const World& world, std::span<const int> places, double time, double blend) {
    const Scene& scene = *world.scene;
    const Effects& effects = world.effects;
    ActorPainter painter(renderer);
    for (const int place : places) {
        const Parts& parts = scene.parts[place];
        const Traits traits = parts.traits;
        const bool collected = scene.mode().collects(traits) && world.collected[scene.collectibleOf(place)];
        if (traits.body || traits.start || traits.group || (traits.pickup && collected) || parts.look == Look::Zone ||
            !scene.mode().uses(traits) || parts.styled().invisible)
            continue;
        Appearance appearance{.time = time, .moment = world.moment().at(time)};
        appearance.touched = isAmong(effects.touched, place);
        appearance.lit = world.tick < effects.litUntil && isAmong(effects.lit, place);
        appearance.dormant = collected || (traits.goal && world.gemsLeft > 0) ||
                             (traits.checkpoint && world.home() != world.centreOf(place));
        if (traits.talks && distance(world.player, world.centreOf(place)) < 64 * scene.rules.scale)
            appearance.facing = unit(world.player - world.centreOf(place));
        if (parts.wiring || parts.groupsWhen || traits.zone)
            paintWired(renderer, painter, world, place, appearance, blend);
        else
            painter.add(parts, appearance);
    }
    painter.finish();
}

void paintPlayer(Renderer& renderer, const World& world, double blend, double time) {
    const bool blinkedOff = world.safeTicks / 10 % 2 == 1;
    if (world.isAway() || world.status == Status::Over)
        return;
    const Vec2 at = shownPlayer(world, blend);
    paintUnderfoot(renderer, world, at, blend);
    const Parts figure = world.scene->player ? world.scene->parts[*world.scene->player]
                                             : Parts::ofHull({}, world.scene->playerHull, Look::Player, {});
    const Fade fade(renderer, figure.styled().opacity * (blinkedOff ? 0.4 : 1));
    if (const EncloseState* enclose = world.enclose())
        return paintShip(renderer, figure, at, vectorOf(enclose->ship.heading), time);
    const int stride = world.hasEnded() ? 0 : world.effects.strideTicks;
    paintHull(renderer, figure,
              {.at = at, .facing = world.field()->facing, .stride = stride == 0 ? 0 : stride + blend});
}

} // namespace

Box screenAround(Vec2 focus, const Rules& rules, Aspect aspect) {
    const Box level = rules.bounds();
    const Vec2 half = screenSizeOf(aspect) * (rules.figureScale() / 2);
    return Box::around(level.grown(-half).merged(level.centre()).nearest(focus), half);
}

Vec2 shownPlayer(const World& world, double blend) {
    return lerp(world.effects.playerBefore, world.player, blend);
}

void paintWorld(Renderer& renderer, const World& world, double blend) {
    const double motionBlend = world.status == Status::Playing ? blend : 1;
    const double time = std::max(0.0, world.time() - 1 + motionBlend);
    const std::vector<Parts>& parts = world.scene->parts;
    const auto bodiesInView = std::ranges::count_if(
        world.bodySet.bodies(), [&](const Body& body) { return renderer.area().contains(body.at); });
    const std::vector<int>& places = actorsInView(renderer, parts, bodiesInView);
    const auto inFront = std::ranges::partition_point(places, [&](int place) { return !parts[place].styled().front; });
    const auto pastBack =
        std::find_if_not(places.begin(), inFront, [&](int place) { return parts[place].traits.scenery; });
    paintGround(renderer, world.scene->rules, parts, places);
    paintFixtures(renderer, world, {places.begin(), pastBack}, time, blend);
    if (const EncloseState* enclose = world.enclose()) {
        paintLattice(renderer, enclose->lattice);
        if (!world.isAway())
            renderer.stroke({Lattice::positionOf(enclose->ship.point), world.player}, {renderer.theme().trail, 2});
    }
    paintFixtures(renderer, world, {pastBack, inFront}, time, blend);
    for (const Body& body : world.bodySet.bodies()) {
        const Vec2 at = lerp(body.before, body.at, motionBlend);
        if (!renderer.area().meets(Box::around(at, body.outerRadius)))
            continue;
        if (body.isSpawned())
            paintSpawnedEnemy(renderer, at, body.serial, time);
        else if (!parts[*body.actor].styled().invisible)
            paintActor(renderer, parts[*body.actor], {.time = time, .at = at, .facing = unit(body.velocity, {0, 1})});
    }
    constexpr size_t manyFlashes = 12;
    renderer.setCrowded(world.effects.flashes.size() > manyFlashes);
    for (const Effects::Flash& flash : world.effects.flashes)
        paintFlash(renderer, flash, static_cast<double>(world.tick - flash.tick) + blend);
    renderer.setCrowded(false);
    renderer.setStampsFigures(false);
    paintPlayer(renderer, world, blend, time);
    paintFixtures(renderer, world, {inFront, places.end()}, time, blend);
    paintMotes(renderer, world.scene->rules.bounds(), time);
}

void paintHitShapes(Renderer& renderer, const World& world) {
    const Pen pen{renderer.theme().isSolid() ? palette::selection : palette::ghost, 1};
    const auto outline = [&](Vec2 at, const Hull& hull) {
        if (hull.radius > 0)
            renderer.ring(at, hull.radius, pen);
        else
            renderer.frame(Box::around(at, hull.half), pen);
    };
    std::vector<Obstacle> obstacles;
    for (const TerrainView& terrain : {world.solids(), world.sensors()})
        terrain.gather(renderer.area().centre(), length(renderer.area().size()) / 2, world.time(), obstacles);
    renderer.setCrowded(obstacles.size() + world.bodySet.bodies().size() > 1000);
    for (const Obstacle& obstacle : obstacles) {
        if (world.scene->traitsOf(obstacle).pickup &&
            world.collected[world.scene->collectibleOf(*obstacle.owner.actor())])
            continue;
        const std::optional<int> actor = obstacle.owner.actor();
        const bool touched = actor && isAmong(world.effects.touched, *actor);
        if (obstacle.isLine() && touched) {
            renderer.stroke(
                obstacle.line,
                {world.scene->parts[*actor].form == Form::Line ? palette::touchedLine : palette::touchedPolygon, 2});
        } else if (obstacle.isLine()) {
            renderer.stroke(obstacle.line, pen);
        } else if (obstacle.isTurned()) {
            for (const Segment& side : obstacle.turnedBox().sidesAbout(obstacle.line.a))
                renderer.stroke(side, pen);
        } else {
            outline(obstacle.line.a, obstacle.hull);
        }
    }
    for (const Body& body : world.bodySet.bodies())
        outline(body.at, body.hull);
    renderer.setCrowded(false);
    outline(world.player, world.enclose() ? Hull::disc(shipReach) : world.scene->playerHull);
    for (const Trace::Contact& contact : world.effects.contacts) {
        const Vec2 surface = contact.at - contact.normal * world.scene->playerHull.extentAlong(contact.normal);
        renderer.stroke({surface, surface + contact.normal * 24}, {palette::lit, 2});
        renderer.ring(surface, 2, {palette::lit, 2});
    }
}

} // namespace kekkai
