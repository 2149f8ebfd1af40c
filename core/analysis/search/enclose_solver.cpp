#include "enclose_reach.h"
#include "solver.h"

namespace kekkai {

namespace {

/// A world on a lattice point, and the steps that led to it from the last one kept.
struct SearchNode {
    World world;
    std::vector<Heading> steps;

    const Lattice& lattice() const { return world.enclose()->lattice; }
    Site point() const { return world.enclose()->ship.point; }
};

/// Tries random sorties that leave the drawn ground and come back to it, keeps the best, and backs up when none works.
class EncloseSearch {
public:
    explicit EncloseSearch(const EncloseReach& reach)
        : m_reach(reach), m_cameBy(reach.lattice().bytes().size()), m_seenIn(m_cameBy.size()) {}

    /// Gives whether it cleared the level.
    bool run(const World& first, Budget& budget) {
        std::vector<SearchNode> course{{first, {}}};
        int most = 0;
        for (int setbacks = 0; course.back().world.status != Status::Cleared && !budget.isSpent();) {
            if (std::optional<SearchNode> best = bestSortie(course.back().world, budget))
                course.push_back(std::move(*best));
            else
                course.resize(std::max<std::ptrdiff_t>(1, std::ssize(course) - 1 - m_random.below(1 + ++setbacks / 3)),
                              course.front());
            if (course.back().lattice().claimed() <= most)
                continue;
            most = course.back().lattice().claimed();
            m_steps.clear();
            for (const SearchNode& node : course)
                m_steps.insert(m_steps.end(), node.steps.begin(), node.steps.end());
        }
        return course.back().world.status == Status::Cleared;
    }

    /// Of the run that claimed most.
    const std::vector<Heading>& steps() const { return m_steps; }

private:
    std::optional<SearchNode> bestSortie(const World& from, Budget& budget) {
        constexpr int enoughFound = 24;
        constexpr int mostTries = 600;
        std::optional<SearchNode> best;
        double bestRate = 0;
        for (int tries = 0, found = 0; tries < mostTries && found < enoughFound && !budget.isSpent(); ++tries) {
            SearchNode node{from, {}};
            sortie(node, from.enclose()->lattice);
            if (node.world.status == Status::Cleared)
                return node;
            const int gain = node.lattice().claimed() - from.enclose()->lattice.claimed();
            if (gain == 0 || node.world.isAway())
                continue;
            ++found;
            if (const double rate = gain / (static_cast<double>(node.steps.size()) + 20); rate > bestRate) {
                bestRate = rate;
                best = std::move(node);
            }
        }
        return best;
    }

    bool canStep(const SearchNode& node, Site from, Heading heading) const {
        return m_reach.canStep(from, heading) && node.lattice().claimedBeside(from, heading) < 2 &&
               (node.world.flags.holding.empty() || !isWalled(node.world.solids(), from, heading));
    }

    /// Sails one step, and gives whether the sortie goes on.
    bool step(SearchNode& node, Heading heading) const {
        if (!canStep(node, node.point(), heading))
            return false;
        node.steps.push_back(heading);
        Events events;
        for (int i = 0; i < Lattice::pitch && !(events.has(Event::Miss | Event::Cleared)); ++i)
            events |= tick(node.world, keyFor(heading));
        return !(events.has(Event::Miss | Event::Claim));
    }

    bool follow(SearchNode& node, const std::vector<Heading>& steps) const {
        return std::ranges::all_of(steps, [&](Heading heading) { return step(node, heading); });
    }

