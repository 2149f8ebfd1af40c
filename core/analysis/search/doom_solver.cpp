#include "field_states.h"
#include "planner.h"

namespace kekkai {

namespace {

/// Whether a step is the first of some through harm, which only the safe time after a return gets the player through.
bool needsSafeTime(const StateGraph& graph, std::span<const Doom::Step> steps, size_t place) {
    const auto isThroughHarm = [&](const Doom::Step& step) {
        return step.edge->move >= 0 && graph.rooms().move(step.edge->move).harm == Move::Harm::Survives;
    };
    return isThroughHarm(steps[place]) &&
           (place == 0 || !(isThroughHarm(steps[place - 1]) || steps[place - 1].edge->isMiss));
}

/// Follows a doom's steps with the real tick.
class Blunderer {
public:
    Blunderer(const StateGraph& graph, const Doom& doom, bool misses, const World& first, Random& random,
              Budget& budget)
        : run(first), m_graph(graph), m_ground(graph.rooms().ground()), m_steps(doom.steps), m_cause(doom.cause),
          m_misses(misses), m_budget(budget), m_planner(graph, m_hints, random),
          m_courier(m_ground, run, random, budget) {}

    bool blunder(int zeal) {
        const size_t mostErrands = 8 * m_steps.size() + 2 * m_ground.scene().gems.size() + 64;
        for (size_t errands = 0; errands < mostErrands && !m_budget.isSpent(); ++errands) {
            int state = comeToRest();
            state = state < 0 ? stepClear() : state;
            if (state < 0)
                return false;
            if (!m_graph.canWin(state, m_planner.takenIn(run.world())))
                return true;
            if (hasStrayed(state))
                replan(state);
            const std::optional<Planner::Choice> choice = choose(state, zeal > 0);
            if (!choice || !m_courier.run(choice->errand, zeal).isDone)
                return false;
            m_area = choice->errand.areas.empty() ? -1 : choice->errand.areas.front();
        }
        return false;
    }

    DraftRun run;

private:
    /// Lets ledges carry the player out, and effects come about. Gives its state.
    int comeToRest() {
        constexpr int mostTicks = 120;
        for (int ticks = 0; ticks < mostTicks; ++ticks) {
            World trial = run.world();
            const Events events = tick(trial, {});
            const bool isCarried = trial.player != run.world().player;
            if ((!isCarried && !run.world().flags.unread && !trial.flags.unread && !events.has(Event::Teleport)) ||
                trial.isAway() || trial.hasEnded())
                break;
            run.play({});
        }
        return m_planner.stateOf(run.world(), m_area, m_misses);
    }

    /// Out of a door that is shutting, to the side that cannot be won from if there is one. Gives its state.
    int stepClear() {
        constexpr int mostTicks = 16;
        const std::int64_t began = run.ticks();
        run.mark();
        for (const bool mustBeDoomed : {true, false})
            for (int way = 0; way < std::ssize(compass()); ++way) {
                int state = -1;
                for (int ticks = 0; ticks < mostTicks && state < 0 && !run.world().isAway() && !run.world().hasEnded();
                     ++ticks) {
                    run.play(keysFor(way));
                    state = m_planner.stateOf(run.world(), -1, m_misses);
                }
                if (state >= 0 && !run.world().isAway() && !run.world().hasEnded() &&
                    !(mustBeDoomed && m_graph.canWin(state, m_planner.takenIn(run.world()))))
                    return state;
                run.rewind(began);
            }
        return -1;
    }

    /// As when a door that shuts pushes the player out of its way. To sweep up gems is not to stray.
    bool hasStrayed(int state) const {
        const auto rest = std::span(m_steps).subspan(m_next);
        return !(m_isSweeping && m_graph.cycleOf(state) == m_graph.cycleOf(rest.front().state)) &&
               std::ranges::none_of(rest, [&](const Doom::Step& step) { return step.state == state; });
    }

    void replan(int state) {
        Dooms dooms = doomsFrom(m_graph, state, m_planner.takenIn(run.world()), m_budget.progress());
        for (Doom& doom : dooms.list)
            if (doom.cause == m_cause) {
                m_steps = std::move(doom.steps);
                m_next = 0;
            }
    }

