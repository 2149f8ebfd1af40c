#include "obstacle.h"

#include "half_planes.h"

namespace kekkai {

namespace {

std::optional<Stop> stopByLedge(const Obstacle& ledge, const Sweep& sweep) {
    if (dot(sweep.step, ledge.arrow) > -negligible)
        return std::nullopt;
    if (ledge.holds(sweep.hull, sweep.from))
        return Stop{{0, 0, ledge.arrow}, &ledge, true};
    const auto hit = ledge.hitBy(sweep);
    if (!hit)
        return std::nullopt;
    // It is met end-on only where both the face and the step are more along the ledge than across it.
    constexpr double cosineOfFront = 0.7;
    if (std::max(dot(hit->normal, ledge.arrow), -dot(unit(sweep.step), ledge.arrow)) > cosineOfFront)
        return Stop{*hit, &ledge, false};
    return Stop{{hit->time, hit->deepTime, ledge.arrow}, &ledge, true};
}

} // namespace

std::optional<Stop> stopBy(const Obstacle& obstacle, const Sweep& sweep) {
    if (obstacle.kind == Obstacle::Kind::Ledge)
        return stopByLedge(obstacle, sweep);
    const auto hit = obstacle.hitBy(sweep);
    if (!hit)
        return std::nullopt;
    if (obstacle.kind == Obstacle::Kind::Mover && hit->deepTime == 0 &&
        obstacle.separationOf(sweep.hull, sweep.from).gap < -deepest)
        return std::nullopt;
    return Stop{*hit, &obstacle, false};
}

std::optional<Stop> firstStop(std::span<const Obstacle> obstacles, const Sweep& sweep) {
    std::optional<Stop> first;
    for (const Obstacle& obstacle : obstacles)
        if (const auto stop = stopBy(obstacle, sweep); stop && (!first || stop->deepTime < first->deepTime))
            first = stop;
    return first;
}

Vec2 withCarry(std::span<const Obstacle> obstacles, const Hull& hull, Vec2 centre, Vec2 step, double speed) {
    std::vector<HalfPlane> onward;
    Vec2 arrows;
    for (const Obstacle& obstacle : obstacles) {
        if (obstacle.kind != Obstacle::Kind::Ledge || !obstacle.holds(hull, centre))
            continue;
        onward.push_back({obstacle.arrow, 0});
        arrows += obstacle.arrow;
    }
    if (onward.empty())
        return step;
    const Vec2 carry = lengthSquared(arrows) > safetyMargin * safetyMargin ? unit(arrows) * speed : Vec2{};
    return nearestWithin(onward, step).value_or(Vec2{}) + carry;
}

} // namespace kekkai
