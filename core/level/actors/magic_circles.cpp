#include "actor.h"

#include <numeric>

namespace kekkai {

Fields MagicCircle::fieldsAround(const Fields& own) {
    return {field<&MagicCircle::radius>("radius", Tr::later("Radius")).in(Unit::Pixels, radiusRange).as(Role::Radius),
            own, Stopping::fields(), Turning::fields(), Harming::fields()};
}

Parts MagicCircle::figure(Vec2 at, int tips, int step) const {
    const auto tip = [&](int index) { return Rotation::degrees(360.0 * (index % tips) / tips)({0, -radius}); };
    // Edges are listed loop by loop, each beginning where the last ended.
    const int loops = std::gcd(tips, step);
    std::vector<Segment> edges;
    edges.reserve(tips);
    for (int loop = 0; loop < loops; ++loop)
        for (int i = 0; i < tips / loops; ++i)
            edges.push_back({tip(loop + i * step), tip(loop + (i + 1) * step)});
    Parts parts = Parts::ofPolygon(at, std::move(edges), angle, {.solid = solid, .harmful = harmful, .seal = !solid});
    parts.look = Look::MagicCircle;
    parts.hull = Hull::disc(radius);
    return parts;
}

Description StarActor::describe() {
    return {.key = "star",
            .label = Tr::later("Star"),
            .tools = {{"T"}},
            .fields = fieldsAround(
                {field<&StarActor::tips>("tips", Tr::later("Tips")).in(Unit::None, {3, limits::tips}),
                 field<&StarActor::step>("step", Tr::later("Step")).in(Unit::None, {1, limits::tips - 1})}),
            .acts = Acts::BySetting,
            .travelsSince = 1,
            .dress = Dress::Shape};
}

std::optional<QString> StarActor::fault() const {
    if (step < tips)
        return std::nullopt;
    return Tr::tr("\"step\" is %1, but must be less than \"tips\", which is %2.").arg(step).arg(tips);
}

Description HexagramActor::describe() {
    return {.key = "hexagram",
            .label = Tr::later("Hexagram"),
            .tools = {{"H"}},
            .fields = fieldsAround({}),
            .acts = Acts::BySetting,
            .travelsSince = 1,
            .dress = Dress::Shape};
}

} // namespace kekkai
