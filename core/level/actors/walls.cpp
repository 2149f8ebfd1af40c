#include "actor.h"
#include "curves.h"

namespace kekkai {

Description LineActor::describe() {
    return {"line", Tr::later("Wall"), "L",
            Fields{field<&LineActor::x2>("x2", Tr::later("End X")).in(Unit::Pixels).as(Role::End).needed(),
                   field<&LineActor::y2>("y2", Tr::later("End Y")).in(Unit::Pixels).needed(),
                   field<&LineActor::isFall>("isFall", Tr::later("One-way ledge")).as(Role::OneWay)} +
                Harming::fields() + Travelling::fields()};
}

Parts LineActor::parts(Vec2 at) const {
    Parts parts;
    parts.form = Form::Line;
    parts.centre = at;
    parts.line = {at, {x2, y2}};
    parts.motion = motion(0);
    parts.traits = {.solid = true, .oneWay = isFall, .harmful = harmful, .hasEnds = true};
    return parts;
}

Description PolygonActor::describe() {
    return {"polygon", Tr::later("Polygon"), "P",
            Fields{field<&PolygonActor::points>("points", Tr::later("Points")).as(Role::Points).needed(),
                   field<&PolygonActor::closed>("closed", Tr::later("Closed")).as(Role::Closed),
                   field<&PolygonActor::smooth>("smooth", Tr::later("Smooth")).as(Role::Smooth),
                   field<&PolygonActor::isFall>("isFall", Tr::later("One-way ledge")).as(Role::OneWay)} +
                Turning::fields() + Harming::fields() + Travelling::fields()};
}

Parts PolygonActor::parts(Vec2 at) const {
    const std::span<const Vec2> corners(points.constData(), points.size());
    const bool loops = closed && points.size() > 2;
    return Parts::ofPolygon(at, smooth ? joined(smoothed(corners, loops), loops) : joined(corners, loops), angle,
                            motion(spin),
                            {.solid = solid, .oneWay = isFall && solid, .harmful = harmful, .hasEnds = true});
}

std::int64_t PolygonActor::edgeCount() const {
    return (points.size() - (closed && points.size() > 2 ? 0 : 1)) * (smooth ? linesPerSpan : 1);
}

} // namespace kekkai
