#pragma once

#include "ground.h"

namespace kekkai {

/// What follows at once from one thing that the player does.
struct Outcome {
    Bits setting;
    int area = -1;          ///< Where it ends, or -1 if that is in a wall. After a miss, where that was.
    int checkpoint = -1;    ///< The arrival of one that it touched.
    int cause = -1;         ///< The first actor that changed the setting, or carried it off.
    bool isHarmless = true; ///< Only harmless effects were set off.
    bool teleports = false;
    bool meetsHarm = false;
    bool touchesGoal = false;
    SmallArray<int, 4> gems = {}; ///< These two are of actors.
    SmallArray<int, 4> fired = {};
};

/// The rules of Field, played on areas and settings in place of positions and ticks.
class Machine {
public:
    enum class Safety { Mortal, Safe };

    explicit Machine(const Ground& ground) : m_ground(ground), m_logic(ground.logic()) {}

    /// Whether no door or gate stops a player that goes from one cover into another.
    bool canPass(const Bits& setting, int from, int to, NavMesh::Crossing crossing) const;
    /// The same for one that goes straight along `way`.
    bool canGo(const Bits& setting, int from, int to, Vec2 way) const;
    /// Whether it can come into that cover with nothing happening but that gems and goals are touched.
    bool isUneventful(const Bits& setting, int from, int to) const;

    Outcome walk(const Bits& setting, int from, int to, Safety safety) const;
    /// As a stage begins, or after a miss.
    Outcome arrive(const Bits& setting, int arrival, Safety safety) const;
    /// The flags after a miss in that area.
    Bits afterLeaving(Bits setting, int area) const;
    /// Nothing, if it works no lever and nobody speaks.
    std::optional<Outcome> act(const Bits& setting, int area, const Ground::Action& action, Safety safety) const;
    /// Lets what roams there come to the player.
    Outcome meet(const Bits& setting, int area, int mark, Safety safety) const;
    Outcome waitOut(const Bits& setting, int area, int flag, Safety safety) const;

    SmallArray<int, 4> actorsWorkedBy(const Bits& setting, const Ground::Action& action) const;
    bool isPresent(int mark, const Bits& setting) const {
        return m_logic.holds(m_ground.marks()[mark].condition, setting);
    }

private:
    using Marks = SmallArray<int, 8>;

    template <class Shuts>
    bool isOpen(const Bits& setting, int from, int to, Shuts gateShuts) const;
    /// The zones and portals of a cover that exist and stay put.
    Marks insideOf(int cover, const Bits& setting) const;
    void fire(Outcome& outcome, int actor, const Logic::Effect& effect) const;
    void hold(Bits& setting, const Marks& before, const Marks& now) const;
    /// Gives the portal that it has come onto, if any.
    std::optional<int> touch(Outcome& outcome, const Marks& inside, int met) const;
    /// Plays ticks in one place until nothing more happens. `inside` is what it was in, and `met` a mark that roams.
    Outcome settle(Outcome outcome, Marks inside, Safety safety, int met = -1) const;

    const Ground& m_ground;
    const Logic& m_logic;
};

} // namespace kekkai
