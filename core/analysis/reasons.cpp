#include "reasons.h"

namespace kekkai {

using Kind = Mark::Kind;

Reach::Reach(const StateGraph& graph, int first) : gems(graph.rooms().gemsAt(0)) {
    const Rooms& rooms = graph.rooms();
    const Ground& ground = rooms.ground();
    const auto noteGoals = [&](int setting, int area) {
        for (const int mark : ground.marksOf(area))
            if (ground.marks()[mark].kind == Kind::Goal && rooms.machine().isPresent(mark, rooms.settingAt(setting)))
                goals << ground.marks()[mark].actor;
    };
    std::vector<bool> seen(graph.size());
    std::vector<bool> hasRoom(rooms.roomCount());
    seen[first] = true;
    for (std::vector<int> pending{first}; !pending.empty();) {
        const int state = pending.back();
        pending.pop_back();
        hasRoom[graph.state(state).room] = true;
        gems |= rooms.gemsAt(graph.roomOf(state).gems);

        for (const StateGraph::Edge& edge : graph.edges(state)) {
            gems |= rooms.gemsAt(edge.gems);
            if (edge.touchesGoal && edge.move >= 0)
                noteGoals(rooms.move(edge.move).setting, rooms.move(edge.move).area);
            if (!seen[edge.to])
                seen[pending.emplace_back(edge.to)] = true;
        }
    }
    areas.resize(ground.areas().size());
    rooms.forEachArea([&](int room, int area) {
        if (!hasRoom[room])
            return;
        areas[area] = true;
        noteGoals(rooms.room(room).setting, area);
        if (rooms.room(room).hasGoal && goals.size() < std::ssize(ground.scene().goals))
            for (const int guest : ground.areas()[area].guests)
                noteGoals(rooms.room(room).setting, guest);
    });
    for (size_t area = 0; area < areas.size(); ++area)
        if (ground.areas()[area].host >= 0)
            areas[area] = areas[ground.areas()[area].host];
}

Reasons::Reasons(const Ground& ground, const std::vector<bool>& reached)
    : m_ground(ground), m_reached(reached), m_lockOf(reached.size(), -1) {
    for (int area = 0; area < std::ssize(reached); ++area) {
        for (const int mark : ground.marksOf(area))
            if (ground.marks()[mark].kind >= Kind::Pickup && ground.marks()[mark].kind != Kind::LastGrasp)
                m_areasOf.insert(ground.marks()[mark].actor, area);
        for (const Ground::Action& action : ground.areas()[area].actions)
            for (const Reached& worked : action.reached)
                if (worked.doors.empty())
                    m_areasOf.insert(worked.actor, area);
    }
    spreadBlame(false);
    spreadBlame(true);
}

void Reasons::spreadBlame(bool ofHarm) {
    std::vector<int> pending;
    for (int area = 0; area < std::ssize(m_reached); ++area)
        if (m_reached[area] || m_lockOf[area] >= 0)
            pending.push_back(area);
    const auto offer = [&](int from, int to, int lock) {
        const auto marks = to < 0 ? std::span<const int>() : m_ground.marksOf(to);
        const bool isHarm = std::ranges::any_of(marks, [&](int mark) {
            return m_ground.marks()[mark].kind == Kind::Harm && m_ground.marks()[mark].condition == Logic::always;
        });
        if (to < 0 || m_reached[to] || m_lockOf[to] >= 0 || (isHarm && !ofHarm))
            return;
        for (const int mark : marks)
            lock =
                lock < 0 && (m_ground.marks()[mark].kind <= Kind::Harm || m_ground.marks()[mark].kind == Kind::Portal ||
                             m_ground.marks()[mark].kind == Kind::Zone)
                    ? mark
                    : lock;
        m_lockOf[to] = m_lockOf[from] >= 0 ? m_lockOf[from] : lock;
        if (m_lockOf[to] >= 0)
            pending.push_back(to);
    };
    // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile
    for (size_t next = 0; next < pending.size(); ++next) {
        const int area = pending[next];
        for (const Ground::Link& link : m_ground.areas()[area].links)
            offer(area, link.to, -1);
        for (const int mark : m_ground.marksOf(area))
            if (const Mark& own = m_ground.marks()[mark];
                own.kind == Kind::Portal || (own.kind == Kind::Checkpoint && ofHarm))
                for (const int to : m_ground.arrivals()[own.arrival].areas)
                    offer(area, to, mark);
    }
}

bool Reasons::isReached(int actor) const {
    const auto areas = m_areasOf.equal_range(actor);
    return std::any_of(areas.first, areas.second, [&](int area) { return m_reached[area]; });
}

int Reasons::lockOn(int actor) const {
    int lock = -1;
    for (auto areas = m_areasOf.equal_range(actor); areas.first != areas.second && !isReached(actor); ++areas.first)
        lock = lock < 0 ? m_lockOf[*areas.first] : lock;
    return lock;
}

std::vector<int> Reasons::openersOf(const Mark& lock) const {
    const Logic& logic = m_ground.logic();
    std::vector<int> openers;
    const auto canMake = [&](const Wiring& wiring, const TermOf<std::string>& wanted) {
        const auto names = [&](const Wiring::Terms& terms) {
            return std::ranges::any_of(terms, [&](const auto& term) { return term.flag == wanted.flag; });
        };
        return names(wiring.toggles) || names(wiring.holds) || std::ranges::contains(wiring.sets, wanted);
    };
    for (const TermOf<int> term : lock.condition == Logic::always ? Logic::Terms() : logic.termsOf(lock.condition))
        for (const auto& effect : logic.effects())
            if (canMake(m_ground.scene().parts[effect.first].wires(),
                        logic.flagOf({term.flag, term.on == (lock.kind > Kind::Harm)})))
                openers.push_back(effect.first);
    return openers;
}

std::optional<int> Reasons::keyTo(int actor) const {
    const int lock = lockOn(actor);
    const std::vector<int> openers = lock < 0 ? std::vector<int>() : openersOf(m_ground.marks()[lock]);
    const auto lost = std::ranges::find_if(openers, [&](int opener) { return !isReached(opener); });
    return lost == openers.end() ? std::nullopt : std::optional(*lost);
}

bool Reasons::isBehindLedge(int actor) {
    if (m_behindLedges)
        return m_behindLedges->contains(actor);
    const NavMesh& mesh = m_ground.mesh();
    m_behindLedges.emplace();
    std::vector<bool> seen(mesh.cellCount());
    std::vector<int> pending;
    for (const Ground::Area& area : m_ground.areas())
        seen[pending.emplace_back(area.cells.front())] = true;
    while (!pending.empty()) {
        const int cell = pending.back();
        pending.pop_back();
        for (const int mark : mesh.marksIn(mesh.coverOf(cell)))
            m_behindLedges->insert(m_ground.marks()[mark].actor);
        for (const NavMesh::Crossing exit : mesh.exits(cell))
            if (!seen[mesh.to(exit)])
                seen[pending.emplace_back(mesh.to(exit))] = true;
    }
    return m_behindLedges->contains(actor);
}

Remarks Reasons::whyNot(int actor) {
    const Scene& scene = m_ground.scene();
    const auto subject = [&](int place) { return Subject::of(scene, place); };
    Remarks remarks;
    constexpr size_t longestChain = 4;
    for (std::vector<int> told; told.size() < longestChain;) {
        const bool isFirst = told.empty();
        told.push_back(actor);
        const int place = lockOn(actor);
        if (place < 0 && !isReached(actor)) {
            const Phrase plain = isBehindLedge(actor) ? Tr::later("A ledge on the way only lets through the other way.")
                                                      : Tr::later("It is walled off.");
            remarks.push_back(isFirst ? Remark{plain} : Remark{Tr::later("%1 is out of reach."), {subject(actor)}});
            break;
        }
        const auto own =
            place >= 0 ? m_ground.marks().end()
                       : std::ranges::find_if(m_ground.marks(), [&](const Mark& mark) { return mark.actor == actor; });
        const Mark absence{Kind::Pickup, actor, own == m_ground.marks().end() ? Logic::always : own->condition};
        const Mark& lock = place < 0 ? absence : m_ground.marks()[place];
        if (place < 0)
            remarks.push_back({Tr::later("%1 is never there when the player is."), {subject(actor)}});
        else
            remarks.push_back(isFirst ? Remark{Tr::later("It is behind %1."), {subject(lock.actor)}}
                                      : Remark{Tr::later("%1 is behind %2."), {subject(actor), subject(lock.actor)}});
        const std::vector<int> openers = openersOf(lock);
        const auto lost = std::ranges::find_if(openers, [&](int opener) { return !isReached(opener); });
        if (place >= 0 && lock.condition != Logic::always && lost == openers.end()) {
            const Logic::Terms& terms = m_ground.logic().termsOf(lock.condition);
            const bool beginsOpen =
                lock.kind <= Kind::Harm && std::ranges::any_of(terms, [](TermOf<int> term) { return term.on; });
            remarks.push_back({openers.empty() && !beginsOpen
                                   ? Tr::later("Nothing opens it.")
                                   : Tr::later("It is never open when the player gets there.")});
        }
        if (lost == openers.end() || std::ranges::contains(told, *lost))
            break;
        actor = *lost;
    }
    return remarks;
}

} // namespace kekkai
