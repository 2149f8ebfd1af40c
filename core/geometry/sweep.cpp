#include "sweep.h"

namespace kekkai {

namespace {

/// The times during which a moving point is inside every slab given so far.
struct Passage {
    double enter = -infinity;
    double leave = infinity;
    Vec2 normal;

    void clip(Vec2 axis, double offset, double speed, double half) {
        if (speed == 0) {
            if (std::abs(offset) >= half)
                leave = -infinity;
            return;
        }
        const double face = speed > 0 ? -half : half;
        if (const double time = (face - offset) / speed; time > enter) {
            enter = time;
            normal = speed > 0 ? -axis : axis;
        }
        leave = std::min(leave, (-face - offset) / speed);
    }
    void clipToBox(Vec2 offset, Vec2 step, Vec2 half) {
        clip({1, 0}, offset.x, step.x, half.x - skin);
        clip({0, 1}, offset.y, step.y, half.y - skin);
    }
    bool lies() const { return enter < leave && leave > 0; }
};

} // namespace

std::optional<Hit> Sweep::against(const Segment& line, Vec2 arrow) const {
    return hull.radius > 0 ? discAgainst(line, arrow) : boxAgainst(line, arrow);
}

std::optional<Hit> Sweep::against(const Hull& other, Vec2 centre) const {
    const Hull sum = hull + other;
    const Vec2 offset = from - centre;
    if (sum.half == Vec2{})
        return againstCircle(offset, sum.radius - skin);
    Passage passage;
    passage.clipToBox(offset, step, sum.extent());
    if (!passage.lies())
        return std::nullopt;
    const Vec2 entry = offset + step * std::max(passage.enter, 0.0);
    if (sum.radius > 0 && std::abs(entry.x) > sum.half.x && std::abs(entry.y) > sum.half.y)
        return againstCircle(offset - Box::around({}, sum.half).nearest(entry), sum.radius - skin);
    return passage.enter < 0 ? fromInside(separation(offset, sum)) : piercing(passage.enter, passage.normal);
}

std::optional<Hit> Sweep::against(const TurnedBox& box, Vec2 centre) const {
    const Vec2 offset = from - centre;
    if (hull.radius > 0) {
        const Rotation back = box.turn.inverse();
        auto hit = Sweep(hull, back(offset), back(step)).against(Hull::box(box.half), {});
        if (hit)
            hit->normal = box.turn(hit->normal);
        return hit;
    }
    Passage passage;
    for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}}) {
        const Vec2 axis = box.turn(side);
        passage.clip(axis, dot(offset, axis), dot(step, axis), dot(box.half, side) + hull.extentAlong(axis) - skin);
    }
    passage.clipToBox(offset, step, hull.half + box.extent());
    if (!passage.lies())
        return std::nullopt;
    return passage.enter < 0 ? fromInside(separation(hull, offset, box)) : piercing(passage.enter, passage.normal);
}

std::optional<Hit> Sweep::boxAgainst(const Segment& line, Vec2 arrow) const {
    const double side = dot(from - line.a, arrow);
    const double speed = dot(step, arrow);
    const double extent = hull.extentAlong(arrow);
    Passage passage;
    passage.clip(arrow, side, speed, extent - skin);
    passage.clipToBox(from - line.middle(), step, hull.half + absolute(line.delta()) / 2);
    if (!passage.lies())
        return std::nullopt;
    // Where the box is all but level with the wall's face, that face counts and the wall's end does not. Otherwise
    // the end of each wall would catch a box that slides over a joint.
    const double time = std::max(passage.enter, 0.0);
    const double sideThen = side + speed * time;
    if (extent - std::abs(sideThen) <= 2 * skin) {
        const Vec2 face = sideThen < 0 ? -arrow : arrow;
        return piercing(time, face);
    }
    return passage.enter < 0 ? fromInside(separation(hull, from, line, arrow)) : piercing(time, passage.normal);
}

std::optional<Hit> Sweep::discAgainst(const Segment& line, Vec2 arrow) const {
    const double radius = hull.radius - skin;
    const double side = dot(from - line.a, arrow);
    const Vec2 face = side < 0 ? -arrow : arrow;
    const double gap = std::abs(side) - radius;
    const double closing = -dot(step, face);
    if (gap > 0 && closing <= 0)
        return std::nullopt;
    const double time = gap > 0 ? gap / closing : 0;
    const double along = dot(from + step * time - line.a, line.delta());
    if (along <= 0)
        return againstCircle(from - line.a, radius);
    if (along >= lengthSquared(line.delta()))
        return againstCircle(from - line.b, radius);
    return piercing(time, face);
}

std::optional<Hit> Sweep::againstCircle(Vec2 offset, double radius) const {
    const double closing = -dot(offset, step);
    if (closing <= 0)
        return std::nullopt;
    const double outside = lengthSquared(offset) - radius * radius;
    if (outside <= 0)
        return piercing(0, unit(offset));
    const double discriminant = closing * closing - lengthSquared(step) * outside;
    if (discriminant <= 0)
        return std::nullopt;
    const double time = outside / (closing + std::sqrt(discriminant));
    return piercing(time, unit(offset + step * time));
}

std::optional<Hit> Sweep::fromInside(const Separation& apart) const {
    return piercing(0, apart.normal);
}

std::optional<Hit> Sweep::piercing(double deepTime, Vec2 normal) const {
    const double closing = -dot(step, normal);
    if (closing <= negligible)
        return std::nullopt;
    const double time = deepTime - skin / closing;
    if (time * closing >= closing - negligible)
        return std::nullopt;
    if (deepTime > 1 && lengthSquared(step * (deepTime - 1)) > lookAhead * lookAhead)
        return std::nullopt;
    return Hit{std::max(time, 0.0), deepTime, normal};
}

} // namespace kekkai
