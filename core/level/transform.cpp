#include "transform.h"

namespace kekkai {

namespace {

double withinOneTurn(double degrees) {
    return tidy(degrees - 360 * std::floor(degrees / 360));
}

void reshape(Actor& actor, const Transform& how) {
    const Vec2 stretch = absolute(how.scale);
    const bool mirrored = how.scale.x * how.scale.y < 0;
    const double angle = actor.get(Role::Angle);
    double newAngle = angle + how.degrees;
    if (actor.has(Role::Points) && how.scale != Vec2{1, 1}) {
        const Rotation turn = Rotation::degrees(angle);
        auto points = actor.get(Role::Points);
        for (Vec2& point : points) {
            const Vec2 turned = turn(point);
            point = tidy(turn.inverse()({turned.x * how.scale.x, turned.y * how.scale.y}));
        }
        actor.set(Role::Points, points);
    } else {
        // A figure with a tip straight up is its own mirror image, but for its angle.
        newAngle = (how.scale.y < 0 ? 180 : 0) + (mirrored ? -angle : angle) + how.degrees;
    }
    if (newAngle != angle)
        actor.set(Role::Angle, withinOneTurn(newAngle));
    if (actor.has(Role::Radius) && stretch != Vec2{1, 1}) {
        const double factor = stretch.x == 1 || stretch.y == 1 ? stretch.x * stretch.y : std::min(stretch.x, stretch.y);
        actor.set(Role::Radius, std::max(radiusRange.least, tidy(actor.get(Role::Radius) * factor)));
    }
    if (actor.has(Role::Size)) {
        const Vec2 size = actor.get(Role::Size);
        const Vec2 scaled{std::max(sideRange.least, tidy(size.x * stretch.x)),
                          std::max(sideRange.least, tidy(size.y * stretch.y))};
        const bool onItsSide = std::abs(Rotation::degrees(how.degrees).sin) > std::sqrt(0.5);
        actor.set(Role::Size, onItsSide ? Vec2{scaled.y, scaled.x} : scaled);
    }
    actor.set(Role::Travel, tidy(how.direction(actor.get(Role::Travel))));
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
    std::reverse(nodes.begin(), nodes.end());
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
    const auto corners = Box::around(actor.position, actor.get(Role::Size) / 2).corners();
    return {corners.begin(), corners.end()};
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
