#include "logic.h"

namespace kekkai {

namespace {

bool isInTheWay(const Parts& parts) {
    return parts.traits.solid || parts.traits.harmful;
}

template <class Visit>
void forEachWrite(const Wiring& wiring, Visit visit) {
    for (const Wiring::Terms* terms : {&wiring.sets, &wiring.toggles, &wiring.holds})
        for (const auto& term : *terms)
            visit(term, terms == &wiring.sets);
}

bool canAct(const Traits& traits) {
    return traits.pickup || traits.lever || traits.zone || traits.talks;
}

} // namespace

Logic::Logic(const Scene& scene, bool wary, std::span<const std::string> watched)
    : m_scene(scene), m_bitOf(scene.circuit.flags.size(), -1) {
    if (m_bitOf.empty())
        return;
    chooseFlags(wary, watched);
    for (int actor = 0; actor < std::ssize(scene.parts); ++actor)
        if (const Parts& parts = scene.parts[actor]; parts.wiring && canAct(parts.traits))
            if (Effect effect = effectFor(parts);
                !effect.sets.empty() || !effect.toggles.empty() || !effect.holds.empty())
                m_effects.emplace(actor, std::move(effect));
    judgeEffects();
    for (const Parts& parts : scene.parts)
        for (const int clock : isInTheWay(parts) ? clocksOf(parts).value_or(std::vector<int>()) : std::vector<int>())
            if (!m_starters.contains(clock))
                m_starters[clock] = {
                    clock, conditionFor(scene.parts[scene.circuit.clocked[clock].actor].wires().movesWhen), m_bits++};
}

/// Nothing, unless it moves, and a flag can stop all that moves it.
std::optional<std::vector<int>> Logic::clocksOf(const Parts& parts) const {
    const std::vector<Circuit::Clocked>& clocked = m_scene.circuit.clocked;
    std::vector<int> clocks;
    for (const Script* script = parts.motion.first.get(); script; script = script->outer.get()) {
        const auto clock = std::ranges::partition_point(
            clocked, [&](Circuit::Clocked other) { return m_scene.parts[other.actor].id < script->owner; });
        if (!script->hasClock || clock == clocked.end() || clock->condition < 0)
            return std::nullopt;
        clocks.push_back(static_cast<int>(clock - clocked.begin()));
    }
    return clocks.empty() ? std::nullopt : std::optional(clocks);
}

void Logic::chooseFlags(bool wary, std::span<const std::string> watched) {
    const Circuit& circuit = m_scene.circuit;
    std::vector<std::vector<int>> writers(circuit.flags.size());
    std::vector<bool> opens(circuit.flags.size(), true);
    std::vector<bool> drives(circuit.flags.size());
    // `openedBy` is the value of a term that the player can only gain by.
    const auto read = [&](const Wiring::Terms& terms, std::optional<bool> openedBy, bool matters = true) {
        for (const auto& term : terms) {
            const int flag = circuit.numberOf(term.flag);
            opens[flag] = opens[flag] && (!matters || term.on == openedBy);
            if (matters && m_bitOf[flag] < 0) {
                m_bitOf[flag] = static_cast<int>(m_flagOf.size());
                m_flagOf.push_back(flag);
            }
        }
    };
    for (int actor = 0; actor < std::ssize(m_scene.parts); ++actor) {
        const Parts& parts = m_scene.parts[actor];
        const Traits traits = parts.traits;
        if (traits.scenery || (!parts.wiring && !parts.groupsWhen && !parts.motion.moves()))
            continue;
        if (canAct(traits))
            forEachWrite(parts.wires(),
                         [&](const auto& term, bool) { writers[circuit.numberOf(term.flag)].push_back(actor); });
        const auto clocks = isInTheWay(parts) ? clocksOf(parts) : std::nullopt;
        const bool roams = parts.motion.moves() || parts.velocity != Vec2{};
        if (isInTheWay(parts))
            read(parts.conditions(), false, !roams || clocks || wary);
        if (traits.goal || (traits.pickup && !traits.optional))
            read(parts.conditions(), true);
        if (traits.portal || traits.checkpoint)
            read(parts.conditions(), std::nullopt);
        for (const int clock : clocks.value_or(std::vector<int>()))
            read(m_scene.parts[circuit.clocked[clock].actor].wires().movesWhen, true);
        for (const auto& term : roams ? parts.conditions() : Wiring::Terms())
            drives[circuit.numberOf(term.flag)] = true;
        for (const auto& term : parts.wires().movesWhen)
            drives[circuit.numberOf(term.flag)] = true;
    }
    for (const std::string& flag : watched)
        read({{flag, true}}, std::nullopt);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile
    for (size_t next = 0; next < m_flagOf.size(); ++next)
        for (const int actor : writers[m_flagOf[next]]) {
            const Parts& parts = m_scene.parts[actor];
            // What has yet to be used may be missed once it is gone, and what appears may be in the way.
            read(parts.conditions(), parts.traits.lever ? std::optional(true) : std::nullopt);
            for (const Wiring::Message& message : parts.wires().messages)
                read(message.when, true);
        }
    m_bits = static_cast<int>(m_flagOf.size());
    for (const int flag : m_flagOf) {
        m_onlyOpens.push_back(opens[flag]);
        m_drivesMotion.push_back(drives[flag]);
    }
    m_onlyRises.assign(m_bits, true);
}

Logic::Effect Logic::effectFor(const Parts& parts) {
    const Wiring& wiring = parts.wires();
    Effect effect;
    effect.isTimed = wiring.forSeconds > 0;
    const auto bitOf = [&](const auto& term) { return m_bitOf[m_scene.circuit.numberOf(term.flag)]; };
    for (const auto& term : wiring.sets)
        if (bitOf(term) >= 0)
            effect.sets.push_back({bitOf(term), term.on});
    for (const auto& term : wiring.toggles)
        if (bitOf(term) >= 0)
            effect.toggles.push_back(bitOf(term));
    for (const auto& term : wiring.holds) {
        // A zone that travels may leave the player at any time.
        if (bitOf(term) >= 0 && parts.motion.moves())
            effect.sets.push_back({bitOf(term), effect.isTimed = true});
        else if (bitOf(term) >= 0)
            effect.holds.push_back(bitOf(term));
    }
    for (const TermOf<int> term : effect.sets) {
        m_onlyRises[term.flag] = m_onlyRises[term.flag] && term.on && !effect.isTimed;
        if (term.on && effect.isTimed && !m_timers.contains(term.flag))
            m_timers[term.flag] = m_bits++;
    }
    for (const std::vector<int>* flags : {&effect.toggles, &effect.holds})
        for (const int flag : *flags)
            m_onlyRises[flag] = false;
    return effect;
}

void Logic::judgeEffects() {
    const auto flipsOne = [&](int actor, const Effect& effect) {
        return m_scene.parts[actor].traits.lever && effect.toggles.size() == 1 && effect.sets.empty();
    };
    std::vector<bool> isBestOn = m_onlyOpens;
    for (const auto& entry : m_effects)
        for (const int flag : entry.second.toggles)
            isBestOn[flag] = isBestOn[flag] && flipsOne(entry.first, entry.second);
    for (auto& entry : m_effects) {
        Effect& effect = entry.second;
        const auto all = [&](const std::vector<bool>& trait) {
            return effect.toggles.empty() && effect.holds.empty() &&
                   std::ranges::all_of(effect.sets, [&](TermOf<int> term) { return trait[term.flag]; });
        };
        effect.isHarmless = all(m_onlyRises) && all(m_onlyOpens);
        effect.isSwitch = flipsOne(entry.first, effect) && isBestOn[effect.toggles.front()];
        if (m_scene.parts[entry.first].traits.pickup && !all(m_onlyRises))
            effect.takenBit = m_bits++;
        forEachWrite(m_scene.parts[entry.first].wires(), [&](const auto& term, bool) {
            const int bit = m_bitOf[m_scene.circuit.numberOf(term.flag)];
            effect.drivesMotion = effect.drivesMotion || bit < 0 || m_drivesMotion[bit];
        });
    }
}

int Logic::conditionFor(Terms terms) {
    if (terms.empty())
        return always;
    std::vector<int> signature;
    for (const TermOf<int> term : terms)
        signature.push_back(2 * term.flag + (term.on ? 1 : 0));
    const auto entry = m_known.try_emplace(std::move(signature), static_cast<int>(m_conditions.size()));
    if (entry.second)
        m_conditions.push_back(std::move(terms));
    return entry.first->second;
}

int Logic::conditionFor(const Wiring::Terms& terms) {
    Terms own;
    for (const auto& term : terms)
        if (const int bit = m_bitOf[m_scene.circuit.numberOf(term.flag)]; bit >= 0)
            own.push_back({bit, term.on});
    return conditionFor(std::move(own));
}

int Logic::conditionOf(int actor) {
    return m_scene.parts[actor].isConditional() ? conditionFor(m_scene.parts[actor].conditions()) : always;
}

std::optional<int> Logic::whileAtRest(int actor) {
    const auto clocks = clocksOf(m_scene.parts[actor]);
    if (!clocks)
        return std::nullopt;
    const int own = conditionOf(actor);
    Terms terms = own == always ? Terms() : m_conditions[own];
    for (const int clock : *clocks)
        terms.push_back({m_starters.at(clock).bit, false});
    return conditionFor(std::move(terms));
}

bool Logic::onlyEnds(int condition) const {
    const Terms& terms = m_conditions[condition];
    return std::ranges::all_of(terms, [&](TermOf<int> term) {
        return !term.on && (term.flag >= std::ssize(m_flagOf) || m_onlyRises[term.flag]);
    });
}

TermOf<std::string> Logic::flagOf(TermOf<int> term) const {
    for (const auto& starter : m_starters)
        if (starter.second.bit == term.flag) {
            const TermOf<int> first = m_conditions[starter.second.condition].front();
            return flagOf({first.flag, first.on == term.on});
        }
    return {m_scene.circuit.flags[m_flagOf[term.flag]], term.on};
}

void Logic::write(Bits& setting, int flag, bool on) const {
    setting.set(flag, on);
    if (const auto timer = m_timers.find(flag); timer != m_timers.end())
        setting.set(timer->second, false);
}

void Logic::act(Bits& setting, const Effect& effect) const {
    for (const TermOf<int> term : effect.sets) {
        const bool counts =
            term.on && effect.isTimed && (!setting.has(term.flag) || setting.has(m_timers.at(term.flag)));
        write(setting, term.flag, term.on);
        if (counts)
            setting.set(m_timers.at(term.flag));
    }
    for (const int flag : effect.toggles)
        write(setting, flag, !setting.has(flag));
    if (effect.takenBit >= 0)
        setting.set(effect.takenBit);
}

void Logic::settle(Bits& setting) const {
    for (const auto& starter : m_starters)
        if (holds(starter.second.condition, setting))
            setting.set(starter.second.bit);
}

Bits Logic::settingWith(std::span<const std::string> flagsOn) const {
    Bits setting(m_bits);
    for (const std::string& name : flagsOn)
        if (const auto flag = m_scene.circuit.find(name); flag && m_bitOf[*flag] >= 0)
            setting.set(m_bitOf[*flag]);
    settle(setting);
    return setting;
}

Bits Logic::settingOf(const World& world) const {
    Bits setting(m_bits);
    for (int bit = 0; bit < std::ssize(m_flagOf); ++bit)
        setting.set(bit, world.flags.on[m_flagOf[bit]]);
    for (const FlagState::Timer& timer : world.flags.timers)
        if (m_timers.contains(m_bitOf[timer.flag]))
            setting.set(m_timers.at(m_bitOf[timer.flag]));
    for (const auto& effect : m_effects)
        if (effect.second.takenBit >= 0 && world.isTaken(effect.first))
            setting.set(effect.second.takenBit);
    for (const auto& starter : m_starters)
        setting.set(starter.second.bit, world.clocks[starter.first].at(world.time()).run > 0);
    settle(setting);
    return setting;
}

} // namespace kekkai
