#include "field/field_mode.h"
#include "field_states.h"
#include "tour.h"

namespace kekkai {

namespace {

using Verdict = Solution::Verdict;

/// The run that has got farthest without clearing the level.
struct Farthest {
    std::pair<int, double> shortfall{std::numeric_limits<int>::max(), 0}; ///< Gems left, and then errands not done.
    Solution solution;

    void offer(const DraftRun& run, const Start& start, size_t errands, const Errand* errand) {
        const World& world = run.world();
        const std::pair own{world.gemsLeft, -static_cast<double>(errands) - (errand ? 0.5 : 0)};
        if (own >= shortfall)
            return;
        shortfall = own;
        solution = {.replay = run.replay(start), .stuckAt = world.player};
        if (errand && !errand->actors.empty())
            solution.remarks = {
                {Tr::later("It was making for %1."), {Subject::of(*world.scene, errand->actors.front())}}};
    }
};

/// On a plate that drives a door, how long the door takes to come to rest. Otherwise 0.
int ticksToHold(const World& world) {
    const Scene& scene = *world.scene;
    const std::vector<int>& inside = world.field()->inside;
    if (world.clocks.empty() ||
        std::ranges::all_of(inside, [&](int zone) { return scene.parts[zone].wires().holds.empty(); }))
        return 0;
    const auto placesIn = [&](const World& own) {
        std::vector<Vec2> places;
        places.reserve(scene.circuit.clocked.size());
        for (const auto& clocked : scene.circuit.clocked)
            places.push_back(own.centreOf(clocked.actor));
        return places;
    };
    constexpr int mostTicks = 20 * ticksPerSecond;
    constexpr int stillTicks = 4;
    World trial = world;
    int lastMoved = 0;
    for (int ticks = 1; ticks <= lastMoved + stillTicks && lastMoved < mostTicks; ++ticks) {
        const std::vector<Vec2> before = placesIn(trial);
        tick(trial, {});
        lastMoved = placesIn(trial) == before ? lastMoved : ticks;
    }
    return lastMoved < mostTicks ? lastMoved : 0;
}

/// Plans and carries out errands until the level is cleared. After a failure it goes back a few, and varies them.
class Attempt {
public:
    Attempt(const StateGraph& graph, const World& first, const Hints& hints, Random& random, Budget& budget)
        : run(first), m_ground(graph.rooms().ground()), m_random(random), m_budget(budget),
          m_planner(graph, hints, random), m_courier(m_ground, run, random, budget) {}

    bool clear(int zeal, int patience, const Start& start, Farthest& farthest) {
        int failures = 0;
        size_t deepest = 0;
        for (bool strays = false; run.world().status != Status::Cleared;) {
            if (m_budget.isSpent())
                return false;
            const std::optional<Errand> failed = step(zeal + failures / 3, strays);
            strays = failed.has_value();
            if (!failed) {
                failures = m_steps.size() > deepest && m_steps.back().isNews ? 0 : failures;
                deepest = m_steps.back().isNews ? std::max(deepest, m_steps.size()) : deepest;
                continue;
            }
            farthest.offer(run, start, m_seen.size(), failed->ends.empty() ? nullptr : &*failed);
            if (++failures > patience)
                return false;
            backUp(1 + (failed->ends.empty() ? 1 : 0) + m_random.below(failures));
        }
        return true;
    }

    std::vector<Call> calls() const {
        std::vector<Call> all;
        for (const Step& step : m_steps)
            all.insert(all.end(), step.calls.begin(), step.calls.end());
        return all;
    }

    DraftRun run;

private:
    struct Step {
        std::int64_t began = 0;
        size_t situation = 0;
        bool isNews = false; ///< No earlier one began with the same room, setting and gems.
        int area = -1;
        std::vector<Call> calls = {};
    };

