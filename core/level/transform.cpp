#include "transform.h"

namespace kekkai {

namespace {

double withinOneTurn(double degrees) {
    return tidy(degrees - 360 * std::floor(degrees / 360));
}

void reshape(Actor& actor, const Transform& how) {
    const Vec2 stretch = absolute(how.scale);
    const bool mirrored = how.scale.x * how.scale.y < 0;
    const double angle = actor.has(Role::Angle) ? actor.get<double>(Role::Angle) : 0;
    double newAngle = angle + how.degrees;
    if (actor.has(Role::Points) && how.scale != Vec2{1, 1}) {
        const Rotation turn = Rotation::degrees(angle);
        auto points = actor.get<Points>(Role::Points);
        for (Vec2& point : points) {
            const Vec2 turned = turn(point);
            point = tidy(turn.inverse()({turned.x * how.scale.x, turned.y * how.scale.y}));
        }
        actor.set(Role::Points, points);
    } else {
        // A figure with a tip straight up is its own mirror image, but for its angle.
        newAngle = (how.scale.y < 0 ? 180 : 0) + (mirrored ? -angle : angle) + how.degrees;
    }
    if (actor.has(Role::Angle) && newAngle != angle)
        actor.set(Role::Angle, withinOneTurn(newAngle));
    if (actor.has(Role::Radius) && stretch != Vec2{1, 1}) {
        const double factor = stretch.x == 1 || stretch.y == 1 ? stretch.x * stretch.y : std::min(stretch.x, stretch.y);
        actor.set(Role::Radius, std::max(radiusRange.least, tidy(actor.get<double>(Role::Radius) * factor)));
    }
    if (actor.has(Role::Size)) {
        const Vec2 size = actor.pair(Role::Size);
        const Vec2 scaled{std::max(sideRange.least, tidy(size.x * stretch.x)),
                          std::max(sideRange.least, tidy(size.y * stretch.y))};
        const bool onItsSide = std::abs(Rotation::degrees(how.degrees).sin) > std::sqrt(0.5);
        actor.setPair(Role::Size, onItsSide ? Vec2{scaled.y, scaled.x} : scaled);
    }
    if (actor.has(Role::Travel))
        actor.setPair(Role::Travel, tidy(how.direction(actor.pair(Role::Travel))));
    if (actor.has(Role::Velocity)) {
        const Transform unscaled{
            {}, {}, {std::copysign(1.0, how.scale.x), std::copysign(1.0, how.scale.y)}, how.degrees};
        actor.setPair(Role::Velocity, tidy(unscaled.direction(actor.pair(Role::Velocity))));
    }
    if (mirrored && actor.has(Role::Spin))
        actor.set(Role::Spin, -actor.get<double>(Role::Spin));
    if (mirrored && actor.has(Role::OneWay) && actor.get<bool>(Role::OneWay))
        reverse(actor);
}

} // namespace

double tidy(double value) {
    const double rounded = static_cast<double>(std::llrint(value * 1e4)) / 1e4;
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
    const Vec2 position = how(actor.position());
    actor.x = position.x;
    actor.y = position.y;
    if (actor.has(Role::End))
        actor.setPair(Role::End, how(actor.pair(Role::End)));
    if (how.degrees != 0 || how.scale != Vec2{1, 1})
        reshape(actor, how);
}

void reverse(Actor& actor) {
    std::vector<Vec2> nodes = nodesOf(actor);
    std::reverse(nodes.begin(), nodes.end());
    setNodes(actor, nodes);
}

std::vector<Vec2> nodesOf(const Actor& actor) {
    if (actor.has(Role::End))
        return {actor.position(), actor.pair(Role::End)};
    std::vector<Vec2> nodes;
    if (!actor.has(Role::Points))
        return nodes;
    const Rotation turn = Rotation::degrees(actor.get<double>(Role::Angle));
    const auto points = actor.get<Points>(Role::Points);
    for (const Vec2 point : points)
        nodes.push_back(tidy(actor.position() + turn(point)));
    return nodes;
}

std::vector<Vec2> anchorsOf(const Actor& actor) {
    if (hasNodes(actor))
        return nodesOf(actor);
    if (!actor.has(Role::Size))
        return {actor.position()};
    const auto corners = Box::around(actor.position(), actor.pair(Role::Size) / 2).corners();
    return {corners.begin(), corners.end()};
}

void setNodes(Actor& actor, std::span<const Vec2> nodes) {
    if (actor.has(Role::End)) {
        actor.setPair(Role::Position, nodes.front());
        actor.setPair(Role::End, nodes.back());
    } else if (actor.has(Role::Points)) {
        const Rotation back = Rotation::degrees(actor.get<double>(Role::Angle)).inverse();
        const auto oldPoints = actor.get<Points>(Role::Points);
        const std::vector<Vec2> oldNodes = nodesOf(actor);
        Points points;
        for (int i = 0; i < std::ssize(nodes); ++i)
            points.push_back(i < oldPoints.size() && nodes[i] == oldNodes[i] ? oldPoints[i]
                                                                             : tidy(back(nodes[i] - actor.position())));
        actor.set(Role::Points, points);
    }
}

} // namespace kekkai
