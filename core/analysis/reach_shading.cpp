#include "reach_shading.h"

#include <numeric>
#include <set>

namespace kekkai {

namespace {

constexpr int never = std::numeric_limits<int>::max();

/// By state, the fewest changes of the setting that lead to it.
std::vector<int> stagesOf(const StateGraph& graph) {
    std::vector<int> stages(graph.size(), never);
    stages[0] = 0;
    for (std::deque<int> pending{0}; !pending.empty();) {
        const int state = pending.front();
        pending.pop_front();
        for (const StateGraph::Edge& edge : graph.edges(state)) {
            const bool changes = graph.roomOf(edge.to).setting != graph.roomOf(state).setting;
            if (const int stage = stages[state] + (changes ? 1 : 0); stage < stages[edge.to]) {
                stages[edge.to] = stage;
                changes ? pending.push_back(edge.to) : pending.push_front(edge.to);
            }
        }
    }
    return stages;
}

/// By state, whether some way of coming to it can still win.
std::vector<bool> hopesOf(const StateGraph& graph) {
    std::vector<int> order(graph.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, [&](int a, int b) { return graph.cycleOf(a) > graph.cycleOf(b); });
    std::vector<std::optional<Bits>> best(graph.cycleOf(0) + 1);
    best.back() = graph.firstGems();
    std::vector<bool> hopes(graph.size());
    for (const int state : order) {
        const std::optional<Bits> taken = best[graph.cycleOf(state)];
        hopes[state] = taken && graph.canWin(state, *taken);
        for (const StateGraph::Edge& edge : hopes[state] ? graph.edges(state) : std::span<const StateGraph::Edge>())
            if (std::optional<Bits>& next = best[graph.cycleOf(edge.to)];
                graph.cycleOf(edge.to) != graph.cycleOf(state))
                if (const Bits most = *taken | graph.gemsInCycleOf(state) | graph.rooms().gemsAt(edge.gems);
                    graph.canWin(edge.to, most))
                    next = most | next.value_or(most);
    }
    return hopes;
}

/// By area, whether the player can walk there with the setting just as it is.
std::vector<bool> openIn(const Ground& ground, const Bits& setting) {
    const Machine machine(ground);
    std::vector<bool> open(ground.areas().size());
    std::vector<int> pending;
    const auto enter = [&](int area) {
        const auto marks = area < 0 ? std::span<const int>() : ground.marksOf(area);
        if (area >= 0 && !open[area] && std::ranges::none_of(marks, [&](int mark) {
                return ground.marks()[mark].kind == Mark::Kind::Harm && machine.isPresent(mark, setting);
            }))
            open[pending.emplace_back(area)] = true;
    };
    for (enter(ground.areaOnArriving(0, setting)); !pending.empty();) {
        const int area = pending.back();
        pending.pop_back();
        for (const Ground::Link& link : ground.areas()[area].links)
            if (machine.canPass(setting, ground.areas()[area].cover, ground.areas()[link.to].cover, link.crossing))
                enter(link.to);
        for (const int mark : ground.marksOf(area))
            if (ground.marks()[mark].kind == Mark::Kind::Portal && machine.isPresent(mark, setting))
                enter(ground.areaOnArriving(ground.marks()[mark].arrival, setting));
    }
    return open;
}

} // namespace

decltype(Report::reach) shadingOf(std::shared_ptr<const Ground> ground, const StateGraph& graph, bool showsTraps) {
    const std::vector<int> stages = stagesOf(graph);
    const std::vector<bool> hopes = showsTraps ? hopesOf(graph) : std::vector<bool>(graph.size(), true);
    std::vector<int> stageOf(ground->areas().size(), never);
    std::vector<bool> hasHope(stageOf.size());
    graph.rooms().forEachArea([&](int room, int area) {
        if (const int state = graph.find(room); state >= 0) {
            stageOf[area] = std::min(stageOf[area], stages[state]);
            hasHope[area] = hasHope[area] || hopes[state];
        }
    });
    return [ground = std::move(ground), stageOf, hasHope](std::span<const std::string> flagsOn) {
        std::set<int> ranks(stageOf.begin(), stageOf.end());
        ranks.erase(never);
        const std::vector<int> order(ranks.begin(), ranks.end());
        const std::vector<bool> open = openIn(*ground, ground->logic().settingWith(flagsOn));
        Shading shading{{}, {}, ground->scene().playerHull.half};
        for (int area = 0; area < std::ssize(open); ++area) {
            const Ground::Area& own = ground->areas()[area];
            const int place = own.host < 0 ? area : own.host;
            if (stageOf[place] == never && !open[area])
                continue;
            const auto rank = std::lower_bound(order.begin(), order.end(), stageOf[place]) - order.begin();
            const Shading::Tone tone = stageOf[place] != never && !hasHope[place]
                                           ? Shading::Tone::Trap
                                           : (open[area] ? Shading::Tone::Open : Shading::Tone::Later);
            for (const int cell : own.cells)
                shading.add(ground->mesh().corners(cell), tone,
                            std::min(1.0, static_cast<double>(rank) /
                                              std::max<double>(1, static_cast<double>(order.size()) - 1)));
        }
        return shading;
    };
}

} // namespace kekkai
