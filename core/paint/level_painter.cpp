#include "level_painter.h"

#include "actor_painter.h"
#include "lattice_painter.h"
#include "motion_marks.h"
#include "palette.h"
#include "scenery.h"
#include "sorting.h"

namespace kekkai {

namespace {

/// The cost of smooth drawing, in pixels of line, beyond which a frame would be late.
constexpr double crowdCost = 150'000;
constexpr double edgeCost = 30;
constexpr double figureCost = 100;
/// With more than this in view, figures are stamped.
constexpr size_t fewFigures = 32;

void paintGrid(Renderer& renderer, const Box& level, double step) {
    const Box seen = level.clipped(renderer.camera().visible());
    if (seen.isEmpty())
        return;
    while (step < renderer.pixels(7))
        step *= 4;
    const Box area = renderer.camera().toView(seen);
    const int thickness = std::max(1, static_cast<int>(renderer.ratio()));
    const auto linesAcross = [&](double Vec2::* axis) {
        std::vector<int> lines;
        for (auto i = std::llround(std::ceil(seen.low.*axis / step)); static_cast<double>(i) * step <= seen.high.*axis;
             ++i)
            for (int pixel = 0; pixel < thickness; ++pixel)
                lines.push_back(
                    pixel + static_cast<int>(
                                std::floor(renderer.camera().toView(Vec2{step, step} * static_cast<double>(i)).*axis)));
        return lines;
    };
    for (const double opacity : {0.07, 0.11}) {
        renderer.rule(area, linesAcross(&Vec2::x), linesAcross(&Vec2::y),
                      palette::faded(renderer.theme().guide, opacity));
        step *= 4;
    }
}

bool allHold(std::span<const TermOf<std::string>> terms, std::span<const std::string> on) {
    return std::ranges::all_of(terms,
                               [&](const auto& term) { return std::ranges::binary_search(on, term.flag) == term.on; });
}

/// A second, faint figure, where that is elsewhere than the first.
void paintOtherPose(ActorPainter& painter, const Renderer& renderer, const Parts& parts, const LevelStyle& style) {
    const Pose pose = parts.motion.poseAt(style.moment.value_or(Moment{}));
    if (length(pose.offset) >= renderer.pixels(1) || pose.turn.cos <= 1 - safetyMargin)
        painter.add(parts, {.moment = style.moment ? std::nullopt : std::optional(Moment{}),
                            .opacity = style.moment ? 0.15 : 0.35});
}

/// Its path and the like, and the edges of a shape that would otherwise leave no trace.
void paintMarks(Renderer& renderer, const Parts& parts, bool selected) {
    paintMotionMarks(renderer, parts, selected);
    if (const Style& style = parts.styled();
        style.opacity > 0.05 && (style.lineWidth > 0 || style.isFilled() || parts.traits.scenery))
        return;
    const Pen pen{selected ? palette::selection : palette::faded(renderer.theme().guide, 0.6), 1};
    const std::vector<Vec2> corners = parts.form == Form::Hull ? outlineOf(renderer, parts, {}) : std::vector<Vec2>();
    for (size_t i = 0; i < corners.size(); ++i)
        renderer.stroke({corners[i], corners[(i + 1) % corners.size()]}, pen);
    for (const Segment& edge : parts.edges())
        renderer.stroke(edge, pen);
}

bool isAbsent(const Parts& actor, std::span<const std::string> flagsOn) {
    return actor.isConditional() &&
           !(allHold(actor.wires().when, flagsOn) && (!actor.groupsWhen || allHold(*actor.groupsWhen, flagsOn)));
}

bool isHidden(const Parts& actor, const LevelStyle& style) {
    return actor.layer < std::ssize(style.hiddenLayers) && style.hiddenLayers[actor.layer];
}

/// In a crowd, such a wall is one hairline and no more.
bool isBareWall(const Parts& actor) {
    return actor.form == Form::Line && actor.traits.solid && !actor.traits.oneWay && !actor.traits.harmful &&
           !actor.motion.moves() && !actor.style && !actor.wiring && !actor.groupsWhen;
}

void paintUnderActors(Renderer& renderer, const LevelStyle& style) {
    if (isOnDesktop && style.gridStep > 0)
        paintGrid(renderer, style.rules->bounds(), style.gridStep);
    if (style.underActors)
        style.underActors();
}

} // namespace

void paintGround(Renderer& renderer, const Rules& rules, std::span<const Parts> parts, std::span<const int> places) {
    const auto leading = std::ranges::find_if_not(places, [&](int place) { return parts[place].traits.scenery; });
    if (std::any_of(places.begin(), leading, [&](int place) { return coversView(renderer, parts[place]); }))
        return;
    const Theme& theme = renderer.theme();
    const Box level = rules.bounds();
    const Box area = renderer.area();
    // The margins reach under the floor, whose edge may fall inside a pixel.
    const Box inner = level.grown(-renderer.pixels(1));
    for (const Box& margin : {Box{area.low, {area.high.x, inner.low.y}}, Box{{area.low.x, inner.high.y}, area.high},
                              Box{area.low, {inner.low.x, area.high.y}}, Box{{inner.high.x, area.low.y}, area.high}})
        renderer.fill(margin, theme.outside);
    const std::optional<Color> own = renderer.decor().background;
    const Color ground = palette::mixed(theme.ground, own.value_or(0) | 0xff000000, (own.value_or(0) >> 24) / 255.0);
    if (own && !theme.isSolid())
        renderer.fill(level, ground);
    else
        paintPattern(renderer, level.corners(), theme.floor, ground);
    if (theme.isSolid())
        renderer.frame(level, renderer.penOf(theme.shadow, 10, 10));
    renderer.frame(level, theme.isSolid() ? renderer.penOf(theme.outside, 2) : Pen{palette::border, 1});
    if (describe(rules.mode).hasLattice)
        renderer.frame(Lattice::boundsFor(rules.width, rules.height),
                       {palette::faded(theme.isSolid() ? theme.words : theme.claimed, theme.isSolid() ? 0.5 : 0.9), 1});
}

const std::vector<int>& actorsInView(Renderer& renderer, std::span<const Parts> parts, size_t extraFigures) {
    thread_local std::vector<int> scratch;
    std::vector<int>& places = scratch;
    places.clear();
    const Box area = renderer.area();
    const bool isSolid = renderer.theme().isSolid();
    size_t figures = extraFigures;
    double cost = renderer.assumesCrowd() ? infinity : figureCost * static_cast<double>(extraFigures);
    bool layered = false;
    for (int place = 0; place < std::ssize(parts); ++place) {
        const Parts& actor = parts[place];
        // A sprite may be larger than its figure.
        if (!actor.bounds.meets(area) &&
            !(actor.style &&
              actor.bounds.grown(actor.hull.outerRadius() * 2 * (actor.style->spriteScale - 1)).meets(area)))
            continue;
        places.push_back(place);
        layered = layered || actor.layer != 0 || (actor.style && actor.style->front);
        if (cost > crowdCost || actor.traits.scenery)
            continue;
        figures += actor.form == Form::Hull ? 1 : 0;
        const bool ornate = isSolid || actor.look == Look::MagicCircle || actor.traits.oneWay || actor.traits.harmful;
        // A theme's ornaments go by a wall's length in the level, however near it is seen.
        const Vec2 size = actor.bounds.clipped(area).size() / std::max(renderer.pixels(1), 1.0);
        cost += actor.form == Form::Hull
                    ? figureCost
                    : (edgeCost * static_cast<double>(actor.edges().size()) + size.x + size.y) * (ornate ? 2.5 : 1);
    }
    if (layered)
        sortStably(places, [&](int a, int b) {
            return std::pair(parts[a].styled().front, parts[a].layer) <
                   std::pair(parts[b].styled().front, parts[b].layer);
        });
    renderer.setCrowded(cost > crowdCost);
    renderer.setStampsFigures(figures > fewFigures);
    return places;
}

void paintActors(Renderer& renderer, std::span<const Parts> parts, const LevelStyle& style) {
    std::vector<bool> selected(style.selection.empty() ? 0 : parts.size());
    for (const int place : style.selection)
        selected[place] = true;
    const std::vector<int>& places = actorsInView(renderer, parts, style.bodies.size());
    const bool anyHidden = std::ranges::contains(style.hiddenLayers, true);
    if (style.rules)
        paintGround(renderer, *style.rules, parts, anyHidden ? std::span<const int>() : places);
    const double time = style.moment ? style.moment->time : 0;
    const bool marked = isOnDesktop && style.showsPaths && !renderer.isCrowded();
    Appearance appearance{.time = time, .moment = style.moment};
    ActorPainter painter(renderer);
    std::vector<int> toMark;
    bool pastBack = false;
    for (const int place : places) {
        const Parts& actor = parts[place];
        if (!pastBack && (!actor.traits.scenery || actor.styled().front)) {
            pastBack = true;
            paintUnderActors(renderer, style);
        }
        if (isHidden(actor, style) || (!style.only.empty() && !std::ranges::binary_search(style.only, place)))
            continue;
        appearance.selected = !selected.empty() && selected[place];
        if (renderer.isCrowded() && isBareWall(actor)) {
            renderer.stroke(actor.line, {appearance.isSelected() ? palette::selection
                                                                 : actor.tint.value_or(renderer.theme().wall)});
            continue;
        }
        const bool absent = isAbsent(actor, style.flagsOn);
        const bool unseen = absent || (actor.style && actor.style->invisible);
        if ((actor.traits.body && !absent && !style.bodies.empty()) ||
            (style.asInPlay && (unseen || actor.look == Look::Zone || actor.traits.group)))
            continue;
        if (marked && actor.motion.moves() && !actor.traits.group)
            paintOtherPose(painter, renderer, actor, style);
        const auto* output = actor.wiring ? actor.wiring->output() : nullptr;
        appearance.thrown = output && allHold({output, 1}, style.flagsOn);
        // A roof must not hide from the designer what is under it.
        appearance.opacity =
            unseen ? 0.35 : (style.showsPaths && actor.style && actor.style->front && actor.isConditional() ? 0.6 : 1);
        if (marked)
            toMark.push_back(place);
        if (actor.traits.start && style.rules && describe(style.rules->mode).hasLattice)
            paintShip(renderer, actor, actor.centre, {-1, 0}, 0);
        else
            painter.add(actor, appearance);
    }
    if (!pastBack)
        paintUnderActors(renderer, style);
    for (const Body& body : style.bodies)
        if (!body.isSpawned() && !isHidden(parts[*body.actor], style) &&
            renderer.area().meets(Box::around(body.at, body.outerRadius)))
            painter.add(parts[*body.actor], {.time = time, .at = body.at});
    painter.finish();
    for (const int place : marked ? toMark : std::span<const int>())
        paintMarks(renderer, parts[place], !selected.empty() && selected[place]);
    renderer.setCrowded(false);
    renderer.setStampsFigures(false);
}

void paintWholeLevel(Surface& surface, const Camera& camera, double ratio, const Decor& decor, const Rules& rules,
                     std::span<const Parts> parts) {
    Renderer renderer(surface, camera, ratio);
    renderer.setDecor(decor);
    const auto lattice = [&] {
        if (describe(rules.mode).hasLattice)
            paintLattice(renderer, Lattice(rules.width, rules.height));
    };
    paintActors(renderer, parts, {.moment = Moment{}, .rules = &rules, .asInPlay = true, .underActors = lattice});
}

} // namespace kekkai
