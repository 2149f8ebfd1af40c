#include "along_edges.h"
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

Color litColorOf(const Theme& theme, const Parts& parts, const Appearance& appearance) {
    // A door keeps the colour that tells which key it needs.
    if (appearance.touched && !showsAsDoor(parts) && !theme.isSolid())
        return parts.form == Form::Line ? palette::touchedLine : palette::touchedPolygon;
    return appearance.lit && !showsAsDoor(parts) && !theme.isSolid() ? palette::lit : colorOf(theme, parts);
}

template <class Place>
void paintMarks(Renderer& renderer, const Parts& parts, Place place, Pen pen) {
    const double size = std::clamp(3.5, renderer.pixels(3), renderer.pixels(8));
    if (parts.traits.oneWay) {
        alongEdges(renderer, parts.edges(), place, size * 5, [&](const EdgeMark& mark) {
            const Vec2 at = mark.at;
            const Vec2 along = mark.along;
            const Vec2 tip = at + leftOf(along) * (size * 2);
            for (const double side : {-1.0, 1.0})
                renderer.stroke({tip + (along * side - leftOf(along)) * size, tip}, pen);
        });
    }
    if (parts.traits.harmful) {
        alongEdges(renderer, parts.edges(), place, size * 3, [&](const EdgeMark& mark) {
            const Vec2 at = mark.at;
            const Vec2 along = mark.along;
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
    const Theme& theme = renderer.theme();
    const bool crowded = renderer.isCrowded();
    const bool magic = parts.look == Look::MagicCircle;
    const double opacity = appearance.dormant ? 0.4 : 1;
    const Color color = crowded && appearance.isSelected()
                            ? palette::selection
                            : palette::faded(litColorOf(theme, parts, appearance), opacity);
    const double width =
        std::clamp(1.4 / renderer.pixels(1), 1.2, 3.2) * (parts.traits.solid ? 1 : 0.75) * parts.styled().lineWidth;
    const Vec2 centre = pose.place(parts.centre);

    if (appearance.isSelected() && !crowded && !hasBody(renderer, parts, appearance))
        strokeAll({palette::faded(palette::selection, 0.6), width + 5});
    if (width == 0)
        return;
    if (magic) {
        const Color glow = palette::faded(
            parts.traits.solid && litColorOf(theme, parts, appearance) == theme.wall ? theme.magic : color, opacity);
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
    if (hasBody(renderer, parts, appearance))
        return;
    strokeAll({color, showsAsDoor(parts) ? width * 1.6 : width});
    // Marks would only blur a wall that is a few pixels long.
    const Vec2 extent = parts.bounds.size();
    if ((parts.traits.oneWay || parts.traits.harmful) && appearance.there >= 1 &&
        extent.x + extent.y > renderer.pixels(crowded ? 16 : 4))
        paintMarks(renderer, parts, place, {color, width * 0.7});
}

bool hasBody(const Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    return renderer.theme().isSolid() && !renderer.isPlain() && parts.form != Form::Hull &&
           (parts.traits.solid || parts.traits.harmful) && parts.styled().lineWidth > 0 &&
           !(appearance.moment && parts.motion.moves() && strobes(*parts.motion.first, *appearance.moment));
}

Color colorOf(const Theme& theme, const Parts& parts) {
    if (parts.tint)
        return *parts.tint;
    if (parts.traits.harmful)
        return theme.harm;
    if (showsAsDoor(parts))
        return Sign::of(parts.conditions()[0].flag).color;
    if (parts.form == Form::Hull)
        return parts.traits.body ? theme.body : theme.block;
    if (parts.traits.solid)
        return parts.traits.oneWay ? theme.ledge : theme.wall;
    return parts.look == Look::MagicCircle ? theme.magic : theme.guide;
}

bool showsAsDoor(const Parts& parts) {
    return parts.isDoor() &&
           !Sign::isSecret((parts.wires().when.empty() ? *parts.groupsWhen : parts.wires().when).front().flag);
}

} // namespace kekkai
