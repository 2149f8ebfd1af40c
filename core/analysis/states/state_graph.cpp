#include "state_graph.h"

#include "safe_time.h"

#include <numeric>

namespace kekkai {

std::optional<StateGraph> StateGraph::from(Rooms& rooms, const Outcome& first, Options options,
                                           const Progress& progress) {
    StateGraph graph(rooms);
    if (first.area < 0)
        return std::nullopt;
    graph.m_stateOf.resize(options.misses ? rooms.ground().arrivals().size() : 1);
    graph.m_firstGems = rooms.gemsAt(rooms.numberOfGems(first));
    graph.m_startsWon = first.touchesGoal && graph.m_firstGems.count() == graph.m_kinds;
    graph.stateOf(rooms.roomOf(rooms.numberOf(first.setting), first.area),
                  options.misses ? std::max(0, first.checkpoint) : 0);
    const std::int64_t before = rooms.work();
    for (int state = 0; state < graph.size(); ++state) {
        if (progress.cancelled || rooms.work() - before + std::ssize(graph.m_edges) * 4 +
                                          graph.size() * std::int64_t{8 + graph.m_kinds / 16} >
                                      options.mostWork)
            return std::nullopt;
        // A player that starts in harm has no move but a miss.
        if (options.misses || state > 0 || !first.meetsHarm)
            graph.addEdges(state, options.misses);
        graph.m_starts.push_back(static_cast<int>(graph.m_edges.size()));
    }
    graph.weigh();
    return graph;
}

int StateGraph::find(int room, int home) const {
    return room >= 0 && room < std::ssize(m_stateOf[home]) ? m_stateOf[home][room] : -1;
}

int StateGraph::stateOf(int room, int home) {
    std::vector<int>& states = m_stateOf[home];
    if (room >= std::ssize(states))
        states.resize(room + 1, -1);
    if (states[room] < 0) {
        states[room] = size();
        m_states.push_back({room, home});
    }
    return states[room];
}

bool StateGraph::isSafeAt(int home, int area) {
    std::vector<bool>& safe = m_safeAreas[home];
    if (safe.empty())
        safe = safeAreasFrom(m_rooms->ground(), home);
    return safe[area];
}

void StateGraph::addMiss(Edge edge, const Bits& setting, int home) {
    Outcome back = m_rooms->machine().arrive(setting, home, Machine::Safety::Safe);
    if (back.area < 0)
        return;
    for (int kind = 0; kind < m_kinds && edge.gems != 0; ++kind)
        if (m_rooms->gemsAt(edge.gems).has(kind))
            back.gems.push_back(m_rooms->ground().gemsOfKind(kind).front());
    edge.gems = m_rooms->numberOfGems(back);
    edge.touchesGoal = edge.touchesGoal || back.touchesGoal;
    edge.isMiss = true;
    edge.to = stateOf(m_rooms->roomOf(m_rooms->numberOf(back.setting), back.area),
                      back.checkpoint < 0 ? home : back.checkpoint);
    m_edges.push_back(edge);
}

void StateGraph::addEdges(int number, bool misses) {
    const State state = m_states[number];
    const Rooms::Room room = m_rooms->room(state.room);
    for (int i = room.firstMove; i < room.endOfMoves; ++i) {
        const Move move = m_rooms->move(i);
        const int home = misses && move.checkpoint >= 0 ? move.checkpoint : state.home;
        const Edge edge{0, i, move.gems, move.touchesGoal};
        if (move.harm == Move::Harm::None ||
            (misses && move.harm == Move::Harm::Survives && isSafeAt(state.home, move.area))) {
            const int to = stateOf(m_rooms->roomOf(move.setting, move.area), home);
            m_edges.emplace_back(edge).to = to;
        } else if (misses && move.harm == Move::Harm::Dies) {
            addMiss(edge, m_rooms->settingAt(move.setting), home);
        }
    }
    if (misses)
        addMiss({}, m_rooms->machine().afterLeaving(m_rooms->settingAt(room.setting), room.area), state.home);
}

void StateGraph::addOnward(Cycle& cycle, const Bits& gems) {
    std::vector<Bits>& sets = cycle.onward;
    if (std::ranges::any_of(sets, [&](const Bits& known) { return known.contains(gems); }))
        return;
    std::erase_if(sets, [&](const Bits& known) { return gems.contains(known); });
    constexpr size_t mostSets = 64;
    if (sets.size() < mostSets)
        return sets.push_back(gems);
    sets.back() |= gems;
    m_isExact = false;
}

void StateGraph::weigh() {
    std::vector<int> targets(m_edges.size());
    std::transform(m_edges.begin(), m_edges.end(), targets.begin(), [](const Edge& edge) { return edge.to; });
    Components components;
    m_cycleOf = components.of(m_starts, targets);
    m_cycles.assign(components.count(), {Bits(m_kinds), {}});
    std::vector<int> firsts(components.count() + 1);
    for (int state = 0; state < size(); ++state) {
        Bits& gems = m_cycles[m_cycleOf[state]].gems;
        gems |= m_rooms->gemsAt(roomOf(state).gems);
        for (const Edge& edge : edges(state))
            if (edge.gems != 0 && m_cycleOf[edge.to] == m_cycleOf[state])
                gems |= m_rooms->gemsAt(edge.gems);
        ++firsts[m_cycleOf[state] + 1];
    }
    std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
    std::vector<int> order(size());
    for (int state = 0; state < size(); ++state)
        order[firsts[m_cycleOf[state]]++] = state;
    for (const int state : order) {
        Cycle& cycle = m_cycles[m_cycleOf[state]];
        if (roomOf(state).hasGoal)
            addOnward(cycle, cycle.gems);
        for (const Edge& edge : edges(state)) {
            if (edge.touchesGoal)
                addOnward(cycle, cycle.gems | m_rooms->gemsAt(edge.gems));
            if (m_cycleOf[edge.to] != m_cycleOf[state])
                for (const Bits& later : m_cycles[m_cycleOf[edge.to]].onward)
                    addOnward(cycle, cycle.gems | m_rooms->gemsAt(edge.gems) | later);
        }
    }
}

bool StateGraph::canWin(int state, const Bits& taken) const {
    const std::vector<Bits>& sets = m_cycles[m_cycleOf[state]].onward;
    return std::ranges::any_of(sets, [&](const Bits& onward) { return (onward | taken).count() == m_kinds; });
}

} // namespace kekkai
