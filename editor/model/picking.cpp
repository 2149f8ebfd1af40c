#include "picking.h"

#include "joints.h"
#include "overlap.h"
#include "transform.h"

namespace kekkai {

namespace {

template <class Visit>
void forEachPickable(const LevelDocument& document, const Box& area, Visit visit) {
    const std::vector<bool> frozen = document.frozenLayers();
    const std::vector<Parts>& parts = document.parts();
    for (int place = 0; place < std::ssize(parts); ++place)
        if (parts[place].bounds.meets(area) && !frozen[parts[place].layer])
            visit(place, parts[place]);
}

/// How good a hit is, where lower is better. The inside of a shape counts, but for less than any outline.
std::optional<double> rankOf(const Parts& parts, Vec2 point, double tolerance) {
    double nearest = infinity;
    for (const Segment& edge : parts.edges())
        nearest = std::min(nearest, distance(edge, point));
    if (nearest <= tolerance)
        return nearest;
    if (parts.hull == Hull{})
        return std::nullopt;
    const double gap = separation(point - parts.centre, parts.hull).gap;
    if (gap > tolerance)
        return std::nullopt;
    if (parts.form == Form::Hull && parts.hull.outerRadius() < 20)
        return std::max(gap, 0.0);
    return gap >= -tolerance ? std::abs(gap) : tolerance + parts.hull.outerRadius();
}

} // namespace

std::vector<int> actorsAt(const LevelDocument& document, Vec2 point, double tolerance) {
    std::vector<std::tuple<double, int, int>> hits;
    forEachPickable(document, Box::around(point, tolerance), [&](int place, const Parts& parts) {
        if (const auto rank = rankOf(parts, point, tolerance))
            hits.emplace_back(std::floor(*rank / tolerance * 3), -parts.layer, -place);
    });
    std::sort(hits.begin(), hits.end());
    std::vector<int> places;
    places.reserve(hits.size());
    for (const auto& hit : hits)
        places.push_back(-std::get<2>(hit));
    return places;
}

Selection actorsTouching(const LevelDocument& document, const Box& band) {
    Selection places;
    forEachPickable(document, band, [&](int place, const Parts& parts) {
        const auto edges = parts.edges();
        const bool touches =
            parts.form == Form::Hull
                ? separation(band.nearest(parts.centre) - parts.centre, parts.hull).gap <= 0
                : std::any_of(edges.begin(), edges.end(), [&](const Segment& edge) { return edge.meets(band); });
        if (touches)
            places.push_back(place);
    });
    return places;
}

Vec2 positionOf(const LevelDocument& document, NodeRef node) {
    return nodesOf(document.level().actors[node.place])[node.node];
}

NodeRefs nodesIn(const LevelDocument& document, const Box& area) {
    NodeRefs found;
    forEachPickable(document, area.grown(jointTolerance), [&](int place, const Parts& /*parts*/) {
        const std::vector<Vec2> nodes = nodesOf(document.level().actors[place]);
        for (int node = 0; node < std::ssize(nodes); ++node)
            if (area.contains(nodes[node]))
                found.push_back({place, node});
    });
    return found;
}

std::optional<NodeRef> nodeAt(const LevelDocument& document, Vec2 point, double tolerance) {
    std::optional<NodeRef> best;
    double bestCost = tolerance;
    forEachPickable(document, Box::around(point, tolerance), [&](int place, const Parts& /*parts*/) {
        const std::vector<Vec2> nodes = nodesOf(document.level().actors[place]);
        for (int node = 0; node < std::ssize(nodes); ++node) {
            if (const double cost = distance(nodes[node], point) - (document.isSelected(place) ? jointTolerance : 0);
                cost <= bestCost) {
                bestCost = cost;
                best = {place, node};
            }
        }
    });
    return best;
}

NodeRefs withJoints(const LevelDocument& document, const NodeRefs& nodes) {
    JointIndex joints;
    Box area;
    std::vector<Vec2> positions;
    for (int place = -1; const NodeRef node : nodes) {
        if (std::exchange(place, node.place) != node.place)
            positions = nodesOf(document.level().actors[place]);
        joints.add(positions[node.node], place);
        area = area.merged(positions[node.node]);
    }
    NodeRefs joined;
    forEachPickable(document, area.grown(jointTolerance), [&](int place, const Parts& /*parts*/) {
        positions = nodesOf(document.level().actors[place]);
        for (int node = 0; node < std::ssize(positions); ++node)
            if (!joints.at(positions[node]).empty())
                joined.push_back({place, node});
    });
    return joined;
}

Selection ownersOf(const NodeRefs& nodes) {
    Selection places;
    for (const NodeRef node : nodes)
        if (places.empty() || places.back() != node.place)
            places.push_back(node.place);
    return places;
}

Box boundsOf(const LevelDocument& document, const Selection& places) {
    Box box;
    for (const int place : places)
        box = box.merged(document.parts()[place].restBounds());
    return box;
}

} // namespace kekkai
