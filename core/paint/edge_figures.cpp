#include "figures.h"
#include "palette.h"
#include "signs.h"

namespace kekkai {

namespace {

/// Degrees a second from which a polygon would strobe, and is drawn as a steady pattern instead.
constexpr double afterimageSpin = 1200;
constexpr int afterimages = 7;

bool strobes(const Script& script, const Moment& moment) {
    return moment.time != 0 && std::abs(script.spin) >= afterimageSpin &&
           (!script.hasClock || moment.clockOf(script.owner).state == Clock::State::Running);
}

Color colorOf(const Parts& parts, const Appearance& appearance) {
    // A door keeps the colour that tells which key it needs.
    if (appearance.touched && !parts.isDoor())
        return parts.form == Form::Line ? palette::touchedLine : palette::touchedPolygon;
    if (appearance.lit && !parts.isDoor())
        return palette::lit;
    if (parts.tint)
        return *parts.tint;
    if (parts.traits.harmful)
        return palette::harm;
    if (parts.isDoor())
        return Sign::of(parts.conditions()[0].flag).color;
    if (parts.traits.oneWay)
        return palette::ledge;
    if (parts.traits.solid)
        return palette::wall;
    return parts.look == Look::MagicCircle ? palette::magic : palette::passable;
}

/// Calls `mark(point, along)` at even spaces on what is in view of the edges, carrying the spacing round corners.
template <class Place, class Mark>
void alongEdges(const Renderer& renderer, std::span<const Segment> edges, Place place, double spacing, Mark mark) {
    const double first = length(edges[0].delta());
    double next =
        edges.size() == 1 ? std::fmod(first, spacing) / 2 + (first >= spacing ? spacing / 2 : 0) : spacing / 2;
    for (const Segment& drawn : edges) {
        const Segment edge = place(drawn);
        const double size = length(edge.delta());
        if (const auto seen = clipped(edge, renderer.area()); seen && size > 0) {
            const Vec2 along = edge.delta() / size;
            const double from = next + spacing * std::max(0.0, std::ceil((distance(edge.a, seen->a) - next) / spacing));
            const double until = distance(edge.a, seen->b);
            for (int i = 0; from + i * spacing <= until; ++i)
                mark(edge.a + along * (from + i * spacing), along);
        }
        next += spacing * std::max(0.0, std::ceil((size - next) / spacing)) - size;
    }
}

template <class Place>
void paintMarks(Renderer& renderer, const Parts& parts, Place place, Pen pen) {
    const double size = std::clamp(3.5, renderer.pixels(3), renderer.pixels(8));
    if (parts.traits.oneWay) {
        alongEdges(renderer, parts.edges(), place, size * 5, [&](Vec2 at, Vec2 along) {
            const Vec2 tip = at + leftOf(along) * (size * 2);
            for (const double side : {-1.0, 1.0})
                renderer.stroke({tip + (along * side - leftOf(along)) * size, tip}, pen);
        });
    }
    if (parts.traits.harmful) {
        alongEdges(renderer, parts.edges(), place, size * 3, [&](Vec2 at, Vec2 along) {
            for (const double side : {-1.0, 1.0}) {
                const Vec2 barb = (along * side + leftOf(along)) * (size * 0.8);
                renderer.stroke({at - barb, at + barb}, pen);
            }
        });
    }
}

} // namespace

void paintEdges(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    const bool moves = parts.motion.moves() && appearance.moment;
    Pose pose = appearance.poseOf(parts);
    const auto place = [&](const Segment& edge) { return moves ? pose.place(edge) : edge; };
    const auto strokeAll = [&](Pen pen) {
        for (const Segment& drawn : parts.edges()) {
            const Segment edge = place(drawn);
            if (appearance.there >= 1) {
                renderer.stroke(edge, pen);
                continue;
            }
            // It slides open from the middle.
            renderer.stroke({edge.a, lerp(edge.a, edge.b, appearance.there / 2)}, pen);
            renderer.stroke({edge.b, lerp(edge.b, edge.a, appearance.there / 2)}, pen);
        }
    };
    const bool crowded = renderer.isCrowded();
    const bool magic = parts.look == Look::MagicCircle;
    const double opacity = appearance.dormant ? 0.4 : 1;
    const Color color =
        crowded && appearance.selected ? palette::selection : palette::faded(colorOf(parts, appearance), opacity);
    const double width = std::clamp(1.4 / renderer.pixels(1), 1.2, 3.2) * (parts.traits.solid ? 1 : 0.75);
    const Vec2 centre = pose.place(parts.centre);

    if (appearance.selected && !crowded)
        strokeAll({palette::faded(palette::selection, 0.6), width + 5});
    if (magic) {
        const Color glow = palette::faded(
            parts.traits.solid && colorOf(parts, appearance) == palette::wall ? palette::magic : color, opacity);
        if (!crowded) {
            renderer.ring(centre, parts.hull.radius, {palette::faded(glow, 0.13), width * 5});
            renderer.ring(centre, parts.hull.radius * 0.93, {palette::faded(glow, 0.3), 1});
            strokeAll({palette::faded(glow, 0.16), width * 4});
        }
        renderer.ring(centre, parts.hull.radius, {palette::faded(glow, 0.65), width * 0.7});
    }
    if (moves && strobes(*parts.motion.first, *appearance.moment)) {
        if (!magic)
            renderer.ring(pose.pivot + pose.offset, parts.reachFrom(pose.pivot), {palette::faded(color, 0.5), 1});
        for (int i = 0; i < afterimages; ++i) {
            pose.turn = Rotation::degrees(360.0 * i / afterimages);
            strokeAll({palette::faded(color, 0.55), width * 0.7});
            if (!crowded && parts.edges().size() <= 2)
                paintMarks(renderer, parts, place, {palette::faded(color, 0.55), 1});
        }
        return;
    }
    strokeAll({color, parts.isDoor() ? width * 1.6 : width});
    // Marks would only blur a wall that is a few pixels long.
    const Vec2 extent = parts.bounds.size();
    if ((parts.traits.oneWay || parts.traits.harmful) && appearance.there >= 1 &&
        extent.x + extent.y > renderer.pixels(crowded ? 16 : 4))
        paintMarks(renderer, parts, place, {color, width * 0.7});
}

void paintActor(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    if (parts.form != Form::Hull)
        paintEdges(renderer, parts, appearance);
    else if (parts.traits.group)
        return paintPivot(renderer, appearance.centreOf(parts),
                          appearance.selected ? palette::selection : palette::faded(palette::passable, 0.7));
    else if (parts.traits.key || parts.traits.lever || parts.traits.zone || parts.traits.portal)
        paintDevice(renderer, parts, appearance);
    else
        paintHull(renderer, parts, appearance);
    if (parts.wiring || parts.groupsWhen)
        paintSigns(renderer, parts, appearance);
}

} // namespace kekkai
