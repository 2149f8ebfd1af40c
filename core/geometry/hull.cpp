#include "hull.h"

namespace kekkai {

Separation separation(const Hull& hull, Vec2 centre, const Segment& line, Vec2 arrow) {
    if (hull.radius > 0) {
        const Vec2 away = centre - line.nearest(centre);
        const double size = length(away);
        return {size - hull.radius, size > negligible ? away / size : arrow};
    }
    const double side = dot(centre - line.a, arrow);
    const Separation face{std::abs(side) - hull.extentAlong(arrow), side < 0 ? -arrow : arrow};
    const Separation end = separation(centre - line.middle(), Hull::box(hull.half + absolute(line.delta()) / 2));
    return end.gap > face.gap + negligible ? end : face;
}

Separation separation(Vec2 offset, const Hull& hull) {
    const Vec2 beyond = absolute(offset) - hull.half;
    const Vec2 sign{offset.x < 0 ? -1.0 : 1.0, offset.y < 0 ? -1.0 : 1.0};
    if (beyond.x > 0 && beyond.y > 0) {
        const double size = length(beyond);
        if (size > 0)
            return {size - hull.radius, Vec2{sign.x * beyond.x, sign.y * beyond.y} / size};
    }
    if (beyond.x > beyond.y)
        return {beyond.x - hull.radius, {sign.x, 0}};
    return {beyond.y - hull.radius, {0, sign.y}};
}

Separation separation(const Hull& hull, Vec2 offset, const TurnedBox& box) {
    const Vec2 across{hull.extentAlong(box.turn({1, 0})), hull.extentAlong(box.turn({0, 1}))};
    Separation face = separation(box.turn.inverse()(offset),
                                 hull.radius > 0 ? hull + Hull::box(box.half) : Hull::box(box.half + across));
    face.normal = box.turn(face.normal);
    if (hull.radius > 0)
        return face;
    const Separation corner = separation(offset, Hull::box(hull.half + box.extent()));
    return corner.gap > face.gap + negligible ? corner : face;
}

} // namespace kekkai
