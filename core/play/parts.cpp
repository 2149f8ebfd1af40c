#include "parts.h"

namespace kekkai {

const Wiring& Parts::wires() const {
    static const Wiring none;
    return wiring ? *wiring : none;
}

const Style& Parts::styled() const {
    static const Style plain;
    return style ? *style : plain;
}

bool Parts::hasTileAt(Vec2 point) const {
    const TileGrid* grid = styled().tiles.get();
    if (!grid)
        return false;
    const Vec2 own = angle == 0 ? point - centre : Rotation::degrees(angle).inverse()(point - centre);
    const Vec2 half = grid->bounds.size() / 2;
    return grid->hasTileAt(grid->bounds.centre() + Vec2{(style->flipped ? -own.x : own.x) * half.x / hull.half.x,
                                                        own.y * half.y / hull.half.y});
}

Box Parts::restBounds() const {
    if (form == Form::Line)
        return line.bounds();
    Box box = hull == Hull{} && form != Form::Hull
                  ? Box{}
                  : Box::around(centre, angle != 0 && form == Form::Hull ? turnedBox().extent() : hull.extent());
    for (const Segment& edge : edges())
        box = box.merged(edge.bounds());
    return box;
}

double Parts::reachFrom(Vec2 point) const {
    double farthest = 0;
    for (const Segment& edge : edges())
        farthest = std::max({farthest, lengthSquared(edge.a - point), lengthSquared(edge.b - point)});
    if (isTurnedBox()) {
        for (const Vec2 corner : turnedBox().cornersAbout(centre))
            farthest = std::max(farthest, lengthSquared(corner - point));
    } else if (form == Form::Hull || hull != Hull{}) {
        return std::max(std::sqrt(farthest), distance(centre, point) + hull.outerRadius());
    }
    return std::sqrt(farthest);
}

Wiring::Terms Parts::conditions() const {
    Wiring::Terms terms = wires().when;
    if (groupsWhen)
        terms.insert(terms.end(), groupsWhen->begin(), groupsWhen->end());
    return terms;
}

Motion::Envelope Parts::envelope() const {
    if (traits.turns)
        return motion.envelopeOf(restBounds(), reachFrom(motion.first->pivot));
    Motion::Envelope ofCentre = motion.envelopeOf({centre, centre}, distance(centre, motion.first->pivot));
    ofCentre.box = ofCentre.box.grown(hull.extent());
    ofCentre.radius += hull.outerRadius();
    return ofCentre;
}

void Parts::setMotion(Motion newMotion) {
    motion = std::move(newMotion);
    if (!motion.moves())
        return;
    traits.body = false;
    traits.solid = traits.solid && !traits.talks;
    bounds = envelope().box;
}

void Parts::join(const Parts& group) {
    traits.member = true;
    groupsWhen =
        group.wires().when.empty() ? group.groupsWhen : std::make_shared<const Wiring::Terms>(group.conditions());
    if (group.motion.moves() && velocity == Vec2{})
        setMotion(motion.within(group.motion));
}

Parts Parts::ofHull(Vec2 centre, const Hull& hull, Look look, Traits traits) {
    Parts parts;
    parts.centre = centre;
    parts.hull = hull;
    parts.look = look;
    parts.traits = traits;
    return parts;
}

Parts Parts::ofPolygon(Vec2 centre, std::vector<Segment> local, double angle, Traits traits) {
    const Rotation turn = Rotation::degrees(angle);
    for (Segment& edge : local)
        edge = {centre + turn(edge.a), centre + turn(edge.b)};
    Parts parts;
    parts.form = Form::Polygon;
    parts.centre = centre;
    parts.angle = angle;
    parts.traits = traits;
    parts.traits.turns = true;
    parts.outline = std::make_shared<const std::vector<Segment>>(std::move(local));
    return parts;
}

} // namespace kekkai
