#include "tick_search.h"

#include "field/action.h"
#include "field/field_mode.h"

#include <queue>

#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace kekkai {

namespace {

constexpr int standStill = 8;
constexpr int pressAction = 9;

/// The action key goes down for one tick, so that it can go down again.
Keys keysOf(int move, int tick) {
    return move < standStill ? keysFor(move) : (move == pressAction && tick == 0 ? Keys(Key::Action) : Keys{});
}

/// Tells apart what the flags and any talk have in store. Timers count by the quarter second.
size_t wiringKey(const World& world) {
    const FieldState& state = *world.field();
    size_t key = qHashMulti(std::hash<std::vector<bool>>()(world.flags.on),
                            std::hash<std::vector<bool>>()(world.collected), state.speaker.value_or(-1), state.page);
    for (const FlagState::Timer& timer : world.flags.timers)
        key = qHashMulti(key, timer.flag, timer.ticksLeft / (ticksPerSecond / 4));
    return key;
}

/// A step is played only once it is the best left, so its cost is that of where it would end in the open.
class TickSearch {
public:
    TickSearch(const Quest& quest, const Effort& effort, Random& random, const Scene& scene)
        : m_quest(quest), m_effort(effort), m_random(random), m_scale(scene.rules.scale),
          m_step(walkingSpeed * m_scale) {}

    Found run(DraftRun& run, std::int64_t since, Budget& budget) {
        for (World& world : run.worldsSince(since))
            if (!world.isAway())
                expand({std::move(world)});
        for (size_t tries = 0; m_nodes.size() < m_effort.mostNodes && (++tries % 16 != 0 || !budget.isSpent());) {
            const std::optional<Step> step = takeBest();
            if (!step)
                return Found::NothingLeft;
            if (const Found found = take(*step); found != Found::Nothing) {
                follow(run);
                return found;
            }
        }
        return Found::Nothing;
    }

private:
    struct Node {
        World world;
        int parent = -1;
        int move = 0;
    };

    struct Step {
        double cost = 0; ///< Within its neighbourhood.
        int parent = 0;
        int move = 0;
        int ticks = 0;
        size_t expected = 0; ///< The key of where it would end in the open.

        bool operator<(const Step& other) const { return cost > other.cost; }
    };

    /// The steps that end near one place. The more of them are tried, the less the rest are worth.
    struct Neighbourhood {
        std::priority_queue<Step> steps;
        int tries = 0;
        double queuedAt = infinity;
    };

    struct Offer {
        double cost = 0;
        Neighbourhood* from = nullptr;

        bool operator<(const Offer& other) const { return cost > other.cost; }
    };

    size_t keyOf(Vec2 at, double grain, std::int64_t rest) const {
        const auto part = [&](double length) {
            return static_cast<std::uint64_t>(std::llround(length / (grain * m_scale)));
        };
        return (part(at.x) * 0x9e3779b97f4a7c15 ^ part(at.y) * 0xc2b2ae3d27d4eb4f) +
               static_cast<std::uint64_t>(rest) * 0x165667b19e3779f9;
    }

    size_t stateKey(Vec2 at, std::int64_t tick, size_t wiring) const {
        return keyOf(at, m_effort.grain, m_effort.tellsTime ? tick / m_effort.ticksHeld : 0) ^ wiring;
    }

    void offer(Neighbourhood& place) {
        const double cost =
            place.steps.empty() ? infinity : place.steps.top().cost + m_effort.boredom * m_scale * place.tries;
        if (cost >= place.queuedAt)
            return;
        place.queuedAt = cost;
        m_open.push({cost, &place});
    }

    std::optional<Step> takeBest() {
        while (!m_open.empty()) {
            const Offer best = m_open.top();
            m_open.pop();
            Neighbourhood& place = *best.from;
            if (best.cost != place.queuedAt)
                continue;
            const Step step = place.steps.top();
            place.steps.pop();
            const bool isNew = step.expected == 0 || !m_seen.contains(step.expected);
            place.tries += isNew ? 1 : 0;
            place.queuedAt = infinity;
            offer(place);
            if (isNew)
                return step;
        }
        return std::nullopt;
    }

