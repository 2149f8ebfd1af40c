#include "motion_marks.h"

#include "figures.h"
#include "palette.h"

namespace kekkai {

namespace {

void paintArrowhead(Renderer& renderer, Vec2 tip, Vec2 way, Pen pen) {
    for (const double side : {-0.8, 0.8})
        renderer.stroke({tip, tip + (leftOf(way) * side - way) * renderer.pixels(5)}, pen);
}

void paintSpin(Renderer& renderer, Vec2 pivot, double spin, Pen pen) {
    constexpr int steps = 16;
    const double sense = spin > 0 ? 1 : -1;
    const auto on = [&](int step) {
        return pivot + Rotation::degrees(sense * (30 + 270.0 * step / steps))({0, -renderer.pixels(spinMarkRadius)});
    };
    for (int step = 0; step < steps; ++step)
        renderer.stroke({on(step), on(step + 1)}, pen);
    paintArrowhead(renderer, on(steps), unit(on(steps) - on(steps - 1)), pen);
}

void paintScript(Renderer& renderer, const Parts& parts, const Script& script, Color color) {
    const Itinerary& itinerary = script.path.itinerary();
    if (script.path.travels())
        paintPath(renderer, parts.pathOrigin(itinerary.faces), itinerary, color);
    if (script.path.travels() && !script.turns() && itinerary.mode != MoveMode::Loop)
        for (const Segment& edge : parts.edges())
            renderer.stroke({edge.a + itinerary.end, edge.b + itinerary.end}, {palette::faded(color, 0.45), 1});
    // The marks would hide a figure that is small on screen.
    if (script.spin == 0 || (!parts.traits.group && parts.reachFrom(parts.centre) < renderer.pixels(spinMarkRadius)))
        return;
    paintSpin(renderer, script.pivot, script.spin, {color, 1.8});
    if (!parts.traits.group)
        paintPivot(renderer, script.pivot, color);
}

void paintDestination(Renderer& renderer, const Parts& portal) {
    const Vec2 to = portal.wires().destination;
    const Vec2 way = unit(to - portal.centre);
    const Pen faint{palette::faded(portal.tint.value_or(palette::magic), 0.45), 1};
    const double radius = std::min(portal.hull.radius, 8.0);
    if (distance(to, portal.centre) > portal.hull.radius + radius)
        renderer.stroke({portal.centre + way * portal.hull.radius, to - way * radius}, faint);
    renderer.ring(to, radius, faint);
}

} // namespace

void paintPath(Renderer& renderer, Vec2 origin, const Itinerary& itinerary, Color color) {
    const Pen pen{color, 1.2};
    const auto paintLeg = [&](Vec2 from, Vec2 to) {
        const Segment leg{origin + from, origin + to};
        if (!leg.bounds().meets(renderer.area()))
            return;
        renderer.stroke(leg, pen);
        if (length(leg.delta()) < renderer.pixels(16))
            return;
        paintArrowhead(renderer, leg.middle() + unit(leg.delta()) * renderer.pixels(2), unit(leg.delta()), pen);
        if (to != Vec2{})
            renderer.frame(Box::around(leg.b, renderer.pixels(1.5)), pen);
    };
    itinerary.forEachLeg(paintLeg);
    if (itinerary.mode == MoveMode::Loop && !itinerary.via.empty())
        paintLeg(itinerary.end, {});
}

void paintMotionMarks(Renderer& renderer, const Parts& parts, bool selected) {
    const Color color = palette::faded(renderer.theme().guide, selected ? 1 : 0.6);
    if (const Script* script = parts.ownScript())
        paintScript(renderer, parts, *script, color);
    if (parts.traits.portal)
        paintDestination(renderer, parts);
    if (parts.velocity != Vec2{}) {
        const Vec2 way = unit(parts.velocity);
        const Vec2 tip = parts.centre + way * (parts.hull.extentAlong(way) + renderer.pixels(14));
        renderer.stroke({tip - way * renderer.pixels(12), tip}, {color, 1});
        paintArrowhead(renderer, tip, way, {color, 1});
    }
}

} // namespace kekkai
