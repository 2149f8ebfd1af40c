#include "level_painter.h"

#include "lattice_painter.h"
#include "motion_marks.h"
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

/// A second, faint figure, where that is elsewhere than the first.
void paintOtherPose(Renderer& renderer, const Parts& parts, const LevelStyle& style) {
    const Pose pose = parts.motion.poseAt(style.moment.value_or(Moment{}));
    if (length(pose.offset) < renderer.pixels(1) && pose.turn.cos > 1 - safetyMargin)
        return;
    renderer.surface().setOpacity(style.moment ? 0.15 : 0.35);
    paintActor(renderer, parts, {.moment = style.moment ? std::nullopt : std::optional(Moment{})});
    renderer.surface().setOpacity(1);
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
    const double time = style.moment ? style.moment->time : 0;
    Appearance appearance{.time = time, .moment = style.moment};
    const auto isHidden = [&](const Parts& actor) {
        return actor.layer < std::ssize(style.hiddenLayers) && style.hiddenLayers[actor.layer];
    };
    for (const int place : actorsInView(renderer, parts, style.bodies.size())) {
        const Parts& actor = parts[place];
        const bool absent =
            actor.isConditional() && !(allHold(actor.wires().when, style.flagsOn) &&
                                       (!actor.groupsWhen || allHold(*actor.groupsWhen, style.flagsOn)));
        if (isHidden(actor) || (actor.traits.body && !absent && !style.bodies.empty()))
            continue;
        if (style.asInPlay && (absent || actor.look == Look::Zone || actor.traits.group))
            continue;
        if (!style.only.empty() && !std::binary_search(style.only.begin(), style.only.end(), place))
            continue;
        const bool marked = style.showsPaths && !renderer.isCrowded();
        if (marked && actor.motion.moves() && !actor.traits.group)
            paintOtherPose(renderer, actor, style);
        if (absent)
            renderer.surface().setOpacity(0.35);
        const auto* output = actor.wiring ? actor.wiring->output() : nullptr;
        appearance.thrown = output && allHold({output, 1}, style.flagsOn);
        appearance.selected = !selected.empty() && selected[place];
        if (marked)
            paintMotionMarks(renderer, actor, appearance.selected);
        if (actor.traits.start && describe(style.mode).hasLattice)
            paintShip(renderer, actor.centre, {-1, 0}, time);
        else
            paintActor(renderer, actor, appearance);
        if (absent)
            renderer.surface().setOpacity(1);
    }
    for (const Body& body : style.bodies)
        if (!body.isSpawned() && !isHidden(parts[*body.actor]) &&
            renderer.area().meets(Box::around(body.at, body.outerRadius)))
            paintHull(renderer, parts[*body.actor], {.time = time, .at = body.at});
    renderer.setCrowded(false);
}

void paintWholeLevel(Surface& surface, const Camera& camera, double ratio, const Rules& rules,
                     std::span<const Parts> parts) {
    Renderer renderer(surface, camera, ratio);
    paintGround(renderer, rules, 0);
    if (describe(rules.mode).hasLattice)
        paintLattice(renderer, Lattice(rules.width, rules.height));
    paintActors(renderer, parts, {.moment = Moment{}, .mode = rules.mode, .asInPlay = true});
}

} // namespace kekkai
