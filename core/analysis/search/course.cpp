#include "course.h"

#include "tolerances.h"

namespace kekkai {

void Course::lay(std::span<const End> ends, Vec2 start, Ways ways) {
    for (const Window& window : m_windows) {
        m_lastIn[window.cell] = -1;
        if (window.crossing.code >= 0)
            m_bestOf[window.crossing.code] = infinity;
    }
    m_windows.clear();
    m_turns.clear();
    m_open = {};
    m_ways = std::move(ways);
    m_start = start;
    for (const End& end : ends) {
        m_turns.push_back({end.at, end.extra});
        offer({end.cell, static_cast<int>(m_turns.size()) - 1, {end.at, end.at}}, end.extra + distance(end.at, start));
    }
}

int Course::addTurn(Vec2 at, int next, double penalty) {
    m_turns.push_back({at, m_turns[next].distance + distance(at, m_turns[next].at) + penalty, next});
    return static_cast<int>(m_turns.size()) - 1;
}

double Course::distanceBy(const Segment& span, const Turn& turn, Vec2 point) const {
    const Vec2 via = shortestVia(span, point, turn.at);
    return turn.distance + distance(turn.at, via) + distance(via, point);
}

void Course::offer(const Window& window, double estimate) {
    if (window.crossing.code >= 0)
        m_bestOf[window.crossing.code] = estimate;
    m_open.emplace(estimate, m_windows.size());
    m_windows.push_back(window);
}

/// Only one window is kept on each border: the part that sees the turn, or else the whole, by way of a new turn.
void Course::lookThrough(const Window& window, NavMesh::Crossing exit) {
    const Segment& line = m_mesh.lineOf(exit);
    const Turn turn = m_turns[window.turn];
    Stretch seen;
    if (window.span.a != window.span.b) {
        const double side = cross(window.span.a - turn.at, window.span.b - turn.at) > 0 ? 1 : -1;
        for (const Vec2 normal : {leftOf(window.span.a - turn.at) * -side, leftOf(window.span.b - turn.at) * side})
            seen.clip(line, {normal, dot(normal, turn.at)});
    }
    const bool seesAny = (seen.high - seen.low) * length(line.delta()) > safetyMargin;
    double best = seesAny ? distanceBy(seen.of(line), turn, m_start) + jointTolerance : infinity;
    std::optional<Vec2> corner;
    for (const Vec2 end : {window.span.a, window.span.b})
        if (const double bent = seen.low == 0 && seen.high == 1
                                    ? infinity
                                    : distanceBy(line, {end, turn.distance + distance(end, turn.at)}, m_start);
            bent < best) {
            best = bent;
            corner = end;
        }
    const Drift* drift = m_mesh.driftOf(window.cell);
    if (drift && (corner || !drift->allows(turn.at - shortestVia(seen.of(line), m_start, turn.at))))
        return rideThrough(window, exit);
    if (best < m_bestOf[exit.code])
        offer({m_mesh.to(exit), corner ? addTurn(*corner, window.turn) : window.turn, corner ? line : seen.of(line),
               exit},
              best);
}

/// In a ledge, a way that goes against the carry is likely to fail, and so counts as long.
void Course::rideThrough(const Window& window, NavMesh::Crossing exit) {
    const Drift& drift = *m_mesh.driftOf(window.cell);
    const Segment& line = m_mesh.lineOf(exit);
    const Turn turn = m_turns[window.turn];
    double best = m_bestOf[exit.code];
    std::optional<std::tuple<Vec2, Vec2, double>> choice;
    for (const Vec2 out :
         {shortestVia(window.span, line.middle(), turn.at), window.span.middle(), window.span.a, window.span.b})
        for (const Vec2 in : {shortestVia(line, m_start, out), line.nearest(out), line.middle()}) {
            double strain = 0;
            for (const Vec2 arrow : drift.arrows)
                strain += 4 * std::max(0.0, dot(arrow, in - out));
            for (int side = 0; side < 2 && drift.edges; ++side)
                strain += std::max(0.0, dot(drift.limits()[side], in - out));
            const double penalty = 20 * strain;
            if (const double total =
                    turn.distance + distance(turn.at, out) + distance(out, in) + penalty + distance(in, m_start);
                total < best) {
                best = total;
                choice = {in, out, penalty};
            }
        }
    if (!choice)
        return;
    const Vec2 in = std::get<0>(*choice);
    offer({m_mesh.to(exit),
           addTurn(in, addTurn(std::get<1>(*choice), window.turn), std::get<2>(*choice)),
           {in, in},
           exit},
          best);
}

void Course::expandNext() {
    const std::pair<double, int> next = m_open.top();
    m_open.pop();
    Window window = m_windows[next.second];
    if (window.crossing.code >= 0) {
        if (m_bestOf[window.crossing.code] != next.first)
            return;
        m_bestOf[window.crossing.code] = -1;
    }
    // A turn that is in line with its window sees nothing through it.
    if (const Vec2 at = m_turns[window.turn].at;
        window.span.a != window.span.b &&
        std::abs(cross(window.span.delta(), at - window.span.a)) < 1e-5 * length(window.span.delta())) {
        const Vec2 nearest = window.span.nearest(at);
        window.turn = addTurn(nearest, window.turn);
        window.span = {nearest, nearest};
    }
    window.earlier = std::exchange(m_lastIn[window.cell], next.second);
    m_windows[next.second] = window;
    for (const NavMesh::Crossing exit : m_mesh.exits(window.cell))
        if (m_bestOf[exit.code] >= 0 && exit.back().code != window.crossing.code && m_ways.crosses(exit.back()))
            lookThrough(window, exit);
}

const Course::Window* Course::bestFor(Vec2 point, bool insists) {
    const int cell = m_mesh.cellAt(point);
    if (cell == NavMesh::noCell)
        return nullptr;
    // A place that has no way at all would otherwise have the whole level searched.
    constexpr int mostSteps = 2000;
    for (int steps = 0; m_lastIn[cell] < 0 && !m_open.empty() && (insists || steps < mostSteps); ++steps)
        expandNext();
    const Window* best = nullptr;
    double least = infinity;
    for (int seen = -1; seen != m_lastIn[cell];) {
        seen = m_lastIn[cell];
        for (int place = seen; place >= 0; place = m_windows[place].earlier)
            least = std::min(least, distanceBy(m_windows[place].span, m_turns[m_windows[place].turn], point));
        while (insists && point == m_start && !m_open.empty() && m_open.top().first < least && seen == m_lastIn[cell])
            expandNext();
    }
    for (int place = m_lastIn[cell]; place >= 0; place = m_windows[place].earlier)
        best = distanceBy(m_windows[place].span, m_turns[m_windows[place].turn], point) == least ? &m_windows[place]
                                                                                                 : best;
    return best;
}

std::optional<double> Course::distanceFrom(Vec2 point) {
    const int cell = m_mesh.cellAt(point);
    if (cell == NavMesh::noCell || (m_lastIn[cell] < 0 && !bestFor(point, false)))
        return std::nullopt;
    double least = infinity;
    for (int place = m_lastIn[cell]; place >= 0; place = m_windows[place].earlier)
        least = std::min(least, distanceBy(m_windows[place].span, m_turns[m_windows[place].turn], point));
    return least;
}

bool Course::isClear(Vec2 from, Vec2 to) const {
    const double size = distance(from, to);
    int last = NavMesh::noCell;
    return m_mesh.walk({from, to}, [&](int cell, Stretch part) {
        if ((part.high - part.low) * size < jointTolerance)
            return true;
        if (cell == NavMesh::noCell || (m_mesh.driftOf(cell) && !m_mesh.driftOf(cell)->allows(to - from)))
            return false;
        const int before = std::exchange(last, cell);
        return before == NavMesh::noCell || m_mesh.coverOf(before) == m_mesh.coverOf(cell) ||
               m_ways.enters(before, cell, to - from);
    });
}

std::vector<Vec2> Course::pathFrom(Vec2 point, double margin) {
    const Window* window = bestFor(point, true);
    if (!window)
        return {};
    std::vector<Vec2> path{point, shortestVia(window->span, point, m_turns[window->turn].at)};
    for (int turn = window->turn; turn >= 0; turn = m_turns[turn].next)
        if (distance(m_turns[turn].at, path.back()) > jointTolerance)
            path.push_back(m_turns[turn].at);
    for (int pass = 0; pass < 2; ++pass) {
        size_t kept = 1;
        for (size_t i = 1; i + 1 < path.size(); ++i) {
            const Vec2 before = path[kept - 1];
            if (isClear(before, path[i + 1]))
                continue;
            const Vec2 outward = unit(unit(path[i] - before) + unit(path[i] - path[i + 1]));
            Vec2& corner = path[kept++] = path[i];
            for (const double share : {1.0, 0.4})
                if (const Vec2 off = corner + outward * (margin * share);
                    pass == 0 && isClear(before, off) && isClear(off, path[i + 1])) {
                    corner = off;
                    break;
                }
        }
        path[kept] = path.back();
        path.resize(kept + 1);
    }
    path.erase(path.begin());
    return path;
}

} // namespace kekkai