    void expand(Node node) {
        const World& world = m_nodes.emplace_back(std::move(node)).world;
        const std::optional<double> here = m_quest.distanceLeft(world, world.player);
        if (!here)
            return;
        const size_t wiring = m_quest.triesActions ? wiringKey(world) : 0;
        const bool acts =
            m_quest.triesActions && !world.flags.on.empty() && (world.field()->speaker || probeOf(world).target());
        for (int move = 0; move <= (acts ? pressAction : standStill); ++move) {
            const int ticks =
                move == pressAction
                    ? 2
                    : m_effort.ticksHeld * (m_effort.tellsTime ? 1 << m_random.below(move == standStill ? 4 : 2) : 1);
            const Vec2 end = move < standStill ? world.player + compass()[move] * (m_step * ticks) : world.player;
            const std::optional<double> there = move < standStill ? m_quest.distanceLeft(world, end) : here;
            const double left = std::max(there.value_or(*here + m_step * ticks / 2), *here - 2 * m_step * ticks);
            constexpr double neighbourhoodSize = 12;
            Neighbourhood& place = m_places[keyOf(there ? end : world.player, neighbourhoodSize, 0) ^ wiring];
            // Standing still goes somewhere in a ledge, and a short step can turn the player to a lever.
            const bool isSure = there && m_effort.tellsTime && move != pressAction;
            place.steps.push({left + m_effort.haste * m_step * static_cast<double>(world.tick + ticks),
                              static_cast<int>(m_nodes.size()) - 1, move, ticks,
                              isSure ? stateKey(end, world.tick + ticks, wiring) : 0});
            offer(place);
        }
    }

    Found take(const Step& step) {
        m_scratch = m_nodes[step.parent].world;
        Quest::Standing standing = Quest::Standing::Going;
        for (int i = 0; i < step.ticks && standing == Quest::Standing::Going; ++i) {
            const Events events = tick(m_scratch, keysOf(step.move, i));
            standing = m_quest.judge(m_scratch, events);
        }
        if (standing == Quest::Standing::Spoilt)
            return Found::Nothing;
        if (standing == Quest::Standing::Going && m_quest.finish)
            m_ending = m_quest.finish(m_scratch);
        const bool isDone = standing == Quest::Standing::Done || !m_ending.empty();
        if (!isDone &&
            !m_seen.insert(stateKey(m_scratch.player, m_scratch.tick, m_quest.triesActions ? wiringKey(m_scratch) : 0))
                 .second)
            return Found::Nothing;
        const bool isEnough =
            isDone || m_quest.distanceLeft(m_scratch, m_scratch.player).value_or(infinity) <= m_quest.enough;
        if (isEnough && (!m_ending.empty() || canSurvive(m_scratch))) {
            m_nodes.push_back({m_scratch, step.parent, step.move});
            return isDone ? Found::Done : Found::Progress;
        }
        if (!isDone)
            expand({m_scratch, step.parent, step.move});
        return Found::Nothing;
    }

    void follow(DraftRun& run) const {
        std::vector<const Node*> way{&m_nodes.back()};
        while (way.back()->parent >= 0)
            way.push_back(&m_nodes[way.back()->parent]);
        run.rewind(way.back()->world.tick);
        for (const auto* node : std::views::reverse(way))
            for (int i = 0; run.ticks() < node->world.tick; ++i)
                run.play(keysOf(node->move, i));
        for (const Keys keys : m_ending)
            run.play(keys);
    }

    const Quest& m_quest;
    const Effort& m_effort;
    Random& m_random;
    double m_scale;
    double m_step;
    std::deque<Node> m_nodes;
    std::priority_queue<Offer> m_open;
    std::unordered_set<size_t> m_seen;
    std::unordered_map<size_t, Neighbourhood> m_places;
    World m_scratch;
    std::vector<Keys> m_ending;
};

} // namespace

bool isRestless(const World& world) {
    const Scene& scene = *world.scene;
    return !scene.solids.moving().empty() || !scene.sensors.moving().empty() || !scene.bodies.empty() ||
           !world.flags.timers.empty();
}

bool canSurvive(const World& world) {
    if (world.hasEnded() || world.isAway() || !isRestless(world))
        return true;
    constexpr int moment = 16;
    for (int move = standStill; move >= 0; --move) {
        World trial = world;
        while (trial.tick < world.tick + moment && !trial.isAway())
            tick(trial, keysOf(move, 0));
        if (!trial.isAway())
            return true;
    }
    return false;
}

Found searchOn(DraftRun& run, std::int64_t since, const Quest& quest, const Effort& effort, Random& random,
               Budget& budget) {
    const World& world = run.world();
    constexpr size_t memory = size_t{400} << 20;
    Effort bounded = effort;
    bounded.mostNodes =
        std::min(effort.mostNodes, memory / (3 * sizeof(World) + world.scene->bodies.size() * 3 * sizeof(Body) +
                                             world.collected.size() / 8 + world.clocks.size() * sizeof(Clock)));
    return TickSearch(quest, bounded, random, *world.scene).run(run, since, budget);
}

} // namespace kekkai
