#pragma once

#include "bits.h"
#include "world.h"

#include <map>

namespace kekkai {

/// A level's wiring, cut down to what can bear on clearing it. A setting is a bit for each flag that matters, for each
/// that is counting down, for each such key that has been taken, and for each stopped wall that has begun to move.
class Logic {
public:
    using Terms = std::vector<TermOf<int>>; ///< Of bits.

    static constexpr int always = -1;

    struct Effect {
        Terms sets;
        std::vector<int> toggles;
        std::vector<int> holds;
        bool isTimed = false;
        int takenBit = -1; ///< For a pickup that would change something if it could act again.
        /// It only ever opens the way, so it is never wrong to set it off.
        bool isHarmless = false;
        /// It is a lever that flips one flag, which it is never wrong to turn on.
        bool isSwitch = false;
        /// It acts on something that moves, where the check cannot tell what that is for.
        bool drivesMotion = false;

        template <class Visit>
        void forEachFlag(Visit visit) const {
            for (const TermOf<int> term : sets)
                visit(term.flag);
            for (const std::vector<int>* flags : {&toggles, &holds})
                std::ranges::for_each(*flags, visit);
        }
    };

    /// With `wary`, whatever moves and can be taken away matters too. So do the `watched` flags.
    Logic(const Scene& scene, bool wary, std::span<const std::string> watched);

    /// Null for an actor that writes no flag that matters.
    const Effect* effectOf(int actor) const { return m_effects.contains(actor) ? &m_effects.at(actor) : nullptr; }
    const std::map<int, Effect>& effects() const { return m_effects; }
    int conditionFor(const Wiring::Terms& terms);
    int conditionOf(int actor);
    /// That it exists, and has never moved. Nothing for one that moves whatever the flags are.
    std::optional<int> whileAtRest(int actor);
    const Terms& termsOf(int condition) const { return m_conditions[condition]; }
    /// Whether no setting can come after one in which it has ceased to hold, and have it hold again.
    bool onlyEnds(int condition) const;
    bool readsOnlyFlags(int condition) const { return m_conditions[condition].back().flag < std::ssize(m_flagOf); }
    /// The flag of a bit, or for a wall at rest, the one that starts it. With the value that then matters.
    TermOf<std::string> flagOf(TermOf<int> term) const;

    bool holds(int condition, const Bits& setting) const {
        return condition == always || std::ranges::all_of(m_conditions[condition], [&](TermOf<int> term) {
                   return setting.has(term.flag) == term.on;
               });
    }
    void act(Bits& setting, const Effect& effect) const;
    void write(Bits& setting, int flag, bool on) const;
    /// Starts the walls that it lets move.
    void settle(Bits& setting) const;
    /// Each flag that can count down, and the bit that says it is.
    const std::map<int, int>& timers() const { return m_timers; }

    Bits settingWith(std::span<const std::string> flagsOn) const;
    Bits settingOf(const World& world) const;
    /// Of a flag that matters.
    bool isOn(const Bits& setting, const std::string& flag) const {
        return setting.has(m_bitOf[m_scene.circuit.numberOf(flag)]);
    }

private:
    struct Starter {
        int clock = 0; ///< A place among the circuit's.
        int condition = always;
        int bit = 0;
    };

    std::optional<std::vector<int>> clocksOf(const Parts& parts) const;
    void chooseFlags(bool wary, std::span<const std::string> watched);
    Effect effectFor(const Parts& parts);
    void judgeEffects();
    int conditionFor(Terms terms);

    const Scene& m_scene;
    std::vector<int> m_bitOf;  ///< By the circuit's number, or -1.
    std::vector<int> m_flagOf; ///< The reverse, for the first bits.
    int m_bits = 0;
    std::vector<bool> m_onlyRises; ///< These three are by a flag's bit.
    std::vector<bool> m_onlyOpens;
    std::vector<bool> m_drivesMotion;
    std::map<int, int> m_timers;
    std::map<int, Effect> m_effects;
    std::vector<Terms> m_conditions;
    std::map<std::vector<int>, int> m_known;
    std::map<int, Starter> m_starters; ///< By clock.
};

} // namespace kekkai
