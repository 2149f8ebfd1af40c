#include "body_set.h"

#include "push.h"
#include "sorting.h"

#include <utility>

namespace kekkai {

namespace {

/// A body that meets more than this in one tick stops there for the rest of it.
constexpr int mostBounces = 32;
/// Once a tick's pushes have taken this many steps more than ordinary ones would, the other bodies may ride.
constexpr int mostExtraSteps = 4096;

} // namespace

void BodySet::add(const Body& body) {
    m_bodies.push_back(body);
    m_neighbours.forget();
}

void BodySet::burst(int place, Vec2 where) {
    if (!m_bodies[place].gone)
        m_bursts.push_back(where);
    dismiss(place);
}

void BodySet::dismiss(int place) {
    m_anyGone = m_bodies[place].gone = true;
}

void BodySet::removeGone() {
    if (!std::exchange(m_anyGone, false))
        return;
    std::erase_if(m_bodies, [](const Body& body) { return body.gone; });
    m_bursts.clear();
    m_turns.clear();
    m_neighbours.forget();
}

void BodySet::replace(std::vector<Body> bodies) {
    *this = {};
    m_bodies = std::move(bodies);
}

void BodySet::pushByWalls(const TerrainView& terrain, double time) {
    m_turns.clear();
    if (m_bodies.empty())
        return;
    if (m_neighbours.isForgotten() || m_strayed)
        m_neighbours.rebuild(terrain, m_bodies);
    m_strayed = false;
    thread_local Trace trace;
    int extraSteps = 0;
    for (int place = 0; place < std::ssize(m_bodies); ++place) {
        Body& body = m_bodies[place];
        body.before = body.at;
        if (m_neighbours.isCoasting(place) || body.gone)
            continue;
        const auto walls = m_neighbours.moving(place);
        if (std::ranges::none_of(walls, [&](int wall) {
                return mayPush(terrain.moving()[wall], body.at, body.outerRadius, terrain.momentAt(time));
            }))
            continue;
        trace.restart(body.at, time);
        const Pushed pushed =
            push(terrain, {body.hull, body.at, body.isSpawned(), extraSteps > mostExtraSteps}, time, trace);
        extraSteps += std::max(0, pushed.steps - ordinarySteps);
        if (std::exchange(body.at, pushed.at) != pushed.at) {
            m_neighbours.disturb(terrain, m_bodies, place);
            for (const Trace::Point& point : trace.path)
                m_turns.push_back({place, point.at});
        }

        if (pushed.crushed)
            burst(place, body.at);
        m_strayed = m_strayed || !m_neighbours.covers(place, body);
    }
}

void BodySet::fly(const TerrainView& terrain, double time, const std::optional<Obstacle>& player) {
    if (m_bodies.empty())
        return;
    if (m_neighbours.isForgotten() || m_strayed)
        m_neighbours.rebuild(terrain, m_bodies);
    bool strayed = false;
    const auto pushedTurns = std::ssize(m_turns);
    m_mayHaveMetPlayer = pushedTurns > 0;
    const Vec2 playerAt = player ? player->line.a : Vec2{infinity, infinity};
    const double playerReach = player ? player->hull.outerRadius() + lookAhead : 0;
    thread_local std::vector<Obstacle> scratch;
    std::vector<Obstacle>& obstacles = scratch;
    for (int place = 0; place < std::ssize(m_bodies); ++place) {
        Body& body = m_bodies[place];
        if (body.gone)
            continue;
        const bool nearPlayer = body.isNear(playerAt, playerReach + 2 * body.speed);
        bool unhindered = m_neighbours.isCoasting(place) && !nearPlayer;
        if (unhindered) {
            m_neighbours.coast(place);
        } else {
            obstacles.clear();
            unhindered = m_neighbours.gather(terrain, m_bodies, place, time, obstacles) && !nearPlayer;
            if (nearPlayer)
                obstacles.push_back(*player);
            m_mayHaveMetPlayer |= nearPlayer;
        }
        if (unhindered || obstacles.empty())
            body.at += body.velocity;
        else
            bounce(terrain, place, obstacles);
        strayed |= !m_neighbours.covers(place, body);
    }
    m_strayed = strayed;
    if (pushedTurns > 0)
        sortStably(m_turns, [](const Turn& a, const Turn& b) { return a.body < b.body; });
}

void BodySet::bounce(const TerrainView& terrain, int place, std::span<const Obstacle> obstacles) {
    Body& body = m_bodies[place];
    Vec2 step = withCarry(obstacles, body.hull, body.at, body.velocity, body.speed);
    for (int bounces = 0; bounces < mostBounces; ++bounces) {
        const auto stop = firstStop(obstacles, Sweep(body.hull, body.at, step));
        if (!stop) {
            body.at += step;
            if (bounces == 0 && step == body.velocity)
                return;
            break;
        }
        body.at += step * stop->time;
        step = step * (1 - stop->time);
        const Obstacle& met = *stop->obstacle;
        m_turns.push_back({place, body.at, met.owner == Owner::player()});
        if (stop->withinLedge) {
            step = step - stop->normal * dot(step, stop->normal);
            continue;
        }
        step = reflected(step, stop->normal);
        if (dot(body.velocity, stop->normal) < 0)
            body.velocity = reflected(body.velocity, stop->normal);
        if (const auto struck = met.owner.body()) {
            Vec2& other = m_bodies[*struck].velocity;
            if (dot(other, stop->normal) > 0)
                other = reflected(other, stop->normal);
            m_neighbours.disturb(terrain, m_bodies, *struck);
        }
    }
    m_neighbours.disturb(terrain, m_bodies, place);
}

} // namespace kekkai
