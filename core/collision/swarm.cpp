#include "swarm.h"

#include "push.h"

#include <utility>

namespace kekkai {

namespace {

/// A body that meets more than this in one tick stops there for the rest of it.
constexpr int mostBounces = 32;

} // namespace

void Swarm::add(const Body& body) {
    m_bodies.push_back(body);
    m_neighbours.forget();
}

void Swarm::burst(int place, Vec2 where) {
    if (!m_bodies[place].gone)
        m_bursts.push_back(where);
    dismiss(place);
}

void Swarm::dismiss(int place) {
    m_anyGone = m_bodies[place].gone = true;
}

void Swarm::removeGone() {
    if (!std::exchange(m_anyGone, false))
        return;
    std::erase_if(m_bodies, [](const Body& body) { return body.gone; });
    m_bursts.clear();
    m_turns.clear();
    m_neighbours.forget();
}

void Swarm::replace(std::vector<Body> bodies) {
    *this = {};
    m_bodies = std::move(bodies);
}

void Swarm::pushByWalls(const Terrain& terrain, double time) {
    m_turns.clear();
    if (m_bodies.empty())
        return;
    if (m_neighbours.isForgotten() || m_strayed)
        m_neighbours.rebuild(terrain, m_bodies);
    m_strayed = false;
    thread_local Trace trace;
    for (int place = 0; place < std::ssize(m_bodies); ++place) {
        Body& body = m_bodies[place];
        body.before = body.at;
        const auto walls = m_neighbours.moving(place);
        if (std::none_of(walls.begin(), walls.end(),
                         [&](int wall) { return mayPush(terrain.moving()[wall], body.at, body.outerRadius, time); }))
            continue;
        trace.restart(body.at, time);
        const Pushed pushed = push(terrain, {body.hull, body.at, body.isStray()}, time, trace);
        if (pushed.at != body.at)
            for (const Trace::Point& point : trace.path)
                m_turns.push_back({place, point.at});
        body.at = pushed.at;
        if (pushed.crushed)
            burst(place, body.at);
        m_strayed = m_strayed || !m_neighbours.covers(place, body);
    }
}

void Swarm::fly(const Terrain& terrain, double time, const std::optional<Obstacle>& player) {
    if (m_bodies.empty())
        return;
    if (m_neighbours.isForgotten() || m_strayed)
        m_neighbours.rebuild(terrain, m_bodies);
    bool strayed = false;
    const auto pushedTurns = std::ssize(m_turns);
    const Box playerBox = player ? Box::around(player->line.a, player->hull.extent()) : Box{};
    thread_local std::vector<Obstacle> scratch;
    std::vector<Obstacle>& obstacles = scratch;
    for (int place = 0; place < std::ssize(m_bodies); ++place) {
        Body& body = m_bodies[place];
        if (body.gone)
            continue;
        const double reach = body.outerRadius + Neighbours::stepReach(body);
        const Box range = Box::around(body.at, reach);
        obstacles.clear();
        for (const int i : m_neighbours.fixed(place))
            if (terrain.fixed()[i].footprint().meets(range))
                obstacles.push_back(terrain.fixed()[i]);
        for (const int wall : m_neighbours.moving(place))
            terrain.gatherMoving(wall, body.at, reach, time, obstacles);
        for (const int i : m_neighbours.bodies(place)) {
            const Body& other = m_bodies[i];
            const double apart = reach + other.outerRadius;
            if (lengthSquared(other.at - body.at) < apart * apart && !other.gone)
                obstacles.push_back(Obstacle::mover(other.at, other.hull, i));
        }
        if (playerBox.meets(range))
            obstacles.push_back(*player);

        if (obstacles.empty())
            body.at += body.velocity;
        else
            bounce(place, obstacles);
        strayed |= !m_neighbours.covers(place, body);
    }
    m_strayed = strayed;
    if (pushedTurns > 0)
        std::inplace_merge(m_turns.begin(), m_turns.begin() + pushedTurns, m_turns.end(),
                           [](const Turn& a, const Turn& b) { return a.body < b.body; });
}

void Swarm::bounce(int place, std::span<const Obstacle> obstacles) {
    Body& body = m_bodies[place];
    Vec2 step = withCarry(obstacles, body.hull, body.at, body.velocity, body.speed);
    for (int bounces = 0; bounces < mostBounces; ++bounces) {
        const auto stop = firstStop(obstacles, Sweep(body.hull, body.at, step));
        if (!stop) {
            body.at += step;
            return;
        }
        body.at += step * stop->time;
        step = step * (1 - stop->time);
        const Obstacle& met = *stop->obstacle;
        m_turns.push_back({place, body.at, met.owner == Obstacle::player});
        if (stop->withinLedge) {
            step = step - stop->normal * dot(step, stop->normal);
            continue;
        }
        step = reflected(step, stop->normal);
        if (dot(body.velocity, stop->normal) < 0)
            body.velocity = reflected(body.velocity, stop->normal);
        if (met.kind == Obstacle::Kind::Mover && met.owner >= 0) {
            Vec2& other = m_bodies[met.owner].velocity;
            if (dot(other, stop->normal) > 0)
                other = reflected(other, stop->normal);
        }
    }
}

} // namespace kekkai
