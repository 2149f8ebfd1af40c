#include "nodes.h"

#include "adding.h"
#include "curves.h"

namespace kekkai {

namespace {

/// Gives false, and leaves the actor alone, where an edge would lose its length.
bool shiftNodes(Actor& actor, int place, const NodeRefs& nodes, const Transform& how) {
    const std::vector<Vec2> before = nodesOf(actor);
    std::vector<Vec2> after = before;
    for (auto node = std::lower_bound(nodes.begin(), nodes.end(), NodeRef{place, 0});
         node != nodes.end() && node->place == place; ++node)
        after[node->node] = how(before[node->node]);
    const bool closed = actor.get(Role::Closed);
    for (size_t i = closed ? 0 : 1; i < after.size(); ++i) {
        const size_t previous = (i + after.size() - 1) % after.size();
        if (distance(after[i], after[previous]) < jointTolerance &&
            distance(before[i], before[previous]) >= jointTolerance)
            return false;
    }
    setNodes(actor, after);
    return true;
}

bool canShift(const LevelDocument& document, const NodeRefs& nodes, const Transform& how) {
    const Selection owners = ownersOf(nodes);
    return std::all_of(owners.begin(), owners.end(), [&](int place) {
        Actor trial = document.committedActor(place);
        return shiftNodes(trial, place, nodes, how);
    });
}

/// Makes one line of two that meet at this node and nothing else does.
bool mergeLinesAt(LevelDocument& document, NodeRef node) {
    const NodeRefs joint = withJoints(document, {node});
    const auto isLine = [&](NodeRef end) { return document.level().actors[end.place].has(Role::End); };
    if (joint.size() != 2 || !isLine(joint[0]) || !isLine(joint[1]) || joint[0].place == joint[1].place)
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
    const auto edge = std::min_element(edges.begin(), edges.end(), [&](const Segment& a, const Segment& b) {
        return distance(a, nearby) < distance(b, nearby);
    });
    const Vec2 at = tidy(edge->nearest(nearby));
    std::vector<Vec2> nodes = nodesOf(actor);
    if (std::any_of(nodes.begin(), nodes.end(), [&](Vec2 node) { return distance(node, at) < jointTolerance; }))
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
        std::vector<Vec2> kept;
        for (int node = 0; const Vec2 at : nodesOf(actor))
            if (!std::binary_search(nodes.begin(), nodes.end(), NodeRef{place, node++}) &&
                (kept.empty() || kept.back() != at))
                kept.push_back(at);
        if (kept.size() < 2) {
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
