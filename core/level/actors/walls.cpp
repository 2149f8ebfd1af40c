#include "actor.h"
#include "curves.h"
#include "travel.h"

namespace kekkai {

using Gesture = ToolDescription::Gesture;

Description LineActor::describe() {
    return {.key = "line",
            .label = Tr::later("Wall"),
            .tools = {{"L", Gesture::Wall},
                      {"Shift+L", Gesture::Wall, "ledge", Tr::later("Ledge"), Role::OneWay},
                      {"Shift+D", Gesture::Wall, "door", Tr::later("Door"), {}, ToolDescription::Wired::AsDoor}},
            .fields = {pointField<&LineActor::end>("x2", Tr::later("End X"), "y2", Tr::later("End Y"))
                           .in(Unit::Pixels)
                           .as(Role::End)
                           .stored(Stored::Required),
                       field<&LineActor::isFall>("isFall", Tr::later("One-way ledge")).as(Role::OneWay),
                       Harming::fields(), asFront(field<&LineActor::front>("moveFront", Tr::later("Front")))},
            .isPlainShape = true,
            .travelsSince = 1,
            .dress = Dress::Line};
}

Parts LineActor::parts(Vec2 at) const {
    Parts parts;
    parts.form = Form::Line;
    parts.centre = at;
    parts.line = {at, end};

    parts.traits = {.solid = true, .oneWay = isFall, .harmful = harmful, .hasEnds = true, .turns = true};
    return parts;
}

Description PolygonActor::describe() {
    return {.key = "polygon",
            .label = Tr::later("Polygon"),
            .tools = {{"P", Gesture::Polygon},
                      {"U", Gesture::Polygon, "curve", Tr::later("Curve"), Role::Smooth},
                      {"B", Gesture::Freehand, "freehand", Tr::later("Freehand")}},
            .fields = {field<&PolygonActor::points>("points", Tr::later("Points"))
                           .as(Role::Points)
                           .items({2, infinity})
                           .stored(Stored::Required),
                       field<&PolygonActor::closed>("closed", Tr::later("Closed")).as(Role::Closed),
                       field<&PolygonActor::smooth>("smooth", Tr::later("Smooth")).as(Role::Smooth),
                       field<&PolygonActor::isFall>("isFall", Tr::later("One-way ledge")).as(Role::OneWay),
                       Stopping::fields(), Turning::fields(), Harming::fields()},
            .travelsSince = 1,
            .dress = Dress::Shape};
}

Parts PolygonActor::parts(Vec2 at) const {
    const std::span<const Vec2> corners(points.constData(), points.size());
    const bool loops = closed && points.size() > 2;
    return Parts::ofPolygon(at, smooth ? joined(smoothed(corners, loops), loops) : joined(corners, loops), angle,

                            {.solid = solid, .oneWay = isFall && solid, .harmful = harmful, .hasEnds = true});
}

std::int64_t PolygonActor::edgeCount() const {
    return (points.size() - (closed && points.size() > 2 ? 0 : 1)) * (smooth ? linesPerSpan : 1);
}

} // namespace kekkai
