#include "machine.h"

namespace kekkai {

using Kind = Mark::Kind;

template <class Shuts>
bool Machine::isOpen(const Bits& setting, int from, int to, Shuts gateShuts) const {
    const auto before = m_ground.mesh().marksIn(from);
    const auto isIn = [&](int mark) { return std::ranges::binary_search(before, mark); };
    for (const int place : m_ground.mesh().marksIn(to)) {
        const Mark& mark = m_ground.marks()[place];
        if (mark.kind > Kind::GateBack || isIn(place) || !isPresent(place, setting))
            continue;
        if (mark.kind == Kind::Door || gateShuts(mark))
            return false;
    }
    return true;
}

bool Machine::canPass(const Bits& setting, int from, int to, NavMesh::Crossing crossing) const {
    return isOpen(setting, from, to,
                  [&](const Mark& gate) { return isAgainst(gate, m_ground.mesh().wayOf(crossing)); });
}

bool Machine::canGo(const Bits& setting, int from, int to, Vec2 way) const {
    return isOpen(setting, from, to, [&](const Mark& gate) { return dot(gate.arrow, way) <= 0; });
}

bool Machine::isUneventful(const Bits& setting, int from, int to) const {
    const auto before = m_ground.mesh().marksIn(from);
    const auto after = m_ground.mesh().marksIn(to);
    for (const int place : before)
        if (const Mark& mark = m_ground.marks()[place]; mark.effect && !mark.effect->holds.empty() &&
                                                        isPresent(place, setting) &&
                                                        !std::ranges::binary_search(after, place))
            return false;
    for (const int place : after) {
        const Mark& mark = m_ground.marks()[place];
        if (mark.roams || (!mark.effect && mark.kind != Kind::Harm && mark.kind != Kind::Portal) ||
            std::ranges::binary_search(before, place) || !isPresent(place, setting))
            continue;
        if (!mark.effect || !mark.effect->holds.empty())
            return false;
        if (mark.effect->takenBit >= 0 && setting.has(mark.effect->takenBit))
            continue;
        Bits changed = setting;
        m_logic.act(changed, *mark.effect);
        if (changed != setting)
            return false;
    }
    return true;
}

Machine::Marks Machine::insideOf(int cover, const Bits& setting) const {
    Marks inside;
    for (const int place : m_ground.mesh().marksIn(cover))
        if (const Mark& mark = m_ground.marks()[place];
            (mark.kind == Kind::Zone || mark.kind == Kind::Portal) && !mark.roams && isPresent(place, setting))
            inside.push_back(place);
    return inside;
}

void Machine::fire(Outcome& outcome, int actor, const Logic::Effect& effect) const {
    if (effect.takenBit >= 0 && outcome.setting.has(effect.takenBit))
        return;
    const Bits before = outcome.setting;
    m_logic.act(outcome.setting, effect);
    if (outcome.setting == before && effect.holds.empty())
        return;
    outcome.isHarmless =
        outcome.isHarmless && (effect.isHarmless || (effect.isSwitch && outcome.setting.has(effect.toggles.front())));
    outcome.fired.push_back(actor);
    outcome.cause = outcome.cause < 0 ? actor : outcome.cause;
}

void Machine::hold(Bits& setting, const Marks& before, const Marks& now) const {
    for (const bool on : {false, true})
        for (const int place : on ? now : before)
            if (const Logic::Effect* effect = m_ground.marks()[place].effect; effect && (on || !now.contains(place)))
                for (const int flag : effect->holds)
                    m_logic.write(setting, flag, on);
}

std::optional<int> Machine::touch(Outcome& outcome, const Marks& inside, int met) const {
    const Bits present = outcome.setting;
    std::optional<int> portal;
    for (const int place : m_ground.marksOf(outcome.area)) {
        const Mark& mark = m_ground.marks()[place];
        if ((mark.roams && place != met) || !isPresent(place, present) || inside.contains(place))
            continue;
        outcome.meetsHarm = outcome.meetsHarm || mark.kind == Kind::Harm || mark.kind == Kind::LastGrasp;
        outcome.touchesGoal = outcome.touchesGoal || mark.kind == Kind::Goal;
        if (mark.isNeeded && !outcome.gems.contains(mark.actor))
            outcome.gems.push_back(mark.actor);
        if (mark.effect)
            fire(outcome, mark.actor, *mark.effect);
        if (mark.kind == Kind::Checkpoint)
            outcome.checkpoint = mark.arrival;
        if (mark.kind == Kind::Portal && !portal)
            portal = place;
    }
    return portal;
}

Outcome Machine::settle(Outcome outcome, Marks inside, Safety safety, int met) const {
    // Zones that bring and take each other may never rest.
    constexpr int mostTicks = 12;
    for (int tick = 0; tick < mostTicks && outcome.area >= 0; ++tick) {
        const Bits before = outcome.setting;
        const std::optional<int> portal = touch(outcome, inside, std::exchange(met, -1));
        const bool dies = outcome.meetsHarm && safety == Safety::Mortal;
        Marks now = dies ? Marks() : insideOf(m_ground.areas()[outcome.area].cover, before);
        if (portal && !dies) {
            outcome.teleports = true;
            outcome.cause = outcome.cause < 0 ? m_ground.marks()[*portal].actor : outcome.cause;
            outcome.area = m_ground.areaOnArriving(m_ground.marks()[*portal].arrival, before);
            // A portal there waits until it has been left, and a zone is yet to act.
            Marks there = outcome.area < 0 ? Marks() : insideOf(m_ground.areas()[outcome.area].cover, before);
            there.removeIf(
                [&](int place) { return m_ground.marks()[place].kind == Kind::Zone && !now.contains(place); });
            now = there;
        }
        hold(outcome.setting, inside, now);
        m_logic.settle(outcome.setting);
        for (const int place : inside)
            if (outcome.cause < 0 && outcome.setting != before && !now.contains(place))
                outcome.cause = m_ground.marks()[place].actor;
        inside = now;
        if (dies || (!portal && outcome.setting == before))
            break;
    }
    return outcome;
}

Outcome Machine::walk(const Bits& setting, int from, int to, Safety safety) const {
    return settle({setting, to}, insideOf(m_ground.areas()[from].cover, setting), safety);
}

Outcome Machine::arrive(const Bits& setting, int arrival, Safety safety) const {
    const int area = m_ground.areaOnArriving(arrival, setting);
    Marks inside = area < 0 ? Marks() : insideOf(m_ground.areas()[area].cover, setting);
    inside.removeIf([&](int place) { return m_ground.marks()[place].kind == Kind::Zone; });
    return settle({setting, area}, inside, safety);
}

Bits Machine::afterLeaving(Bits setting, int area) const {
    hold(setting, insideOf(m_ground.areas()[area].cover, setting), {});
    m_logic.settle(setting);
    return setting;
}

SmallArray<int, 4> Machine::actorsWorkedBy(const Bits& setting, const Ground::Action& action) const {
    SmallArray<int, 4> actors;
    const auto holds = [&](int condition) { return m_logic.holds(condition, setting); };
    for (const Reached& reached : action.reached) {
        const bool talks = m_ground.scene().parts[reached.actor].traits.talks;
        if (!holds(reached.condition) || std::ranges::any_of(reached.doors, holds) ||
            (talks && std::ranges::none_of(reached.pages, holds)))
            continue;
        actors.push_back(reached.actor);
        if (talks)
            break;
    }
    return actors;
}

std::optional<Outcome> Machine::act(const Bits& setting, int area, const Ground::Action& action, Safety safety) const {
    Outcome outcome{setting, area};
    for (const int actor : actorsWorkedBy(setting, action))
        fire(outcome, actor, *m_logic.effectOf(actor));
    if (outcome.setting == setting)
        return std::nullopt;
    m_logic.settle(outcome.setting);
    return settle(std::move(outcome), insideOf(m_ground.areas()[area].cover, setting), safety);
}

Outcome Machine::meet(const Bits& setting, int area, int mark, Safety safety) const {
    return settle({setting, area}, insideOf(m_ground.areas()[area].cover, setting), safety, mark);
}

Outcome Machine::waitOut(const Bits& setting, int area, int flag, Safety safety) const {
    Outcome outcome{setting, area};
    m_logic.write(outcome.setting, flag, false);
    m_logic.settle(outcome.setting);
    outcome.isHarmless = false;
    for (const auto& effect : m_logic.effects())
        if (const Logic::Terms& sets = effect.second.sets;
            outcome.cause < 0 && effect.second.isTimed && std::ranges::contains(sets, TermOf<int>{flag, true}))
            outcome.cause = effect.first;
    return settle(std::move(outcome), insideOf(m_ground.areas()[area].cover, setting), safety);
}

} // namespace kekkai
