#include "planner.h"

#include "field/field_mode.h"

namespace kekkai {

using Edge = StateGraph::Edge;

Planner::Planner(const StateGraph& graph, const Hints& hints, Random& random)
    : m_graph(&graph), m_rooms(graph.rooms()), m_ground(m_rooms.ground()), m_hints(hints), m_random(random) {
    for (int area = 0; area < std::ssize(m_ground.areas()); ++area)
        for (const int place : m_ground.marksOf(area))
            if (const Mark& mark = m_ground.marks()[place];
                mark.kind == Mark::Kind::Goal || (mark.kind == Mark::Kind::Pickup && !mark.effect))
                m_prizes.push_back({place, area});
}

Bits Planner::takenIn(const World& world) const {
    Bits taken(m_ground.gemKindCount());
    for (int kind = 0; kind < m_ground.gemKindCount(); ++kind)
        taken.set(kind, std::all_of(m_ground.gemsOfKind(kind).begin(), m_ground.gemsOfKind(kind).end(),
                                    [&](int gem) { return world.isTaken(gem); }));
    return taken;
}

int Planner::stateOf(const World& world, int area, bool misses) const {
    auto areas = m_ground.areasOf(m_ground.mesh().cellAt(world.player));
    if (areas.contains(area) || (area >= 0 && m_ground.areas()[area].wedge))
        areas = {area};
    int home = 0;
    for (const Mark& mark : misses&& world.checkpoint ? m_ground.marks() : std::vector<Mark>())
        home = mark.actor == world.checkpoint ? mark.arrival : home;
    const int setting = m_rooms.numberOf(m_ground.logic().settingOf(world));
    const Bits taken = areas.size() > 1 ? takenIn(world) : Bits();
    int best = -1;
    for (const int own : areas)
        if (const int state = m_graph->find(m_rooms.findRoom(setting, own), home);
            state >= 0 && (best < 0 || m_graph->canWin(state, taken)))
            best = state;
    return best;
}

int Planner::findState(const World& world, int area, const Progress& progress) {
    if (const int state = stateOf(world, area, false); state >= 0)
        return state;
    const auto areas = m_ground.areasOf(m_ground.mesh().cellAt(world.player));
    if (areas.empty())
        return -1;
    auto graph = StateGraph::from(
        m_rooms, {m_ground.logic().settingOf(world), areas.contains(area) ? area : areas.front()}, {}, progress);
    if (!graph)
        return -1;
    m_own = std::move(graph);
    m_graph = &*m_own;
    return 0;
}

bool Planner::isQuiet(const Edge& edge) const {
    return !edge.isMiss && m_rooms.move(edge.move).isQuiet && m_rooms.move(edge.move).kind == Move::Kind::Walk;
}

std::vector<int> Planner::quietlyFrom(int state, const Allowed& allowed) {
    m_seenIn.resize(m_graph->size());
    m_seenIn[state] = ++m_searches;
    std::vector<int> states{state};
    for (size_t next = 0; next < states.size(); ++next)
        for (const Edge& edge : m_graph->edges(states[next]))
            if (m_seenIn[edge.to] != m_searches && isQuiet(edge) &&
                m_graph->state(edge.to).home == m_graph->state(state).home && allowed(edge))
                m_seenIn[states.emplace_back(edge.to)] = m_searches;
    return states;
}

void Planner::addEnds(Errand& errand, int area, int subject, Vec2 from) const {
    const NavMesh& mesh = m_ground.mesh();
    const Ground::Area& own = m_ground.areas()[area];
    const double step = walkingSpeed * m_ground.scene().rules.scale;
    const auto hint = m_hints.find(subject);
    errand.areas.push_back(area);
    if (own.wedge)
        return errand.ends.push_back({own.cells.front(), *own.wedge});
    std::vector<Course::End> ends;
    for (const int cell : own.cells) {
        const Convex corners = mesh.corners(cell);
        const auto exits = mesh.exits(cell);
        // A large area is come into at its edge.
        if (own.cells.size() > 16 && errand.kind == Errand::Kind::Enter &&
            std::ranges::all_of(exits, [&](auto exit) { return m_ground.areasOf(mesh.to(exit)).contains(area); }))
            continue;
        Vec2 aim = nearestIn(corners, from);
        double least = infinity;
        for (size_t i = 0; i < corners.size() && hint != m_hints.end(); ++i) {
            const Vec2 via =
                shortestVia({corners[i], corners[(i + 1) % corners.size()]}, hint->second.before, hint->second.after);
            if (const double way = 1.001 * distance(hint->second.before, via) + distance(via, hint->second.after);
                way < least) {
                least = way;
                aim = via;
            }
        }
        const Vec2 inward = middleOf(corners) - aim;
        aim += unit(inward) * std::min(length(inward), 0.8 * step);
        ends.push_back({cell, aim, hint == m_hints.end() ? 0 : distance(aim, hint->second.after)});
    }
    constexpr std::ptrdiff_t mostEnds = 48;
    const auto last = ends.begin() + std::min(mostEnds, std::ssize(ends));
    std::partial_sort(ends.begin(), last, ends.end(), [&](const Course::End& a, const Course::End& b) {
        return distance(a.at, from) + a.extra < distance(b.at, from) + b.extra;
    });
    errand.ends.insert(errand.ends.end(), ends.begin(), last);
}

/// Among the states of the last search.
std::optional<Planner::Choice> Planner::takeNear(const World& world, int state, bool goals, bool strays) {
    const int setting = m_graph->roomOf(state).setting;
    Bits expired = m_rooms.settingAt(setting);
    for (const auto& timer : m_ground.logic().timers())
        if (expired.has(timer.second))
            m_ground.logic().write(expired, timer.first, false);
    const int later = m_rooms.numberOf(expired);
    const auto here = m_ground.areasOf(m_ground.mesh().cellAt(world.player));
    const int laterRoom = here.empty() ? -1 : m_rooms.findRoom(later, here.front());
    struct Option {
        double rank = 0;
        Prize prize;
    };
    std::vector<Option> options;
    for (const Prize prize : m_prizes) {
        const Mark& mark = m_ground.marks()[prize.mark];
        if (goals ? mark.kind != Mark::Kind::Goal : mark.kind == Mark::Kind::Goal || world.isTaken(mark.actor))
            continue;
        const int own = m_graph->find(m_rooms.findRoom(setting, prize.area), m_graph->state(state).home);
        if (own < 0 || m_seenIn[own] != m_searches ||
            !m_rooms.machine().isPresent(prize.mark, m_rooms.settingAt(setting)))
            continue;
        const Parts& parts = m_ground.scene().parts[mark.actor];
        const auto hint = m_hints.find(mark.actor);
        // First comes what a timer is about to shut off, and last what only a step into harm would reach.
        constexpr double tier = 1e8;
        const double nearness = hint == m_hints.end() ? tier / 2 + distance(parts.centre, world.player) *
                                                                       (strays ? m_random.between(0.3, 1) : 1)
                                                      : hint->second.rank;
        options.push_back({nearness +
                               (later != setting && m_rooms.findRoom(later, prize.area) != laterRoom ? 0 : tier) +
                               (mark.roams && !parts.motion.moves() ? 2 * tier : 0),
                           prize});
    }
    if (options.empty())
        return std::nullopt;
    constexpr std::ptrdiff_t mostOptions = 24;
    const auto last = options.begin() + std::min(mostOptions, std::ssize(options));
    std::partial_sort(options.begin(), last, options.end(),
                      [](const Option& a, const Option& b) { return a.rank < b.rank; });
    const int first = m_ground.marks()[options.front().prize.mark].actor;
    // The course finds which of the nearest is nearest on foot.
    const bool isSettled = strays || m_hints.contains(first) || m_ground.scene().parts[first].motion.moves();
    Choice choice{{}, first};
    for (const Option& option : std::span(options.begin(), last)) {
        const int actor = m_ground.marks()[option.prize.mark].actor;
        if (option.rank - options.front().rank > 1e7 ||
            (actor != first && (isSettled || m_ground.scene().parts[actor].motion.moves())))
            continue;
        choice.errand.actors.push_back(actor);
        addEnds(choice.errand, option.prize.area, actor, world.player);
    }
    return choice;
}

Vec2 Planner::placeOf(const Edge& edge, Vec2 from) const {
    if (edge.move < 0)
        return from;
    const Move& move = m_rooms.move(edge.move);
    const Ground::Area& area = m_ground.areas()[move.from];
    if (move.kind == Move::Kind::Walk)
        return m_ground.mesh().lineOf(area.links[move.what].crossing).middle();
    if (move.kind == Move::Kind::Act)
        return area.actions[move.what].spots.front().second;
    return m_ground.areasOf(m_ground.mesh().cellAt(from)).contains(move.from)
               ? from
               : m_ground.mesh().corners(area.cells.front()).front();
}

Planner::Choice Planner::along(const World& world, int state, const Edge& edge, bool strays) const {
    if (edge.move < 0)
        return {{Errand::Kind::GiveUp}};
    const Move& move = m_rooms.move(edge.move);
    const Ground::Area& area = m_ground.areas()[move.from];
    Choice choice{{.kind = Errand::Kind::Enter, .expectsMiss = edge.isMiss}, -1 - move.from};
    Errand& errand = choice.errand;
    if (move.kind == Move::Kind::Act) {
        const Ground::Action& action = area.actions[move.what];
        const auto actors = m_rooms.machine().actorsWorkedBy(m_rooms.settingAt(m_graph->roomOf(state).setting), action);
        errand = {Errand::Kind::Act, {}, area.guests, {actors.begin(), actors.end()}};
        errand.areas.insert(errand.areas.begin(), move.from);
        errand.goesAllTheWay = strays && m_random.chance(0.6);
        for (const auto& spot : errand.goesAllTheWay
                                    ? std::span(&action.spots[m_random.below(static_cast<int>(action.spots.size()))], 1)
                                    : std::span(action.spots))
            errand.ends.push_back({spot.first, spot.second});
        choice.subject = actors.front();
        return choice;
    }
    if (move.kind == Move::Kind::Wait)
        errand.kind = Errand::Kind::Wait;
    if (move.kind == Move::Kind::Meet) {
        const Mark& mark = m_ground.marks()[move.what];
        errand.kind = mark.kind == Mark::Kind::Device ? Errand::Kind::Act : Errand::Kind::Enter;
        errand.actors = {mark.actor};
    }
    const int target = move.kind == Move::Kind::Walk ? area.links[move.what].to : move.from;
    // An area is not quite the shape of what lies there, so it is the touch that counts.
    const auto before = m_ground.marksOf(move.from);
    for (const int place : m_ground.marksOf(target))
        if (const Mark& mark = m_ground.marks()[place];
            mark.kind >= Mark::Kind::Pickup && mark.kind != Mark::Kind::Goal && !mark.roams && !edge.isMiss &&
            !world.isTaken(mark.actor) && !std::ranges::binary_search(before, place) &&
            m_rooms.machine().isPresent(place, m_rooms.settingAt(m_graph->roomOf(state).setting)))
            errand.actors.push_back(mark.actor);
    choice.subject = -1 - target;
    addEnds(errand, target, choice.subject, world.player);
    return choice;
}

/// By the fewest moves, and among those, the one that begins nearest.
std::optional<Planner::Choice> Planner::firstStepTo(const World& world, std::span<const int> nearby,
                                                    const Allowed& allowed,
                                                    const std::function<bool(const Edge&)>& isWanted, bool strays) {
    struct Start {
        double distance = 0;
        int state = 0;
        const Edge* edge = nullptr;
    };
    constexpr double awkwardness = 200;
    const auto isAwkward = [&](const Edge& edge) {
        return edge.move >= 0 && m_rooms.isAwkward(m_rooms.move(edge.move));
    };
    std::vector<Start> starts;
    for (const int state : nearby)
        for (const Edge& edge : m_graph->edges(state))
            if ((m_seenIn[edge.to] != m_searches || ((!isQuiet(edge) || edge.gems != 0) && isWanted(edge))) &&
                allowed(edge) && !(strays && m_random.chance(0.2)))
                starts.push_back(
                    {(distance(placeOf(edge, world.player), world.player) + (isAwkward(edge) ? awkwardness : 0)) *
                         (strays ? m_random.share() : 1),
                     state, &edge});
    std::ranges::stable_sort(starts, [](const Start& a, const Start& b) { return a.distance < b.distance; });
    std::deque<std::pair<const Edge*, const Start*>> pending;
    for (const Start& start : starts)
        pending.emplace_back(start.edge, &start);
    while (!pending.empty()) {
        const auto [edge, start] = pending.front();
        pending.pop_front();
        if (isWanted(*edge))
            return along(world, start->state, *start->edge, strays);
        if (std::exchange(m_seenIn[edge->to], m_searches) == m_searches)
            continue;
        for (const Edge& next : m_graph->edges(edge->to))
            if ((m_seenIn[next.to] != m_searches || isWanted(next)) && allowed(next))
                isQuiet(next) ? pending.emplace_front(&next, start) : pending.emplace_back(&next, start);
    }
    return std::nullopt;
}

std::optional<Planner::Choice> Planner::towardsGoal(const World& world, int state, bool strays) {
    const Bits taken = takenIn(world);
    const Allowed allowed = [&](const Edge& edge) { return m_graph->canWinBy(edge, taken); };
    const std::vector<int> nearby = quietlyFrom(state, allowed);
    if (!m_graph->canWin(state, taken))
        return std::nullopt;
    if (auto choice = takeNear(world, state, world.gemsLeft == 0, strays))
        return choice;
    return firstStepTo(
        world, nearby, allowed,
        [&](const Edge& edge) {
            const Rooms::Room& room = m_graph->roomOf(edge.to);
            return world.gemsLeft == 0 ? edge.touchesGoal || room.hasGoal
                                       : !taken.contains(m_rooms.gemsAt(edge.gems) | m_rooms.gemsAt(room.gems));
        },
        strays);
}

std::optional<Planner::Choice> Planner::withinCycle(const World& world, int state, int last, bool sweeps) {
    const Bits taken = takenIn(world);
    const bool lacksGems = sweeps && !taken.contains(m_graph->gemsInCycleOf(last));
    const Allowed allowed = [&](const Edge& edge) { return m_graph->cycleOf(edge.to) == m_graph->cycleOf(last); };
    const std::vector<int> nearby = quietlyFrom(state, [&](const Edge& edge) { return lacksGems && allowed(edge); });
    if (auto choice = lacksGems ? takeNear(world, state, false, false) : std::nullopt)
        return choice;
    return firstStepTo(
        world, nearby, allowed,
        [&](const Edge& edge) {
            return lacksGems
                       ? !taken.contains(m_rooms.gemsAt(edge.gems) | m_rooms.gemsAt(m_graph->roomOf(edge.to).gems))
                       : edge.to == last;
        },
        false);
}

} // namespace kekkai
