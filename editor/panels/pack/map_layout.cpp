#include "map_layout.h"

#include "pack_exits.h"

namespace kekkai {

namespace {

constexpr QSizeF nodeSize(124, 108);
constexpr QSizeF pitch(204, 132);
constexpr QPointF margin(18, 26);

std::vector<MapLayout::Arrow> arrowsOf(const Pack& pack, const PackExits& exits, int level) {
    constexpr size_t mostGoals = 8;
    const Pack::Entry& entry = pack.levels[level];
    std::vector<ActorId> goals;
    if (entry.level && entry.level->header.mode == Mode::Field)
        for (const Actor& actor : entry.level->actors)
            if (std::holds_alternative<GoalActor>(actor.data) && goals.size() < mostGoals)
                goals.push_back(actor.id);
    const Stage stage = exits.stageOf(level);
    if (goals.empty() || (goals.size() == 1 && !entry.placing.exits.contains(goals.front())))
        return {{level, std::nullopt, {}, stage.next, !entry.placing.next.isEmpty()}};
    std::vector<MapLayout::Arrow> arrows;
    arrows.reserve(goals.size());
    for (const ActorId goal : goals)
        arrows.push_back({level,
                          goal,
                          {},
                          stage.destinationOf(goal),
                          entry.placing.exits.contains(goal) || !entry.placing.next.isEmpty()});
    return arrows;
}

} // namespace

MapLayout::MapLayout(const Pack& pack) {
    const PackExits exits(pack);
    const int levels = static_cast<int>(pack.levels.size());
    for (const Destination place : exits.places())
        nodes.push_back({place, {}});
    std::vector<std::vector<Arrow>> leaving(nodes.size());
    for (int level = 0; level < levels; ++level)
        leaving[level] = arrowsOf(pack, exits, level);
    std::vector<int> heights;
    const auto put = [&](int node, int column) {
        heights.resize(std::max<size_t>(heights.size(), column + 1));
        nodes[node].box = {margin + QPointF(column * pitch.width(), heights[column]++ * pitch.height()), nodeSize};
        size = size.expandedTo(QSizeF(nodes[node].box.right() + 60, nodes[node].box.bottom() + 16).toSize());
    };
    for (int first = 0; first < std::ssize(nodes); ++first) {
        if (!nodes[first].box.isNull())
            continue;
        // What nothing leads to stands under the start, or for an ending, in the last column.
        std::vector<std::pair<int, int>> pending{
            {first, first < levels ? 0 : std::max(0, static_cast<int>(heights.size()) - 1)}};
        put(first, pending.front().second);
        for (size_t next = 0; next < pending.size(); ++next)
            for (const Arrow& arrow : leaving[pending[next].first])
                if (const int node = arrow.to.index + (arrow.to.isLevel() ? 0 : levels); nodes[node].box.isNull())
                    put(node, pending.emplace_back(node, pending[next].second + 1).second);
    }
    for (int level = 0; level < levels; ++level)
        for (double step = 1; const Arrow& arrow : leaving[level])
            arrows.emplace_back(arrow).from =
                nodes[level].box.topRight() +
                QPointF(0, nodeSize.height() * step++ / (static_cast<double>(leaving[level].size()) + 1));
}

const MapLayout::Node& MapLayout::nodeOf(Destination place) const {
    place.wraps = false;
    return *std::lower_bound(nodes.begin(), nodes.end(), place,
                             [](const Node& node, Destination wanted) { return node.place < wanted; });
}

const MapLayout::Node* MapLayout::nodeAt(QPointF point) const {
    const auto node = std::ranges::find_if(nodes, [&](const Node& own) { return own.box.contains(point); });
    return node == nodes.end() ? nullptr : &*node;
}

} // namespace kekkai