    void sortie(SearchNode& node, const Lattice& before) {
        const int side = std::max(before.columns(), before.rows());
        const auto someLength = [&] { return 1 + m_random.below(1 + m_random.below(side + side / 2)); };
        const auto alongDrawn = [&](Site point, Heading heading) { return before.isDrawn(point, heading); };
        const auto overNewGround = [&](Site point, Heading heading) {
            const Site there = point.toward(heading);
            return !node.lattice().isDrawn(point, heading) &&
                   (!node.lattice().isJoined(there) || before.isJoined(there));
        };
        int skipped = m_random.below(2) * m_random.below(1 + m_random.below(8 * side));
        if (skipped > 0 && !follow(node, route(node, alongDrawn, [&](Site) { return --skipped <= 0; })))
            return;

        const bool clockwise = m_random.chance(0.5);
        Heading heading = headings[m_random.below(4)];
        for (int legs = 1 + m_random.below(4); legs > 0; --legs) {
            if (m_random.chance(0.2)) {
                // A leg that finds its own way round the walls.
                int passed = someLength() * someLength();
                if (!follow(node, route(node, overNewGround, [&](Site) { return --passed <= 0; })))
                    return;
                continue;
            }
            for (int left = someLength(); left > 0 && canStep(node, node.point(), heading); --left)
                if (!step(node, heading))
                    return;
            heading = clockwise ? turnedRight(heading) : opposite(turnedRight(heading));
        }
        follow(node, route(node, overNewGround, [&](Site point) { return before.isJoined(point); }));
    }

    /// The shortest way by `allowed` steps to the first point that is `wanted`. Empty where there is none.
    template <class Allowed, class Wanted>
    std::vector<Heading> route(const SearchNode& node, Allowed allowed, Wanted wanted) {
        const Lattice& lattice = node.lattice();
        m_queue.assign(1, node.point());
        m_seenIn[lattice.indexOf(node.point())] = ++m_searches;
        const int firstHeading = m_random.below(4);
        for (size_t next = 0; next < m_queue.size(); ++next) {
            for (int turn = 0; turn < 4; ++turn) {
                const Heading heading = headings[(firstHeading + turn) % 4];
                Site there = m_queue[next].toward(heading);
                if (!canStep(node, m_queue[next], heading) || m_seenIn[lattice.indexOf(there)] == m_searches ||
                    !allowed(m_queue[next], heading))
                    continue;
                m_seenIn[lattice.indexOf(there)] = m_searches;
                m_cameBy[lattice.indexOf(there)] = heading;
                m_queue.push_back(there);
                if (!wanted(there))
                    continue;
                std::vector<Heading> steps;
                for (; there != node.point(); there = there.toward(opposite(steps.back())))
                    steps.push_back(m_cameBy[lattice.indexOf(there)]);
                return {steps.rbegin(), steps.rend()};
            }
        }
        return {};
    }

    const EncloseReach& m_reach;
    Random m_random;
    std::vector<Heading> m_steps;
    std::vector<Site> m_queue;
    std::vector<Heading> m_cameBy;
    std::vector<int> m_seenIn;
    int m_searches = 0;
};

} // namespace

Solution solveEnclose(const ScenePtr& scene, const Start& start, Budget& budget) {
    const EncloseReach reach(*scene, EncloseReach::Harm::Avoided);
    if (reach.lattice().percent() < scene->rules.targetPercent)
        return {Solution::Verdict::Impossible};
    const double seconds = budget.secondsLeft();
    EncloseSearch search(reach);
    const bool isSolved = search.run(startWorld(scene, start), budget);
    Solution solution{isSolved ? Solution::Verdict::Solved : Solution::Verdict::NotFound, {start, 0, {}, {}}};
    for (const Heading heading : search.steps())
        for (int i = 0; i < Lattice::pitch; ++i)
            solution.replay.append(keyFor(heading));
    if (!isSolved) {
        solution.stuckAt = playedOut(scene, solution.replay).player;
        return solution;
    }
    // Only the enemies that are spawned go by the seed. One that takes far longer than the first counts as not cleared.
    constexpr int seeds = 20;
    const double each = std::max(1.0, 10 * (seconds - budget.secondsLeft()));
    solution.seedsCleared = solution.seedsTried = scene->rules.spawnSeconds == 0 ? seeds : 1;
    for (Start other = start; solution.seedsTried < seeds && !budget.isSpent();) {
        ++other.seed;
        Budget part = budget.part(each);
        const bool clears = EncloseSearch(reach).run(startWorld(scene, other), part);
        solution.seedsCleared += clears ? 1 : 0;
        solution.seedsTried += clears || !budget.isSpent() ? 1 : 0;
    }
    return solution;
}

} // namespace kekkai
