#include "clearing.h"

#include "half_planes.h"
#include "overlap.h"

#include <functional>

namespace kekkai {

namespace {

constexpr int mostRounds = 96;

/// The displacements that satisfy a pressure.
HalfPlane demandOf(const Pressure& pressure, const Hull& hull, Vec2 at) {
    const Obstacle& obstacle = pressure.obstacle;
    const Separation apart = obstacle.separationOf(hull, at);
    if (obstacle.kind != Obstacle::Kind::Ledge)
        return HalfPlane{apart.normal, pressure.least - apart.gap};
    if (apart.gap > deepest)
        return HalfPlane{apart.normal, -apart.gap};
    return HalfPlane{obstacle.arrow, pressure.least - obstacle.sideOf(at)};
}

bool isSame(const Obstacle& a, const Obstacle& b) {
    return a.owner == b.owner && a.line == b.line;
}

/// A face that the mover has run into on its way out.
struct Face {
    const Obstacle* obstacle = nullptr;
    Vec2 normal;
};

std::optional<Stop> firstNewStop(const Sweep& sweep, std::span<const Obstacle> around,
                                 std::span<const Pressure> pressures) {
    std::optional<Stop> first;
    for (const Obstacle& obstacle : around) {
        const auto stop = stopBy(obstacle, sweep);
        if (!stop || (first && stop->deepTime >= first->deepTime))
            continue;
        // A mover whose centre is still behind a ledge may be pushed back out of it.
        if (stop->withinLedge && stop->deepTime == 0 && obstacle.sideOf(sweep.from) < 0)
            continue;
        if (std::ranges::none_of(pressures, [&](const Pressure& p) { return isSame(p.obstacle, obstacle); }))
            first = stop;
    }
    return first;
}

bool isClear(std::span<const Obstacle> obstacles, const Hull& hull, Vec2 at) {
    return std::ranges::none_of(obstacles, [&](const Obstacle& o) { return o.holds(hull, at); });
}

bool crossesAny(std::span<const Obstacle> obstacles, const Segment& way) {
    return std::ranges::any_of(obstacles, [&](const Obstacle& o) {
        return o.isLine() && distance(o.line, way.a) > gapError && overlaps(o.line, way);
    });
}

/// For contacts that oppose each other: tries rings of places ever farther out.
std::optional<Vec2> searchClear(std::span<const Obstacle> around, const Hull& hull, Vec2 at, double room,
                                const std::function<bool(Vec2)>& mayGoTo) {
    constexpr int rings = 32;
    constexpr int spokes = 24;
    for (int ring = 1; ring <= rings; ++ring) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Vec2 place = at + Rotation::degrees(360.0 * spoke / spokes)({room * ring / rings, 0});
            if (isClear(around, hull, place) && !crossesAny(around, {at, place}) && mayGoTo(place))
                return place;
        }
    }
    return std::nullopt;
}

} // namespace

Clearing moveClear(const Hull& hull, Vec2 from, std::span<const Pressure> pressures, std::span<const Obstacle> around,
                   Vec2 wish, double room) {
    Clearing clearing;
    std::vector<Face> faces;
    std::vector<HalfPlane> planes;
    Vec2 at = from;
    double stride = hull.innerRadius();
    for (int round = 0; round < mostRounds; ++round) {
        planes.clear();
        bool satisfied = true;
        for (const Pressure& pressure : pressures) {
            planes.push_back(demandOf(pressure, hull, at));
            satisfied = satisfied && planes.back().least <= gapError;
        }
        if (satisfied && wish == Vec2{}) {
            clearing.outcome = Clearing::Outcome::Clear;
            break;
        }
        for (const Face& face : faces)
            planes.push_back({face.normal, 0});
        const auto needed = nearestWithin(planes, wish);
        if (!needed)
            break;

        // Round shapes make the half-planes exaggerate, so go a stride at a time and look again.
        const double size = length(*needed);
        const Vec2 move = size > stride ? *needed * (stride / size) : *needed;
        const auto stop = firstNewStop(Sweep(hull, at, move), around, pressures);
        at += stop ? move * stop->time : move;
        if (distance(at, from) > room)
            return {Clearing::Outcome::NeedsMoreRoom, {}};
        clearing.path.push_back(at);
        if (stop) {
            faces.push_back({stop->obstacle, stop->normal});
            wish = wish * (1 - stop->time);
            continue;
        }
        wish = {};
        stride *= 1.5;
        std::erase_if(faces, [&](const Face& face) { return face.obstacle->separationOf(hull, at).gap > deepest; });
    }
    return clearing;
}

Vec2 placeClear(const TerrainView& terrain, const Hull& hull, Vec2 at, double time, Hopping hopping) {
    thread_local std::vector<Obstacle> around;
    around.clear();
    terrain.gather(at, hull.outerRadius(), time, around);
    std::vector<Pressure> pressures;
    double depth = 0;
    for (Obstacle obstacle : around) {
        if (!obstacle.holds(hull, at))
            continue;
        if (obstacle.kind == Obstacle::Kind::Ledge)
            obstacle.kind = Obstacle::Kind::Wall;
        pressures.push_back({obstacle, 0});
        depth = std::max(depth, -obstacle.separationOf(hull, at).gap);
    }
    if (pressures.empty())
        return at;

    const double room = 2 * depth + 6 * hull.outerRadius();
    around.clear();
    terrain.gather(at, hull.outerRadius() + room + lookAhead, time, around);
    const Clearing clearing = moveClear(hull, at, pressures, around, {}, room);
    if (clearing.outcome == Clearing::Outcome::Clear)
        return clearing.path.back();
    const auto mayGoTo = [&](Vec2 place) {
        return hopping == Hopping::Allowed || !firstNewStop(Sweep(hull, at, place - at), around, pressures);
    };
    return searchClear(around, hull, at, room, mayGoTo).value_or(at);
}

} // namespace kekkai
