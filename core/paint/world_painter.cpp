#include "world_painter.h"

#include "level_painter.h"
#include "overlays.h"
#include "palette.h"

namespace kekkai {

namespace {

constexpr int sparkCount = 16;
constexpr double sparkTicks = 16;

bool isAmong(const std::vector<int>& rising, int owner) {
    return std::binary_search(rising.begin(), rising.end(), owner);
}

void paintSparks(Sketch& sketch, const Glimmer::Flash& flash, double age) {
    Random random(static_cast<std::uint64_t>(flash.tick) * 31 +
                  static_cast<std::uint64_t>(std::abs(flash.at.x + flash.at.y)));
    for (int i = 0; i < sparkCount; ++i) {
        const Vec2 at = flash.at + Rotation::degrees(random.between(0, 360))({age, 0});
        sketch.figure(at, {4, 4}, palette::wall, -3, [&](QPainter& painter) {
            QRadialGradient glow({}, 4);
            glow.setStops({{0.25, palette::color(palette::wall, 1 - age / sparkTicks / 2)},
                           {1, palette::color(palette::wall, 0)}});
            painter.fillRect(QRectF(-4, -4, 8, 8), glow);
        });
    }
}

void paintFlash(Sketch& sketch, const Glimmer::Flash& flash, double age) {
    const double share = std::clamp(age / Glimmer::flashTicks, 0.0, 1.0);
    switch (flash.kind) {
    case Glimmer::Flash::Kind::Burst:
        if (age < sparkTicks)
            paintSparks(sketch, flash, age);
        break;
    case Glimmer::Flash::Kind::Gem:
        if (share < 0.5)
            sketch.ring(flash.at, 8 + 28 * share, {palette::faded(palette::gem, 1 - 2 * share), 2});
        break;
    case Glimmer::Flash::Kind::Seal:
        for (const double reach : {60.0, 160.0, 320.0})
            sketch.ring(flash.at, flash.radius + reach * share,
                        {palette::faded(palette::magic, 1 - share), 10 * (1 - share) + 1});
        break;
    case Glimmer::Flash::Kind::Probe:
        if (share < 0.25)
            sketch.fill(Box::around(flash.at, flash.radius), palette::faded(palette::lit, 0.25 - share));
        break;
    }
}

void paintFixtures(Sketch& sketch, const World& world, double time) {
    const Scene& scene = *world.scene;
    const Glimmer& glimmer = world.glimmer;
    const auto bodiesInView = std::count_if(world.swarm.bodies().begin(), world.swarm.bodies().end(),
                                            [&](const Body& body) { return sketch.area().contains(body.at); });
    for (const int place : actorsInView(sketch, scene.parts, bodiesInView)) {
        const Parts& parts = scene.parts[place];
        const Traits traits = parts.traits;
        const bool isPrize = traits.pickup || (traits.seal && world.enclose());
        const bool spent = isPrize && world.spent[scene.prizeOf(place)];
        if (traits.body || traits.start || (traits.pickup && spent) || (world.enclose() && traits.isFieldOnly()))
            continue;
        Bearing bearing{.time = time};
        bearing.touched = isAmong(glimmer.touched, place);
        bearing.lit = world.tick < glimmer.litUntil && isAmong(glimmer.lit, place);
        bearing.dormant =
            spent || (traits.goal && world.gemsLeft > 0) || (traits.checkpoint && world.home() != parts.centre);
        if (traits.talks && distance(world.player, parts.centre) < 64)
            bearing.facing = unit(world.player - parts.centre);
        paintActor(sketch, parts, bearing);
    }
}

void paintPlayer(Sketch& sketch, const World& world, double blend, double time) {
    const bool blinkedOff = world.safeTicks / 10 % 2 == 1;
    if (world.isAway() || world.status == Status::Over)
        return;
    const Vec2 at = shownPlayer(world, blend);
    sketch.painter().setOpacity(blinkedOff ? 0.4 : 1);
    if (const EncloseState* enclose = world.enclose()) {
        paintShip(sketch, at, vectorOf(enclose->ship.heading), time);
    } else {
        const Parts figure = world.scene->player ? world.scene->parts[*world.scene->player] : PlayerActor::parts({});
        const int stride = world.hasEnded() ? 0 : world.glimmer.strideTicks;
        paintHull(sketch, figure,
                  {.at = at, .facing = world.field()->facing, .stride = stride == 0 ? 0 : stride + blend});
    }
    sketch.painter().setOpacity(1);
}

} // namespace

Box screenAround(Vec2 focus, const Header& header) {
    const Box level = header.bounds();
    return Box::around(level.grown(-screenSize / 2).merged(level.centre()).nearest(focus), screenSize / 2);
}

Vec2 shownPlayer(const World& world, double blend) {
    return lerp(world.glimmer.playerBefore, world.player, blend);
}

void paintWorld(Sketch& sketch, const World& world, double blend) {
    const double motionBlend = world.status == Status::Playing ? blend : 1;
    const double time = std::max(0.0, world.time() - 1 + motionBlend);
    paintGround(sketch, world.scene->header, world.enclose() ? 0 : 32);
    if (const EncloseState* enclose = world.enclose()) {
        paintLattice(sketch, enclose->lattice);
        if (!world.isAway())
            sketch.stroke({Lattice::positionOf(enclose->ship.point), world.player}, {palette::trail, 2});
    }
    paintFixtures(sketch, world, time);
    for (const Body& body : world.swarm.bodies()) {
        const Vec2 at = lerp(body.before, body.at, motionBlend);
        if (!sketch.area().meets(Box::around(at, body.outerRadius)))
            continue;
        if (body.isStray())
            paintStray(sketch, at, body.serial, time);
        else
            paintHull(sketch, world.scene->parts[body.owner], {.time = time, .at = at});
    }
    constexpr size_t manyFlashes = 12;
    sketch.setCrowded(world.glimmer.flashes.size() > manyFlashes);
    for (const Glimmer::Flash& flash : world.glimmer.flashes)
        paintFlash(sketch, flash, static_cast<double>(world.tick - flash.tick) + blend);
    sketch.setCrowded(false);
    paintPlayer(sketch, world, blend, time);
}

void paintHitShapes(Sketch& sketch, const World& world) {
    const Ink ink{palette::ghost, 1};
    const auto outline = [&](Vec2 at, const Hull& hull) {
        if (hull.radius > 0)
            sketch.ring(at, hull.radius, ink);
        else
            sketch.frame(Box::around(at, hull.half), ink);
    };
    std::vector<Obstacle> obstacles;
    for (const Terrain* terrain : {&world.scene->solids, &world.scene->sensors})
        terrain->gather(sketch.area().centre(), length(sketch.area().size()) / 2, world.time(), obstacles);
    sketch.setCrowded(obstacles.size() + world.swarm.bodies().size() > 1000);
    for (const Obstacle& obstacle : obstacles) {
        if (obstacle.owner >= 0 && world.scene->parts[obstacle.owner].traits.pickup &&
            world.spent[world.scene->prizeOf(obstacle.owner)])
            continue;
        if (obstacle.isLine())
            sketch.stroke(obstacle.line, ink);
        else
            outline(obstacle.line.a, obstacle.hull);
    }
    for (const Body& body : world.swarm.bodies())
        outline(body.at, body.hull);
    sketch.setCrowded(false);
    outline(world.player, world.enclose() ? Hull::disc(shipReach) : personHull);
    for (const Trace::Contact& contact : world.glimmer.contacts) {
        const Vec2 surface = contact.at - contact.normal * personHull.extentAlong(contact.normal);
        sketch.stroke({surface, surface + contact.normal * 24}, {palette::lit, 2});
        sketch.ring(surface, 2, {palette::lit, 2});
    }
}

} // namespace kekkai