    /// Gives the errand that failed, if one did, or an empty one if there was none to try.
    std::optional<Errand> step(int zeal, bool strays) {
        const World& world = run.world();
        const int area = m_steps.empty() ? -1 : m_steps.back().area;
        Step& step = m_steps.emplace_back(Step{run.ticks()});
        // Another moment may be a better one. What has just been set off may also take a tick to come about.
        for (int wait = !strays || m_random.chance(0.7) ? ticksToHold(world) : 0; wait > 0 && canWait(); --wait)
            run.play({});
        for (int wait = strays && isRestless(world) && world.flags.timers.empty() ? m_random.below(60) : 0;
             wait > 0 && canWait(); --wait)
            run.play({});
        int state = m_planner.stateOf(world, area, false);
        for (int wait = 0; wait < 3 && state < 0 && world.flags.unread && canWait(); ++wait) {
            run.play({});
            state = m_planner.stateOf(world, area, false);
        }
        state = state < 0 ? m_planner.findState(world, area, m_budget.progress()) : state;
        step.situation = qHashMulti(0, state < 0 ? -1 : m_planner.graph().state(state).room, world.gemsLeft);
        constexpr int mostRepeats = 4;
        const int repeats = m_seen[step.situation]++;
        step.isNews = repeats == 0;
        const auto choice = state < 0 || repeats > mostRepeats
                                ? std::nullopt
                                : m_planner.towardsGoal(world, state, strays || repeats > 1);
        if (world.status == Status::Cleared)
            return std::nullopt;
        if (!choice)
            return Errand{};
        const std::vector<bool> collected = world.collected;
        const Courier::Trip trip = m_courier.run(choice->errand, zeal);
        if (!trip.isDone)
            return choice->errand;
        const auto here = m_ground.areasOf(m_ground.mesh().cellAt(world.player));
        const auto reached =
            std::find_first_of(here.begin(), here.end(), choice->errand.areas.begin(), choice->errand.areas.end());
        step.area = reached == here.end() ? -1 : *reached;
        if (choice->errand.kind != Errand::Kind::Take || world.hasEnded())
            step.calls.push_back({choice->subject, false, trip, world.player});
        else
            for (const int actor : world.effects.touched)
                if (world.isTaken(actor) && !collected[world.scene->collectibleOf(actor)])
                    step.calls.push_back({actor, true, trip, world.centreOf(actor)});
        return std::nullopt;
    }

    bool canWait() const {
        World trial = run.world();
        tick(trial, {});
        return !trial.isAway() && !trial.hasEnded() && canSurvive(trial);
    }

    void backUp(size_t steps) {
        for (; steps > 0 && !m_steps.empty(); --steps) {
            run.rewind(m_steps.back().began);
            if (--m_seen[m_steps.back().situation] == 0)
                m_seen.erase(m_steps.back().situation);
            m_steps.pop_back();
        }
    }

