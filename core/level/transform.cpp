#include "transform.h"

namespace kekkai {

namespace {

double withinOneTurn(double degrees) {
    return tidy(degrees - 360 * std::floor(degrees / 360));
}

/// Where a side that pointed to `degrees` points afterwards. Stretching does not count.
double headingAfter(double degrees, const Transform& how) {
    const bool mirrored = how.scale.x * how.scale.y < 0;
    return (how.scale.x < 0 ? 180 : 0) + (mirrored ? -degrees : degrees) + how.degrees;
}

/// The same for a figure with a tip straight up, which is its own mirror image but for its angle.
double uprightAfter(double degrees, const Transform& how) {
    const bool mirrored = how.scale.x * how.scale.y < 0;
    return (how.scale.y < 0 ? 180 : 0) + (mirrored ? -degrees : degrees) + how.degrees;
}

/// Gives the new angle. Only a polygon that faces its way has a front, which a mirror must keep in front.
double reshapePoints(Actor& actor, const Transform& how) {
    const double angle = actor.get(Role::Angle);
    const double newAngle = actor.get(Role::Faces) ? headingAfter(angle, how) : angle + how.degrees;
    if (how.scale == Vec2{1, 1})
        return newAngle;
    const Rotation turn = Rotation::degrees(angle);
    const Rotation back = Rotation::degrees(actor.get(Role::Faces) ? newAngle - how.degrees : angle).inverse();
    auto points = actor.get(Role::Points);
    for (Vec2& point : points) {
        const Vec2 turned = turn(point);
        point = tidy(back({turned.x * how.scale.x, turned.y * how.scale.y}));
    }
    actor.set(Role::Points, points);
    return newAngle;
}

/// Gives the new angle. A box that can stay upright swaps its sides instead, and one that must goes by the nearest.
double reshapeBox(Actor& actor, const Transform& how) {
    const double angle = actor.get(Role::Angle);
    const auto scaled = [&](Vec2 side) {
        const Vec2 axis = Rotation::degrees(angle)(side);
        const bool even = std::abs(how.scale.x) == std::abs(how.scale.y);
        const double factor = even ? std::abs(how.scale.x) : length({axis.x * how.scale.x, axis.y * how.scale.y});
        return std::max(sideRange.least, tidy(dot(actor.get(Role::Size), side) * factor));
    };
    const Vec2 size{scaled({1, 0}), scaled({0, 1})};
    if (actor.has(Role::Flipped)) {
        actor.set(Role::Size, size);
        return uprightAfter(angle, how);
    }
    const double newAngle = tidy(headingAfter(angle, how));
    const bool canTurn = actor.has(Role::Angle) && actor.get(Role::Velocity) == Vec2{};
    const bool upright = !canTurn || (std::fmod(newAngle, 90) == 0 && !actor.get(Role::Faces));
    const bool onItsSide = upright && std::abs(Rotation::degrees(newAngle).sin) > std::sqrt(0.5);
    actor.set(Role::Size, onItsSide ? Vec2{size.y, size.x} : size);
    return upright ? 0 : newAngle;
}

void reshapePath(Actor& actor, const Transform& how) {
    actor.set(Role::Travel, tidy(how.direction(actor.get(Role::Travel))));
    auto via = actor.get(Role::Via);
    for (Vec2& stop : via)
        stop = tidy(how.direction(stop));
    actor.set(Role::Via, via);
}

void reshape(Actor& actor, const Transform& how) {
    const Vec2 stretch = absolute(how.scale);
    const bool mirrored = how.scale.x * how.scale.y < 0;
    const double angle = actor.get(Role::Angle);
    double newAngle = uprightAfter(angle, how);
    if (actor.has(Role::Points))
        newAngle = reshapePoints(actor, how);
    else if (actor.has(Role::Size))
        newAngle = reshapeBox(actor, how);
    if (newAngle != angle)
        actor.set(Role::Angle, withinOneTurn(newAngle));
    if (actor.isGroup() || actor.get(Role::Faces))
        actor.set(Role::Front, withinOneTurn(headingAfter(actor.get(Role::Front), how)));
    actor.set(Role::Flipped, actor.get(Role::Flipped) != mirrored);
    if (stretch != Vec2{1, 1}) {
        const double factor = stretch.x == 1 || stretch.y == 1 ? stretch.x * stretch.y : std::min(stretch.x, stretch.y);
        actor.set(Role::Radius, std::max(radiusRange.least, tidy(actor.get(Role::Radius) * factor)));
        actor.set(Role::TypeSize, std::max(1.0, tidy(actor.get(Role::TypeSize) * factor)));
    }
    if (actor.hasNotes())
        reshapePath(actor, how);
    const Transform unscaled{{}, {}, {std::copysign(1.0, how.scale.x), std::copysign(1.0, how.scale.y)}, how.degrees};
    actor.set(Role::Velocity, tidy(unscaled.direction(actor.get(Role::Velocity))));
    if (mirrored)
        actor.set(Role::Spin, -actor.get(Role::Spin));
    if (mirrored && actor.get(Role::OneWay))
        reverse(actor);
}

} // namespace

double tidy(double value) {
    // Four decimals, which is finer than anything that is drawn or typed.
    constexpr double steps = 1e4;
    const double rounded = static_cast<double>(std::llrint(value * steps)) / steps;
    return std::abs(rounded - value) < negligible ? rounded : value;
}

Vec2 Transform::direction(Vec2 vector) const {
    const Vec2 scaled{vector.x * scale.x, vector.y * scale.y};
    return degrees == 0 ? scaled : Rotation::degrees(degrees)(scaled);
}

Vec2 Transform::operator()(Vec2 point) const {
    return point == pivot ? destination : tidy(destination + direction(point - pivot));
}

void transform(Actor& actor, const Transform& how) {
    actor.position = how(actor.position);
    actor.set(Role::End, how(actor.get(Role::End)));
    if (how.degrees != 0 || how.scale != Vec2{1, 1})
        reshape(actor, how);
}

void transform(Actor& actor, const Transform& how, const Box& area) {
    transform(actor, how);
    if (actor.has(Role::Destination) && area.contains(actor.get(Role::Destination)))
        actor.set(Role::Destination, how(actor.get(Role::Destination)));
}

void reverse(Actor& actor) {
    std::vector<Vec2> nodes = nodesOf(actor);
    std::ranges::reverse(nodes);
    setNodes(actor, nodes);
}

std::vector<Vec2> nodesOf(const Actor& actor) {
    if (actor.has(Role::End))
        return {actor.position, actor.get(Role::End)};
    std::vector<Vec2> nodes;

    const Rotation turn = Rotation::degrees(actor.get(Role::Angle));
    const auto points = actor.get(Role::Points);
    for (const Vec2 point : points)
        nodes.push_back(tidy(actor.position + turn(point)));
    return nodes;
}

std::vector<Vec2> anchorsOf(const Actor& actor) {
    if (hasNodes(actor))
        return nodesOf(actor);
    if (!actor.has(Role::Size))
        return {actor.position};
    const auto corners =
        TurnedBox{actor.get(Role::Size) / 2, Rotation::degrees(actor.get(Role::Angle))}.cornersAbout(actor.position);
    return {corners.begin(), corners.end()};
}

Vec2 pathOriginOf(const Actor& actor) {
    return actor.has(Role::End) ? actor.parts().pathOrigin(actor.get(Role::Faces)) : actor.position;
}

std::vector<Vec2> stopsOf(const Actor& actor) {
    std::vector<Vec2> stops;
    if (actor.notes().travels())
        for (const Vec2 origin = pathOriginOf(actor);
             const Vec2 offset : actor.notes().via + Points{actor.notes().travel})
            stops.push_back(tidy(origin + offset));
    return stops;
}

void setStops(Actor& actor, std::span<const Vec2> stops) {
    const Points oldOffsets = actor.notes().via + Points{actor.notes().travel};
    const std::vector<Vec2> oldStops = stopsOf(actor);
    const Vec2 origin = pathOriginOf(actor);
    Points offsets;
    for (int i = 0; i < std::ssize(stops); ++i)
        offsets << (i < std::ssize(oldStops) && stops[i] == oldStops[i] ? oldOffsets[i] : tidy(stops[i] - origin));
    actor.set(Role::Travel, offsets.empty() ? Vec2{} : offsets.takeLast());
    actor.set(Role::Via, offsets);
}

void setNodes(Actor& actor, std::span<const Vec2> nodes) {
    if (actor.has(Role::End)) {
        actor.set(Role::Position, nodes.front());
        actor.set(Role::End, nodes.back());
    } else if (actor.has(Role::Points)) {
        const Rotation back = Rotation::degrees(actor.get(Role::Angle)).inverse();
        const auto oldPoints = actor.get(Role::Points);
        const std::vector<Vec2> oldNodes = nodesOf(actor);
        Points points;
        for (int i = 0; i < std::ssize(nodes); ++i)
            points.push_back(i < oldPoints.size() && nodes[i] == oldNodes[i] ? oldPoints[i]
                                                                             : tidy(back(nodes[i] - actor.position)));
        actor.set(Role::Points, points);
    }
}

Actor polygonThrough(Actor prototype, std::span<const Vec2> points, bool closed) {
    Box bounds;
    for (const Vec2 point : points)
        bounds = bounds.merged(point);
    prototype.set(Role::Position, {std::round(bounds.centre().x), std::round(bounds.centre().y)});
    prototype.set(Role::Closed, closed);
    setNodes(prototype, points);
    return prototype;
}

} // namespace kekkai
