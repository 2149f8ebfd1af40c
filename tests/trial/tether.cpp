#include "tether.h"

#include "actor.h"
#include "curves.h"

namespace kekkai {

Description TetherActor::describe() {
    return {
        "tether",
        Phrase::verbatim("Tether"),
        {{"Shift+T", ToolDescription::Gesture::Polygon}},
        {field<&TetherActor::points>("points", Phrase::verbatim("Points")).as(Role::Points).stored(Stored::Required),
         field<&TetherActor::target>("target", Phrase::verbatim("Target"))}};
}

Parts TetherActor::parts(Vec2 at) const {
    return Parts::ofPolygon(at, joined(std::span(points.constData(), points.size()), false), 0, {}, {});
}

} // namespace kekkai