    const Ground& m_ground;
    Random& m_random;
    Budget& m_budget;
    Planner m_planner;
    Courier m_courier;
    std::vector<Step> m_steps;
    std::map<size_t, int> m_seen; ///< How many of the steps began in each situation.
};

/// With no plan: it tries every key, and goes by straight lines.
std::optional<Replay> searchBlindly(const World& first, const Start& start, int zeal, Random& random, Budget& budget,
                                    bool& isExhausted) {
    const Scene& scene = *first.scene;
    Quest quest{[](const World& world, Events) {
                    return world.status == Status::Cleared
                               ? Quest::Standing::Done
                               : (world.isAway() ? Quest::Standing::Spoilt : Quest::Standing::Going);
                },
                [&](const World& world, Vec2 at) {
                    constexpr double gemWorth = 2000;
                    double nearest = infinity;
                    for (const int actor : world.gemsLeft > 0 ? scene.gems : scene.goals)
                        if (!world.isTaken(actor))
                            nearest = std::min(nearest, distance(at, world.centreOf(actor)));
                    return std::optional(nearest + gemWorth * world.gemsLeft);
                }};
    quest.triesActions = true;
    const bool isTimed = isRestless(first);
    const std::array efforts{Effort{8, 8, 0.05, 12, isTimed}, Effort{4, 4, 0.3, 2, isTimed},
                             Effort{1, zeal < 2 ? 0.4 : 0.2, 0.1, 0.3, false}};
    for (Effort effort : efforts) {
        effort.mostNodes = size_t{4000} << zeal;
        DraftRun run(first);
        const Found found = searchOn(run, 0, quest, effort, random, budget);
        if (found == Found::Done)
            return run.replay(start);
        isExhausted = found == Found::NothingLeft && !isTimed && zeal >= 2;
    }
    return std::nullopt;
}

/// Goes over the route again with what the last run has shown, for as long as that pays and costs little.
Replay shortened(const Attempt& solved, const StateGraph& graph, const World& first, const Start& start, Random& random,
                 Budget& budget, double secondsTaken) {
    Replay best = solved.run.replay(start);
    std::vector<Call> calls = solved.calls();
    constexpr int passes = 5;
    Budget part = budget.part(std::max(0.3, secondsTaken / 2));
    for (int pass = 0; pass < passes && !part.isSpent(); ++pass) {
        const std::optional<Hints> hints = pass == 1 ? betterOrderFrom(calls, first.player) : hintsFrom(calls);
        if (!hints)
            continue;
        Attempt attempt(graph, first, *hints, random, part);
        Farthest ignored;
        if (attempt.clear(0, 1, start, ignored) && attempt.run.ticks() < best.ticks) {
            best = attempt.run.replay(start);
            calls = attempt.calls();
        } else if (pass > 1 && !isRestless(first)) {
            break;
        }
    }
    return best;
}

/// A graph to plan by. One with every mistake leaves out the keys that are not needed.
const StateGraph* graphOf(FieldStates& states) {
    constexpr size_t fewEffects = 10;
    const StateGraph* quick = states.quick(false);
    const StateGraph* whole =
        quick && states.ground().logic().effects().size() <= fewEffects ? states.whole(false) : nullptr;
    return whole ? whole : quick;
}

} // namespace

Solution solveField(const ScenePtr& scene, const Start& start, Budget& budget) {
    if (scene->goals.empty())
        return {Verdict::NoGoal};
    const double seconds = budget.secondsLeft();
    const World first = startWorld(scene, start);
    // The second plan goes round what moves, where a flag can take that away.
    std::array<std::optional<FieldStates>, 2> plans;
    const bool mayBeWary = std::ranges::any_of(scene->parts, [](const Parts& parts) {
        return parts.motion.moves() && parts.isConditional() && (parts.traits.solid || parts.traits.harmful);
    });
    Random random;
    Farthest farthest;
    for (int round = 0; !budget.isSpent(); ++round) {
        const int zeal = std::min(round, 8);
        for (const bool wary : {false, true}) {
            std::optional<FieldStates>& states = plans[wary ? 1 : 0];
            if (auto ground = round == 0 && (!wary || mayBeWary)
                                  ? Ground::of(scene, start, {true, wary}, budget.progress())
                                  : nullptr)
                states.emplace(std::move(ground), start, budget.progress());
            const StateGraph* graph = states ? graphOf(*states) : nullptr;
            if (graph && !graph->canWin() && !wary && states->ground().knowsArrivals(false))
                return {Verdict::Impossible};
            if (!graph || !graph->canWin())
                continue;
            const Hints none;
            if (Attempt attempt(*graph, first, none, random, budget);
                attempt.clear(zeal, mayBeWary && round == 0 ? 1 : 6, start, farthest))
                return {Verdict::Solved,
                        shortened(attempt, *graph, first, start, random, budget, seconds - budget.secondsLeft())};
        }
        bool isExhausted = false;
        if (auto replay = searchBlindly(first, start, zeal, random, budget, isExhausted))
            return {Verdict::Solved, std::move(*replay)};
        if (isExhausted) {
            farthest.solution.remarks.push_back({Tr::later("The search had nothing left to try.")});
            return farthest.solution;
        }
    }
    farthest.solution.remarks.push_back({Tr::later("The time ran out.")});
    return farthest.solution;
}

} // namespace kekkai
