#include "clearings.h"

#include "field_states.h"
#include "flag_uses.h"

#include <numeric>

namespace kekkai {

namespace {

/// Each goal, with each way that the first few flags that it writes could be.
std::set<WayOut> anyClearing(const Scene& scene, const FlagSet& kept, const FlagSet& written) {
    constexpr size_t mostFlags = 8;
    std::vector<std::optional<ActorId>> goals(scene.mode().hasLattice ? 1 : 0);
    for (const int goal : scene.mode().hasLattice ? std::vector<int>() : scene.goals)
        goals.emplace_back(scene.parts[goal].id);
    std::set<WayOut> all;
    for (size_t way = 0; way < size_t{1} << std::min(mostFlags, written.size()); ++way) {
        FlagSet flags = kept;
        for (size_t i = 0; i < written.size(); ++i)
            if ((way >> (i % mostFlags) & 1) != 0)
                flags.push_back(written[i]);
        std::ranges::sort(flags);
        for (const auto& goal : goals)
            all.insert({goal, flags});
    }
    return all;
}

/// By cycle, the gems that some way there and round it could have taken.
std::vector<Bits> gemsBy(const StateGraph& graph) {
    std::vector<int> order(graph.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, [&](int a, int b) { return graph.cycleOf(a) > graph.cycleOf(b); });
    std::vector<Bits> gems(graph.cycleOf(0) + 1, graph.firstGems());
    for (const int state : order) {
        const Bits own = gems[graph.cycleOf(state)] |= graph.gemsInCycleOf(state);
        for (const StateGraph::Edge& edge : graph.edges(state))
            gems[graph.cycleOf(edge.to)] |= own | graph.rooms().gemsAt(edge.gems);
    }
    return gems;
}

std::set<WayOut> clearingsIn(const StateGraph& graph, const FlagSet& kept, const FlagSet& written) {
    const Rooms& rooms = graph.rooms();
    const Ground& ground = rooms.ground();
    std::set<WayOut> all;
    const auto note = [&](int area, int before, int after) {
        for (const int place : ground.marksOf(area)) {
            const Mark& mark = ground.marks()[place];
            if (mark.kind != Mark::Kind::Goal || (!rooms.machine().isPresent(place, rooms.settingAt(before)) &&
                                                  !rooms.machine().isPresent(place, rooms.settingAt(after))))
                continue;
            WayOut clearing{ground.scene().parts[mark.actor].id, kept};
            std::ranges::copy_if(written, std::back_inserter(clearing.flags), [&](const std::string& flag) {
                return ground.logic().isOn(rooms.settingAt(after), flag);
            });
            std::ranges::sort(clearing.flags);
            all.insert(std::move(clearing));
        }
    };
    const std::vector<Bits> gems = gemsBy(graph);
    std::vector<bool> canEnd(rooms.roomCount());
    for (int state = 0; state < graph.size(); ++state) {
        const Bits& taken = gems[graph.cycleOf(state)];
        if (taken.count() == ground.gemKindCount())
            canEnd[graph.state(state).room] = true;
        for (const StateGraph::Edge& edge : graph.edges(state))
            if (edge.move >= 0 && graph.wins(edge, taken))
                note(rooms.move(edge.move).area, graph.roomOf(state).setting, rooms.move(edge.move).setting);
    }
    rooms.forEachArea([&](int number, int area) {
        const int setting = rooms.room(number).setting;
        if (!canEnd[number])
            return;
        note(area, setting, setting);
        for (const int guest : ground.areas()[area].guests)
            note(guest, setting, setting);
    });
    return all;
}

} // namespace

std::set<WayOut> clearingsOf(const ScenePtr& scene, const Start& start, const FlagSet& watched,
                             const Progress& progress) {
    const FlagUses uses = flagUsesIn(scene->parts);
    FlagSet kept;
    FlagSet written;
    for (const std::string& flag : watched)
        if (!uses.value(QString::fromStdString(flag)).writers.empty())
            written.push_back(flag);
        else if (std::ranges::contains(start.flags, flag))
            kept.push_back(flag);
    auto ground =
        scene->player && !scene->mode().hasLattice ? Ground::of(scene, start, {.watched = written}, progress) : nullptr;
    if (!ground || !ground->knowsArrivals(true))
        return anyClearing(*scene, kept, written);
    FieldStates states(std::move(ground), start, progress);
    const StateGraph* graph = states.quick(true);
    return graph ? clearingsIn(*graph, kept, written) : anyClearing(*scene, kept, written);
}

} // namespace kekkai
