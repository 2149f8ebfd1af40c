#include "parts.h"

namespace kekkai {

const Wiring& Parts::wires() const {
    static const Wiring none;
    return wiring ? *wiring : none;
}

Box Parts::restBounds() const {
    if (form == Form::Line)
        return line.bounds();
    Box box = hull == Hull{} ? Box{} : Box::around(centre, hull.extent());
    for (const Segment& edge : edges())
        box = box.merged(edge.bounds());
    return box;
}

double Parts::reach() const {
    double farthest = 0;
    for (const Segment& edge : edges())
        farthest = std::max({farthest, lengthSquared(edge.a - centre), lengthSquared(edge.b - centre)});
    return std::max(std::sqrt(farthest), hull.outerRadius());
}

Parts Parts::ofHull(Vec2 centre, const Hull& hull, Look look, Traits traits) {
    Parts parts;
    parts.centre = centre;
    parts.hull = hull;
    parts.look = look;
    parts.traits = traits;
    return parts;
}

Parts Parts::ofPolygon(Vec2 centre, std::vector<Segment> local, double angle, const Motion& motion, Traits traits) {
    const Rotation turn = Rotation::degrees(angle);
    for (Segment& edge : local)
        edge = {centre + turn(edge.a), centre + turn(edge.b)};
    Parts parts;
    parts.form = Form::Polygon;
    parts.centre = centre;
    parts.motion = motion;
    parts.traits = traits;
    parts.outline = std::make_shared<const std::vector<Segment>>(std::move(local));
    return parts;
}

} // namespace kekkai
