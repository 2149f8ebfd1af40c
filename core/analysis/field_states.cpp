#include "field_states.h"

namespace kekkai {

FieldStates::FieldStates(std::shared_ptr<const Ground> ground, const Start& start, const Progress& progress)
    : m_ground(std::move(ground)), m_setting(m_ground->logic().settingWith(start.flags)), m_progress(progress) {
    for (const auto& effect : m_ground->logic().effects()) {
        m_anyHarmless = m_anyHarmless || effect.second.isHarmless || effect.second.isSwitch;
        m_isForgiving = m_isForgiving && effect.second.isHarmless;
    }
    const std::vector<Ground::Area>& areas = m_ground->areas();
    const std::vector<Mark>& marks = m_ground->marks();
    m_isForgiving = m_isForgiving &&
                    std::ranges::none_of(areas, [](const Ground::Area& area) { return area.ledge >= 0; }) &&
                    std::ranges::none_of(marks, [](const Mark& mark) {
                        return mark.kind == Mark::Kind::Portal || mark.kind == Mark::Kind::GateFront;
                    });
}

const StateGraph* FieldStates::graph(bool eager, bool misses) {
    eager = eager && m_anyHarmless;
    std::optional<Rooms>& rooms = m_rooms[eager ? 1 : 0];
    if (!rooms)
        rooms.emplace(*m_ground, eager);
    const auto entry = m_graphs.try_emplace({eager, misses});
    std::optional<StateGraph>& graph = entry.first->second;
    if (entry.second)
        graph = StateGraph::from(
            *rooms,
            misses && first().meetsHarm ? Machine(*m_ground).arrive(m_setting, 0, Machine::Safety::Safe) : first(),
            {misses}, m_progress);
    return graph ? &*graph : nullptr;
}

/// Whether a gem or every goal lies behind doors that only it can open, even with all others open.
bool FieldStates::isPlainlyNeeded(int actor) const {
    const Ground& ground = *m_ground;
    const Logic& logic = ground.logic();
    Bits others = m_setting;
    others.clear();
    for (const auto& entry : logic.effects())
        if (entry.first != actor)
            entry.second.forEachFlag([&](int flag) { others.set(flag); });
    const auto staysShut = [&](int place) {
        const Mark& mark = ground.marks()[place];
        return mark.kind == Mark::Kind::Door && logic.holds(mark.condition, m_setting) &&
               logic.readsOnlyFlags(mark.condition) &&
               std::none_of(logic.termsOf(mark.condition).begin(), logic.termsOf(mark.condition).end(),
                            [&](TermOf<int> term) { return others.has(term.flag); });
    };
    std::vector<bool> seen(ground.areas().size());
    std::vector<int> pending;
    const auto enter = [&](int area) {
        if (area >= 0 && !seen[area])
            seen[pending.emplace_back(area)] = true;
    };
    Bits gems(ground.gemKindCount());
    bool hasGoal = false;
    for (std::ranges::for_each(ground.arrivals()[0].areas, enter); !pending.empty();) {
        const int area = pending.back();
        pending.pop_back();
        const auto own = ground.marksOf(area);
        for (const int place : own) {
            const Mark& mark = ground.marks()[place];
            hasGoal = hasGoal || mark.kind == Mark::Kind::Goal;
            if (mark.isNeeded)
                gems.set(ground.kindOfGem(mark.actor));
            if (mark.kind == Mark::Kind::Portal)
                std::for_each(ground.arrivals()[mark.arrival].areas.begin(),
                              ground.arrivals()[mark.arrival].areas.end(), enter);
        }
        for (const Ground::Link& link : ground.areas()[area].links)
            if (const auto marks = ground.marksOf(link.to); std::ranges::none_of(
                    marks, [&](int place) { return staysShut(place) && !std::ranges::binary_search(own, place); }))
                enter(link.to);
    }
    return !hasGoal || gems.count() < ground.gemKindCount();
}

std::optional<bool> FieldStates::canWinWithout(int actor, std::int64_t& mostWork) const {
    if ((mostWork -= 4 * std::ssize(m_ground->areas())) < 0)
        return std::nullopt;
    if (first().fired.contains(actor) || isPlainlyNeeded(actor))
        return false;
    Rooms rooms(*m_ground, true, actor);
    const auto graph = StateGraph::from(rooms, first(), {false, mostWork}, m_progress);
    mostWork -= rooms.work();
    return graph && graph->isExact() ? std::optional(graph->canWin()) : std::nullopt;
}

} // namespace kekkai