    bool isInRide(const Doom::Step& step) const {
        const Ground::Area& area = m_ground.areas()[m_graph.roomOf(step.edge->to).area];
        return area.ledge >= 0 && !area.wedge && step.edge->move >= 0 && m_graph.rooms().move(step.edge->move).isQuiet;
    }

    std::optional<Planner::Choice> choose(int state, bool strays) {
        const World& world = run.world();
        for (size_t later = m_next; later < m_steps.size(); ++later)
            m_next = m_steps[later].state == state ? later : m_next;
        // A ride is not broken off, so it is one errand with the step that leaves it.
        size_t last = m_next;
        while (last + 1 < m_steps.size() && isInRide(m_steps[last]))
            ++last;
        const bool sweeps =
            std::any_of(&m_steps[m_next], &m_steps[last] + 1, [](const Doom::Step& step) { return step.sweeps; });
        m_isSweeping = sweeps;
        const int from = m_steps[m_next].state;
        if (state != from || (sweeps && !m_planner.takenIn(world).contains(m_graph.gemsInCycleOf(from)))) {
            std::optional<Planner::Choice> choice = m_planner.withinCycle(world, state, from, sweeps);
            if (choice)
                choice->errand.shuns = sweeps ? Errand::Shuns::Goals : Errand::Shuns::All;
            return choice;
        }
        if (needsSafeTime(m_graph, m_steps, m_next) && std::exchange(m_safeFor, m_next) != m_next)
            return Planner::Choice{{Errand::Kind::GiveUp}};
        Planner::Choice choice = m_planner.along(world, m_steps[last].state, *m_steps[last].edge, strays);
        choice.errand.shuns = Errand::Shuns::All;
        return choice;
    }

    const StateGraph& m_graph;
    const Ground& m_ground;
    std::vector<Doom::Step> m_steps;
    int m_cause;
    bool m_misses;
    Budget& m_budget;
    const Hints m_hints;
    Planner m_planner;
    Courier m_courier;
    size_t m_next = 0;
    std::optional<size_t> m_safeFor; ///< The last step that a life was given up for.
    bool m_isSweeping = false;
    int m_area = -1;
};

} // namespace

Solution solveFieldInto(const ScenePtr& scene, const Start& start, Code doom, std::optional<int> cause,
                        Budget& budget) {
    const bool misses = doom == Code::Softlock;
    auto ground = Ground::of(scene, start, {true}, budget.progress());
    if (!ground)
        return {};
    FieldStates states(std::move(ground), start, budget.progress());
    const StateGraph* graph = states.whole(misses);
    if (!graph)
        return {};
    if (!graph->canWin())
        return {Solution::Verdict::Solved, {start, 0, {}, {}}};
    Dooms dooms = doomsIn(*graph, budget.progress());
    if (dooms.list.empty())
        return {dooms.isExact ? Solution::Verdict::Impossible : Solution::Verdict::NotFound};
    if (const auto isOther = [&](const Doom& one) { return one.cause != cause; };
        !std::ranges::all_of(dooms.list, isOther))
        std::erase_if(dooms.list, isOther);
    Random random;
    Solution stuck;
    constexpr int mostZeal = 6;
    for (int zeal = 0; zeal <= mostZeal; ++zeal)
        for (const Doom& one : dooms.list) {
            Start own = start;
            int needed = 1;
            for (size_t step = 0; step < one.steps.size(); ++step)
                needed += one.steps[step].edge->isMiss || needsSafeTime(*graph, one.steps, step) ? 1 : 0;
            if (needed > start.lives.value_or(scene->rules.lives))
                own.lives = needed;
            Blunderer blunderer(*graph, one, misses, startWorld(scene, own), random, budget);
            if (blunderer.blunder(zeal))
                return {Solution::Verdict::Solved, blunderer.run.replay(own)};
            stuck = {.replay = blunderer.run.replay(own), .stuckAt = blunderer.run.world().player};
        }
    return stuck;
}

} // namespace kekkai
