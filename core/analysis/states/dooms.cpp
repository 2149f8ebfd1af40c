#include "dooms.h"

namespace kekkai {

namespace {

/// Goes everywhere that can still be won, as a player who takes as few gems as it can.
class DoomFinder {
public:
    explicit DoomFinder(const StateGraph& graph)
        : m_graph(graph), m_rooms(graph.rooms()), m_ground(m_rooms.ground()), m_latest(graph.size(), -1) {}

    Dooms run(int state, const Bits& taken, const Progress& progress) {
        constexpr size_t mostVisits = 2'000'000;
        constexpr size_t mostDooms = 50;
        visit(state, taken, -1, {});
        size_t next = 0;
        size_t nextAwkward = 0;
        while (next < mostVisits && m_dooms.list.size() < mostDooms && !progress.cancelled) {
            if (next < m_visits.size())
                expand(static_cast<int>(next++));
            else if (nextAwkward < m_awkward.size())
                take(m_awkward[nextAwkward++]);
            else
                return finished(true);
        }
        return finished(false);
    }

private:
    struct Try {
        int visit = 0;
        const StateGraph::Edge* edge = nullptr;
    };

    Dooms finished(bool isWhole) {
        m_dooms.isExact = m_dooms.isExact && m_graph.isExact() && isWhole;
        return std::move(m_dooms);
    }

    struct Visit {
        int state = 0;
        Bits taken;
        int parent = -1;
        Doom::Step step;
        int earlier = -1; ///< To the same state.
    };

    void visit(int state, const Bits& taken, int parent, const Doom::Step& step) {
        constexpr int mostToOneState = 12;
        int count = 0;
        for (int other = m_latest[state]; other >= 0; other = m_visits[other].earlier, ++count)
            if (taken.contains(m_visits[other].taken))
                return;
        if (count == mostToOneState) {
            m_dooms.isExact = false;
            return;
        }
        m_visits.push_back(
            {state, taken, parent, step, std::exchange(m_latest[state], static_cast<int>(m_visits.size()))});
    }

    void expand(int place) {
        for (const StateGraph::Edge& edge : m_graph.edges(m_visits[place].state))
            if (edge.move >= 0 && m_rooms.isAwkward(m_rooms.move(edge.move)))
                m_awkward.push_back({place, &edge});
            else
                take({place, &edge});
    }

    void take(Try one) {
        const int state = m_visits[one.visit].state;
        const StateGraph::Edge& edge = *one.edge;
        const Bits taken = m_visits[one.visit].taken | m_rooms.gemsAt(edge.gems);
        if (m_graph.wins(edge, taken))
            return;
        if (m_graph.cycleOf(edge.to) == m_graph.cycleOf(state) || m_graph.canWin(edge.to, taken))
            return visit(edge.to, taken, one.visit, {state, &edge});
        note(one.visit, {state, &edge}, taken);
        // A more careful player goes on, and may make another mistake later.
        if (const Bits swept = taken | m_graph.gemsInCycleOf(state);
            m_graph.canWin(edge.to, swept) && !m_graph.wins(edge, swept))
            visit(edge.to, swept, one.visit, {state, &edge, true});
    }

    std::pair<int, Vec2> causeOf(const Doom::Step& step) const {
        const Scene& scene = m_ground.scene();
        const auto byArrival = [&](int arrival) {
            for (const Mark& mark : m_ground.marks())
                if (mark.arrival == arrival)
                    return mark.actor;
            return *scene.player;
        };
        const auto itself = [&](int actor) { return std::pair(actor, scene.parts[actor].centre); };
        const int home = m_graph.state(step.edge->to).home;
        if (step.edge->move < 0)
            return itself(byArrival(home));
        const Move& move = m_rooms.move(step.edge->move);
        if (move.cause >= 0 || step.edge->isMiss || home != m_graph.state(step.state).home ||
            move.kind != Move::Kind::Walk)
            return itself(move.cause >= 0 ? move.cause : byArrival(home));
        const NavMesh& mesh = m_ground.mesh();
        const Ground::Link& link = m_ground.areas()[move.from].links[move.what];
        const Vec2 at = m_ground.areas()[link.to].wedge.value_or(mesh.lineOf(link.crossing).middle());
        for (const int cell : {mesh.to(link.crossing), mesh.from(link.crossing)})
            if (const Drift* drift = mesh.driftOf(cell))
                return {drift->actor, at};
        for (const int area : {link.to, move.from})
            for (const int mark : m_ground.marksOf(area))
                if (m_ground.marks()[mark].kind <= Mark::Kind::Harm &&
                    m_rooms.machine().isPresent(mark, m_rooms.settingAt(move.setting)))
                    return {m_ground.marks()[mark].actor, at};
        return {*scene.player, at};
    }

    void note(int place, const Doom::Step& last, const Bits& taken) {
        const std::pair<int, Vec2> cause = causeOf(last);
        if (std::ranges::any_of(m_dooms.list, [&](const Doom& known) { return known.cause == cause.first; }))
            return;
        Doom doom{{last}, taken, cause.first, cause.second};
        for (; m_visits[place].parent >= 0; place = m_visits[place].parent)
            doom.steps.push_back(m_visits[place].step);
        std::ranges::reverse(doom.steps);
        m_dooms.list.push_back(std::move(doom));
    }

    const StateGraph& m_graph;
    const Rooms& m_rooms;
    const Ground& m_ground;
    std::deque<Visit> m_visits;
    std::vector<Try> m_awkward; ///< They wait until all else has been tried.
    std::vector<int> m_latest;  ///< By state.
    Dooms m_dooms;
};

} // namespace

Dooms doomsIn(const StateGraph& graph, const Progress& progress) {
    return doomsFrom(graph, 0, graph.firstGems(), progress);
}

Dooms doomsFrom(const StateGraph& graph, int state, const Bits& taken, const Progress& progress) {
    return DoomFinder(graph).run(state, taken, progress);
}

} // namespace kekkai
