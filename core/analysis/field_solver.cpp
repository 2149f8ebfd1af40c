#include "field/action.h"
#include "field/field_mode.h"
#include "field_guide.h"
#include "solver.h"

#include <QHashFunctions>
#include <queue>

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace kekkai {

namespace {

const std::array<Keys, 10> moves{Key::Up,
                                 Key::Right,
                                 Key::Down,
                                 Key::Left,
                                 Key::Up | Key::Right,
                                 Key::Down | Key::Right,
                                 Key::Down | Key::Left,
                                 Key::Up | Key::Left,
                                 Keys{},
                                 Key::Action};

/// The action key goes down for one tick, so that it can go down again.
Keys keysIn(Keys move, std::int64_t tick) {
    return tick == 0 ? move : move.without(Key::Action);
}

/// Whether the action key could change a flag from here.
bool canAct(const World& world) {
    return !world.flags.on.empty() && (world.field()->speaker || probeOf(world).target());
}

/// Tells apart what the flags and any talk have in store. Timers count by the quarter second.
size_t flagKey(const World& world) {
    if (world.flags.on.empty())
        return 0;
    const FieldState& state = *world.field();
    size_t key = qHashMulti(std::hash<std::vector<bool>>()(world.flags.on), state.speaker.value_or(-1), state.page,
                            world.held.has(Key::Action));
    for (const FlagState::Timer& timer : world.flags.timers)
        key = qHashMulti(key, timer.flag, timer.ticksLeft / (ticksPerSecond / 4));
    return key;
}

/// How finely one round of the search looks.
struct Resolution {
    int ticksHeld = 4;
    double pixels = 4;  ///< Places nearer than this count as one.
    double haste = 0.4; ///< The weight of time collected, against distance left.
    double boredom = 2; ///< Pixels added for each time that a neighbourhood has been tried.
};

/// Best-first search over short holds of the keys. Only expanded nodes keep a world.
class FieldSearch {
public:
    FieldSearch(FieldGuide& guide, const World& first, Resolution resolution, size_t mostExpanded)
        : m_guide(guide), m_resolution(resolution), m_mostExpanded(mostExpanded),
          m_timeMatters(!first.scene->solids.moving().empty() || !first.scene->sensors.moving().empty() ||
                        !first.scene->bodies.empty()) {
        m_expanded.push_back({first, -1, {}});
    }

    std::optional<Replay> run(Budget& budget) {
        while (m_expanded.size() < m_mostExpanded && !budget.isSpent()) {
            if (auto replay = expandLast(budget))
                return replay;
            const std::optional<Step> step = takeBest();
            if (!step)
                break;
            m_expanded.push_back({m_expanded[step->parent].world, step->parent, step->keys});
            hold(m_expanded.back().world, step->keys);
        }
        return std::nullopt;
    }

private:
    struct Node {
        World world;
        int parent = -1;
        Keys keys;
    };
    struct Step {
        double cost = 0; ///< Within its neighbourhood.
        int parent = 0;
        Keys keys;
        bool operator<(const Step& other) const { return cost > other.cost; }
    };
    /// The steps that end near one place with the same gems. The more of them fail, the less the rest are worth.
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

    void offer(Neighbourhood& place) {
        const double cost = place.steps.empty()
                                ? infinity
                                : place.steps.top().cost + (m_timeMatters ? m_resolution.boredom * place.tries : 0);
        if (cost >= place.queuedAt)
            return;
        place.queuedAt = cost;
        m_open.push({cost, &place});
    }

    std::optional<Step> takeBest() {
        for (; !m_open.empty(); m_open.pop()) {
            Neighbourhood& place = *m_open.top().from;
            if (m_open.top().cost != place.queuedAt)
                continue;
            m_open.pop();
            const Step step = place.steps.top();
            place.steps.pop();
            ++place.tries;
            place.queuedAt = infinity;
            offer(place);
            return step;
        }
        return std::nullopt;
    }

    void hold(World& world, Keys keys) const {
        for (int i = 0; i < m_resolution.ticksHeld && !world.isAway() && !world.hasEnded(); ++i)
            tick(world, keysIn(keys, i));
    }

    static size_t placeKey(const World& world, double pixels, std::int64_t moment) {
        pixels *= world.scene->rules.scale;
        return qHashMulti(std::hash<std::vector<bool>>()(world.collected),
                          std::llround(world.player.x / pixels) * 4'000'037LL + std::llround(world.player.y / pixels),
                          moment, flagKey(world));
    }

    std::optional<Replay> expandLast(Budget& budget) {
        const int parent = static_cast<int>(m_expanded.size()) - 1;

        for (const Keys keys : moves) {
            if (budget.isSpent())
                break;
            if (keys == Key::Action && !canAct(m_expanded.back().world))
                continue;
            m_scratch = m_expanded.back().world;
            hold(m_scratch, keys);
            if (m_scratch.hasEnded())
                return replayTo(parent, keys, m_scratch.tick);
            // Where things move, the same place at another time is another state.
            // So is the same place when facing a lever.
            const std::int64_t moment = 2 * (m_timeMatters ? m_scratch.tick : 0) + (canAct(m_scratch) ? 1 : 0);
            if (m_scratch.isAway() || !m_seen.insert(placeKey(m_scratch, m_resolution.pixels, moment)).second)
                continue;
            const auto left = m_guide.distanceLeft(m_scratch);
            if (!left)
                continue;
            constexpr double gemWorth = 2000;
            constexpr double neighbourhoodSize = 12;
            Neighbourhood& place = m_places[placeKey(m_scratch, neighbourhoodSize, 0)];
            place.steps.push({*left + gemWorth * m_scratch.gemsLeft +
                                  m_resolution.haste * walkingSpeed * m_scratch.scene->rules.scale * m_scratch.time(),
                              parent, keys});
            offer(place);
        }
        return std::nullopt;
    }

    Replay replayTo(int node, Keys last, std::int64_t ticks) const {
        std::vector<Keys> holds{last};
        for (; m_expanded[node].parent >= 0; node = m_expanded[node].parent)
            holds.push_back(m_expanded[node].keys);
        Replay replay;
        while (replay.ticks < ticks)
            replay.append(keysIn(holds[holds.size() - 1 - replay.ticks / m_resolution.ticksHeld],
                                 replay.ticks % m_resolution.ticksHeld));
        return replay;
    }

    FieldGuide& m_guide;
    Resolution m_resolution;
    size_t m_mostExpanded;
    bool m_timeMatters;
    std::deque<Node> m_expanded;
    std::priority_queue<Offer> m_open;
    std::unordered_set<size_t> m_seen;
    std::unordered_map<size_t, Neighbourhood> m_places;
    World m_scratch;
};

} // namespace

Solution solveField(const ScenePtr& scene, const Start& start, Budget& budget) {
    if (scene->goals.empty())
        return {Solution::Verdict::NoGoal, {}};
    const double widestCell = std::max(32.0, std::max(scene->rules.width, scene->rules.height) / 256);
    const auto reach = FieldReach::of(*scene, {.widestCell = widestCell}, budget.progress());
    if (reach && reach->isTrap(reach->startCell()))
        return {Solution::Verdict::Impossible, {}};
    FieldGuide guide(*scene, reach);
    const World first = startWorld(scene, start);

    constexpr size_t memory = size_t{512} << 20;
    const size_t mostNodes =
        memory / (2 * sizeof(World) + scene->bodies.size() * 3 * sizeof(Body) + scene->collectibles.size() / 8);
    constexpr std::array<Resolution, 4> resolutions{
        {{4, 4, 0.4, 2}, {8, 8, 0.05, 12}, {2, 1.5, 0.2, 1}, {1, 0.4, 0.1, 0.3}}};
    // Each pass over the resolutions may look four times as far as the last.
    for (size_t nodes = 20'000; !budget.isSpent(); nodes = std::min(nodes * 4, mostNodes)) {
        for (const Resolution& resolution : resolutions) {
            if (auto replay = FieldSearch(guide, first, resolution, std::min(nodes, mostNodes)).run(budget)) {
                replay->start = start;
                return {Solution::Verdict::Solved, std::move(*replay)};
            }
        }
        if (nodes >= mostNodes)
            break;
    }
    return {};
}

} // namespace kekkai
