#include "level_painter.h"

#include "lattice_painter.h"
#include "palette.h"

namespace kekkai {

namespace {

/// The cost of smooth drawing, in pixels of line, beyond which a frame would be late.
constexpr double crowdCost = 90'000;
constexpr double edgeCost = 40;
constexpr double figureCost = 250;

void paintGrid(Renderer& renderer, const Box& level, double step) {
    const Box seen = level.clipped(renderer.camera().visible());
    if (seen.isEmpty())
        return;
    while (step < renderer.pixels(7))
        step *= 4;
    const Box area = renderer.camera().toView(seen);
    const double thickness = std::max(1.0, std::floor(renderer.ratio()));
    for (const Color color : {palette::grid, palette::majorGrid}) {
        for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
            for (auto i = std::llround(std::ceil(seen.low.*axis / step));
                 static_cast<double>(i) * step <= seen.high.*axis; ++i) {
                Box line = area;
                line.low.*axis = std::floor(renderer.camera().toView(Vec2{step, step} * static_cast<double>(i)).*axis);
                line.high.*axis = line.low.*axis + thickness;
                renderer.surface().fillBox(line, color);
            }
        }

        step *= 4;
    }
}

bool allHold(std::span<const TermOf<std::string>> terms, std::span<const std::string> on) {
    return std::all_of(terms.begin(), terms.end(), [&](const auto& term) {
        return std::binary_search(on.begin(), on.end(), term.flag) == term.on;
    });
}

void paintPath(Renderer& renderer, const Parts& parts) {
    const Pen pen{palette::faded(palette::passable, 0.45), 1};
    if (parts.motion.travels()) {
        const Vec2 middle = parts.restBounds().centre();
        renderer.stroke({middle, middle + parts.motion.travel}, pen);
        for (const Segment& edge : parts.edges())
            renderer.stroke({edge.a + parts.motion.travel, edge.b + parts.motion.travel},
                            {palette::faded(palette::passable, 0.25), 1});
    }
    if (parts.traits.portal) {
        const Vec2 to = parts.wires().destination;
        const Pen faint{palette::faded(parts.tint.value_or(palette::magic), 0.45), 1};
        const double radius = std::min(parts.hull.radius, 8.0);
        if (distance(to, parts.centre) > parts.hull.radius + radius)
            renderer.stroke(
                {parts.centre + unit(to - parts.centre) * parts.hull.radius, to - unit(to - parts.centre) * radius},
                faint);
        renderer.ring(to, radius, faint);
    }
    if (parts.velocity != Vec2{}) {
        const Vec2 way = unit(parts.velocity);
        const Vec2 tip = parts.centre + way * (parts.hull.extentAlong(way) + renderer.pixels(14));
        renderer.stroke({tip - way * renderer.pixels(12), tip}, pen);
        for (const double side : {-1.0, 1.0})
            renderer.stroke({tip, tip + (leftOf(way) * side - way) * renderer.pixels(4)}, pen);
    }
}

} // namespace

void paintGround(Renderer& renderer, const Rules& rules, double gridStep) {
    if (!rules.bounds().contains(renderer.camera().visible()))
        renderer.fill(renderer.area(), palette::outside);
    renderer.fill(rules.bounds(), palette::ground);
    if (gridStep > 0)
        paintGrid(renderer, rules.bounds(), gridStep);
    renderer.frame(rules.bounds(), {palette::border, 1});
    if (describe(rules.mode).hasLattice)
        renderer.frame(Lattice::boundsFor(rules.width, rules.height), {palette::faded(palette::claimed, 0.9), 1});
}

const std::vector<int>& actorsInView(Renderer& renderer, std::span<const Parts> parts, size_t extraFigures) {
    thread_local std::vector<int> scratch;
    std::vector<int>& places = scratch;
    places.clear();
    const Box area = renderer.area();
    double cost = renderer.assumesCrowd() ? infinity : figureCost * static_cast<double>(extraFigures);
    bool layered = false;
    for (int place = 0; place < std::ssize(parts); ++place) {
        const Parts& actor = parts[place];
        if (!actor.bounds.meets(area))
            continue;
        places.push_back(place);
        layered = layered || actor.layer != 0;
        if (cost > crowdCost)
            continue;
        const bool ornate = actor.look == Look::MagicCircle || actor.traits.oneWay || actor.traits.harmful;
        const Vec2 size = actor.bounds.clipped(area).size() / renderer.pixels(1);
        cost += actor.form == Form::Hull
                    ? figureCost
                    : (edgeCost * static_cast<double>(actor.edges().size()) + size.x + size.y) * (ornate ? 4 : 1);
    }
    if (layered)
        std::stable_sort(places.begin(), places.end(), [&](int a, int b) { return parts[a].layer < parts[b].layer; });
    renderer.setCrowded(cost > crowdCost);
    return places;
}

void paintActors(Renderer& renderer, std::span<const Parts> parts, const LevelStyle& style) {
    std::vector<bool> selected(style.selection.empty() ? 0 : parts.size());
    for (const int place : style.selection)
        selected[place] = true;
    Appearance appearance{.time = style.time};
    const auto isHidden = [&](const Parts& actor) {
        return actor.layer < std::ssize(style.hiddenLayers) && style.hiddenLayers[actor.layer];
    };
    for (const int place : actorsInView(renderer, parts, style.bodies.size())) {
        const Parts& actor = parts[place];
        const bool absent = actor.wiring && !allHold(actor.wiring->when, style.flagsOn);
        if (isHidden(actor) || (actor.traits.body && !absent && !style.bodies.empty()))
            continue;
        if (style.asInPlay && (absent || actor.look == Look::Zone))
            continue;
        if (absent)
            renderer.surface().setOpacity(0.35);
        const auto* output = actor.wiring ? actor.wiring->output() : nullptr;
        appearance.thrown = output && allHold({output, 1}, style.flagsOn);
        appearance.selected = !selected.empty() && selected[place];
        if (style.showsPaths && !renderer.isCrowded())
            paintPath(renderer, actor);
        if (actor.traits.start && describe(style.mode).hasLattice)
            paintShip(renderer, actor.centre, {-1, 0}, style.time);
        else
            paintActor(renderer, actor, appearance);
        if (absent)
            renderer.surface().setOpacity(1);
    }
    for (const Body& body : style.bodies)
        if (!body.isSpawned() && !isHidden(parts[*body.actor]) &&
            renderer.area().meets(Box::around(body.at, body.outerRadius)))
            paintHull(renderer, parts[*body.actor], {.time = style.time, .at = body.at});
    renderer.setCrowded(false);
}

void paintWholeLevel(Surface& surface, const Camera& camera, double ratio, const Rules& rules,
                     std::span<const Parts> parts) {
    Renderer renderer(surface, camera, ratio);
    paintGround(renderer, rules, 0);
    if (describe(rules.mode).hasLattice)
        paintLattice(renderer, Lattice(rules.width, rules.height));
    paintActors(renderer, parts, {.mode = rules.mode, .asInPlay = true});
}

} // namespace kekkai
