#include "nodes.h"

#include "adding.h"
#include "curves.h"

namespace kekkai {

namespace {

/// Gives false, and leaves the actor alone, where an edge would lose its length.
bool shiftNodes(Actor& actor, int place, const NodeRefs& nodes, const Transform& how) {
    const std::vector<Vec2> before = nodesAndStopsOf(actor);
    const size_t count = nodesOf(actor).size();
    std::vector<Vec2> after = before;
    for (auto node = std::lower_bound(nodes.begin(), nodes.end(), NodeRef{place, 0});
         node != nodes.end() && node->place == place; ++node)
        after[node->node] = how(before[node->node]);
    const bool closed = actor.get(Role::Closed) || actor.isScenery();
    for (size_t i = closed ? 0 : 1; i < count; ++i) {
        const size_t previous = (i + count - 1) % count;
        if (distance(after[i], after[previous]) < jointTolerance &&
            distance(before[i], before[previous]) >= jointTolerance)
            return false;
    }
    setNodes(actor, std::span(after).first(count));
    // A path goes along with its wall, unless its own stops are being moved.
    if (!std::equal(after.begin() + static_cast<std::ptrdiff_t>(count), after.end(),
                    before.begin() + static_cast<std::ptrdiff_t>(count)))
        setStops(actor, std::span(after).subspan(count));
    return true;
}

bool canShift(const LevelDocument& document, const NodeRefs& nodes, const Transform& how) {
    const Selection owners = ownersOf(nodes);
    return std::ranges::all_of(owners, [&](int place) {
        Actor trial = document.committedActor(place);
        return shiftNodes(trial, place, nodes, how);
    });
}

/// Makes one line of two that meet at this node and nothing else does.
bool mergeLinesAt(LevelDocument& document, NodeRef node) {
    const NodeRefs joint = withJoints(document, {node});
    const auto isLine = [&](NodeRef end) { return document.level().actors[end.place].has(Role::End) && end.node < 2; };
    if (joint.size() != 2 || !isLine(joint[0]) || !isLine(joint[1]) || joint[0].place == joint[1].place ||
        document.groups().parentOf(joint[0].place) != document.groups().parentOf(joint[1].place))
        return false;
    Actor kept = document.level().actors[joint[0].place];
    if (!shiftNodes(kept, joint[0].place, {joint[0]},
                    {positionOf(document, joint[0]), positionOf(document, {joint[1].place, 1 - joint[1].node})}))
        return false;
    Change change;
    change.replace(joint[0].place, kept);
    change.remove(joint[1].place);
    followRemovals(document.level(), change, {{document.level().actors[joint[1].place].id, kept.id}});
    return document.commit(Tr::later("Remove Nodes"), std::move(change), Selection{joint[0].place});
}

/// The legs of its path, and for a loop, the way home.
std::vector<Segment> legsOf(const Actor& actor) {
    std::vector<Segment> legs;
    Vec2 from = pathOriginOf(actor);
    for (const Vec2 stop : stopsOf(actor))
        legs.push_back({std::exchange(from, stop), stop});
    if (!legs.empty() && actor.notes().moveMode == MoveMode::Loop)
        legs.push_back({from, legs.front().a});
    return legs;
}

auto nearestOf(std::span<const Segment> lines, Vec2 point) {
    return std::ranges::min_element(
        lines, [&](const Segment& a, const Segment& b) { return distance(a, point) < distance(b, point); });
}

std::optional<NodeRef> addStop(LevelDocument& document, int place, int leg, Vec2 at) {
    const bool added = document.edit(Tr::later("Add Node"), {place}, [&](Actor& actor, int) {
        std::vector<Vec2> stops = stopsOf(actor);
        stops.insert(stops.begin() + leg, at);
        setStops(actor, stops);
    });
    const int count = static_cast<int>(nodesOf(document.level().actors[place]).size());
    return added ? std::optional(NodeRef{place, count + leg}) : std::nullopt;
}

} // namespace

void moveNodes(LevelDocument& document, const NodeRefs& nodes, const Transform& how, Merge merge) {
    if (canShift(document, nodes, how))
        document.edit(
            Tr::later("Move Nodes"), ownersOf(nodes),
            [&](Actor& actor, int place) { shiftNodes(actor, place, nodes, how); }, merge);
}

void previewNodes(const LevelDocument& document, Transaction& transaction, const NodeRefs& nodes,
                  const Transform& how) {
    if (canShift(document, nodes, how))
        transaction.preview([&](Actor& actor, int place) { shiftNodes(actor, place, nodes, how); });
}

std::optional<NodeRef> splitAt(LevelDocument& document, int place, Vec2 nearby) {
    Actor actor = document.level().actors[place];
    const auto edges = document.parts()[place].edges();
    const auto edge = nearestOf(edges, nearby);
    const std::vector<Segment> legs = legsOf(actor);
    if (const auto leg = nearestOf(legs, nearby);
        !legs.empty() && (!hasNodes(actor) || distance(*leg, nearby) < distance(*edge, nearby)))
        return addStop(document, place, static_cast<int>(&*leg - legs.data()), tidy(leg->nearest(nearby)));
    const Vec2 at = tidy(edge->nearest(nearby));
    std::vector<Vec2> nodes = nodesOf(actor);
    if ((actor.has(Role::End) && actor.get(Role::Faces)) ||
        std::ranges::any_of(nodes, [&](Vec2 node) { return distance(node, at) < jointTolerance; }))
        return std::nullopt;
    const bool smooth = actor.get(Role::Smooth);
    const int index = static_cast<int>(edge - edges.begin()) / (smooth ? linesPerSpan : 1) + 1;

    Change change;
    Selection after{place};
    if (actor.has(Role::End)) {
        Actor rest = actor;
        rest.id = Actor::noId;
        setNodes(rest, std::array{at, nodes.back()});
        change.insert(place + 1, rest);
        after.push_back(place + 1);
        nodes.back() = at;
    } else {
        nodes.insert(nodes.begin() + index, at);
    }
    setNodes(actor, nodes);
    change.replace(place, actor);
    return document.commit(Tr::later("Add Node"), std::move(change), after) ? std::optional(NodeRef{place, index})
                                                                            : std::nullopt;
}

void removeNodes(LevelDocument& document, const NodeRefs& nodes) {
    const bool oneJoint =
        nodes.size() <= 2 && positionOf(document, nodes.front()) == positionOf(document, nodes.back());
    if (oneJoint && mergeLinesAt(document, nodes.front()))
        return;
    Change change;
    Selection after;
    for (int removed = 0; const int place : ownersOf(nodes)) {
        Actor actor = document.level().actors[place];
        int node = 0;
        std::vector<Vec2> kept;
        for (const Vec2 at : nodesOf(actor))
            if (!std::ranges::binary_search(nodes, NodeRef{place, node++}) && (kept.empty() || kept.back() != at))
                kept.push_back(at);
        std::vector<Vec2> stops = stopsOf(actor);
        std::erase_if(stops, [&](Vec2) { return std::ranges::binary_search(nodes, NodeRef{place, node++}); });
        setStops(actor, stops);
        if (hasNodes(actor) && kept.size() < 2) {
            change.remove(place);
            ++removed;
            continue;
        }
        setNodes(actor, kept);
        after.push_back(place - removed);
        change.edits.push_back({place, after.back(), actor});
    }
    document.commit(Tr::later("Remove Nodes"), std::move(change), after);
}

} // namespace kekkai
