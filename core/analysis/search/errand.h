#pragma once

#include "course.h"
#include "states/machine.h"
#include "tick_search.h"

namespace kekkai {

/// One stretch of a plan: from where the player is to the next thing that happens.
struct Errand {
    enum class Kind { Take, Enter, Act, Wait, GiveUp };
    /// What it must not touch but at its end. All is goals, gems and checkpoints.
    enum class Shuns { Nothing, Goals, All };

    Kind kind = Kind::Take;
    std::vector<Course::End> ends = {};
    std::vector<int> areas = {};  ///< Those of its ends.
    std::vector<int> actors = {}; ///< The gems or goals, of which any will do; or what is to be worked, or met.
    bool expectsMiss = false;
    Shuns shuns = Shuns::Nothing;
    bool goesAllTheWay = false; ///< It works a lever from its end, and not as soon as it can.
};

/// Carries out errands with the real tick: by walking the shortest way, and where that fails, by searching round the
/// spot.
class Courier {
public:
    struct Trip {
        bool isDone = false;
        Vec2 firstAim; ///< The first corner of its way,
        Vec2 lastAim;  ///< and the last before its end.
    };

    Courier(const Ground& ground, DraftRun& run, Random& random, Budget& budget)
        : m_ground(ground), m_machine(ground), m_run(run), m_random(random), m_budget(budget), m_course(ground.mesh()) {
    }

    /// Each level of `zeal` searches twice as far. If it fails, the run is left where it got stuck.
    Trip run(const Errand& errand, int zeal);

private:
    Course::Ways waysFor(const Errand& errand) const;
    bool isAt(const World& world, const Errand& errand) const;
    Quest::Standing judge(const World& world, Events events, const Errand& errand) const;
    std::vector<Keys> finishWithAction(const World& world, const Errand& errand) const;
    Quest questFor(const Errand& errand);
    Found searchRound(Quest& quest, std::int64_t began, int zeal);
    bool waitForReturn();

    const Ground& m_ground;
    Machine m_machine;
    DraftRun& m_run;
    Random& m_random;
    Budget& m_budget;
    Course m_course;
    Bits m_setting; ///< These two are as the errand began.
    std::vector<int> m_inside;
};

} // namespace kekkai
