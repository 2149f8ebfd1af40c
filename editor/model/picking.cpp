#include "picking.h"

#include "joints.h"
#include "overlap.h"
#include "transform.h"

#include <unordered_set>

namespace kekkai {

namespace {

bool hasPathIn(const Parts& parts, const Box& area) {
    const Script* script = parts.ownScript();
    return script && script->path.travels() &&
           script->path.bounds().moved(parts.pathOrigin(script->path.faces())).meets(area);
}

template <class Visit>
void forEachPickable(const LevelDocument& document, const Box& area, Visit visit) {
    const std::vector<bool> frozen = document.frozenLayers();
    const std::vector<Parts>& parts = document.parts();
    for (int place = 0; place < std::ssize(parts); ++place)
        if ((parts[place].bounds.meets(area) || hasPathIn(parts[place], area)) && !frozen[parts[place].layer] &&
            !(parts[place].style && parts[place].style->locked))
            visit(place, parts[place]);
}

/// How good a hit is, where lower is better. The inside of a shape counts, but for less than any outline.
std::optional<double> rankOf(const Parts& parts, Vec2 point, double tolerance) {
    // Scenery comes after all else, from front to back.
    constexpr double last = 1e9;
    if (parts.traits.scenery && !parts.traits.group) {
        const bool inside =
            parts.form == Form::Hull
                ? separation(Rotation::degrees(parts.angle).inverse()(point - parts.centre), parts.hull).gap <= 0
                : encloses(parts.edges(), point);
        return inside ? std::optional(last) : std::nullopt;
    }
    double nearest = infinity;
    for (const Segment& edge : parts.edges())
        nearest = std::min(nearest, distance(edge, point));
    if (nearest <= tolerance)
        return nearest;
    if (parts.styled().isFilled() && parts.look == Look::Wall && encloses(parts.edges(), point))
        return tolerance + parts.reachFrom(parts.centre);
    if (parts.form != Form::Hull && parts.hull == Hull{})
        return std::nullopt;
    const double gap = separation(Rotation::degrees(parts.angle).inverse()(point - parts.centre), parts.hull).gap;
    if (gap > tolerance)
        return std::nullopt;
    if (parts.form == Form::Hull && parts.hull.outerRadius() < 20)
        return std::max(gap, 0.0);
    return gap >= -tolerance ? std::abs(gap) : tolerance + parts.hull.outerRadius();
}

/// A path counts for less than any outline.
std::optional<double> rankOfPath(const Parts& parts, Vec2 point, double tolerance) {
    const Script* script = parts.ownScript();
    if (!script || !script->path.travels())
        return std::nullopt;
    const Vec2 offset = point - parts.pathOrigin(script->path.faces());
    const Itinerary& way = script->path.itinerary();
    double nearest = way.mode == MoveMode::Loop ? distance(Segment{way.end, {}}, offset) : infinity;
    way.forEachLeg([&](Vec2 from, Vec2 to) { nearest = std::min(nearest, distance(Segment{from, to}, offset)); });
    return nearest <= tolerance ? std::optional(tolerance + nearest) : std::nullopt;
}

} // namespace

std::vector<int> actorsAt(const LevelDocument& document, Vec2 point, double tolerance,
                          const std::optional<Moment>& moment) {
    std::vector<std::tuple<double, int, int>> hits;
    forEachPickable(document, Box::around(point, tolerance), [&](int place, const Parts& parts) {
        auto rank = rankOf(parts, point, tolerance);
        if (!rank && moment && parts.motion.moves())
            rank = rankOf(parts, parts.motion.poseAt(*moment).unplace(point), tolerance);
        // A pivot often lies on a member, which must still be within reach.
        if (rank && parts.traits.group)
            *rank += tolerance;
        if (!rank)
            rank = rankOfPath(parts, point, tolerance);
        if (rank)
            hits.emplace_back(std::floor(*rank / tolerance * 3), -parts.layer, -place);
    });
    std::ranges::sort(hits);
    std::vector<int> places;
    places.reserve(hits.size());
    for (const auto& hit : hits)
        places.push_back(-std::get<2>(hit));
    return places;
}

std::vector<int> unitsAt(const LevelDocument& document, Vec2 point, double tolerance,
                         const std::optional<Moment>& moment) {
    std::vector<int> units;
    std::unordered_set<int> seen;
    for (const int place : actorsAt(document, point, tolerance, moment))
        if (!document.groups().isWithin(document.entered(), place) && seen.insert(document.unitOf(place)).second)
            units.push_back(document.unitOf(place));
    return units;
}

Selection actorsTouching(const LevelDocument& document, const Box& band) {
    const int entered = document.entered();
    Selection places;
    forEachPickable(document, band, [&](int place, const Parts& parts) {
        const auto meets = [&](std::span<const Segment> edges) {
            return std::ranges::any_of(edges, [&](const Segment& edge) { return edge.meets(band); });
        };
        bool touches = meets(parts.edges());
        if (parts.form == Form::Hull && !parts.traits.group)
            touches = parts.angle == 0
                          ? separation(band.nearest(parts.centre) - parts.centre, parts.hull).gap <= 0
                          : meets(parts.turnedBox().sidesAbout(parts.centre)) || band.contains(parts.centre);
        // A band that is drawn on a floor takes what stands on it.
        if (parts.traits.scenery && !parts.traits.group)
            touches = band.contains(parts.restBounds());
        if (touches && document.groups().isWithin(place, entered))
            places.push_back(document.unitOf(place));
    });
    return places;
}

std::vector<Vec2> nodesAndStopsOf(const Actor& actor) {
    std::vector<Vec2> nodes = nodesOf(actor);
    for (const Vec2 stop : stopsOf(actor))
        nodes.push_back(stop);
    return nodes;
}

Vec2 positionOf(const LevelDocument& document, NodeRef node) {
    return nodesAndStopsOf(document.level().actors[node.place])[node.node];
}

NodeRefs nodesIn(const LevelDocument& document, const Box& area) {
    NodeRefs found;
    forEachPickable(document, area.grown(jointTolerance), [&](int place, const Parts& /*parts*/) {
        const std::vector<Vec2> nodes = nodesAndStopsOf(document.level().actors[place]);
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
        const std::vector<Vec2> nodes = nodesAndStopsOf(document.level().actors[place]);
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
    NodeRefs joined;
    for (int place = -1; const NodeRef node : nodes) {
        if (std::exchange(place, node.place) != node.place)
            positions = nodesOf(document.level().actors[place]);
        if (node.node >= std::ssize(positions)) {
            joined.push_back(node);
            continue;
        }
        joints.add(positions[node.node], place);
        area = area.merged(positions[node.node]);
    }
    forEachPickable(document, area.grown(jointTolerance), [&](int place, const Parts& /*parts*/) {
        positions = nodesOf(document.level().actors[place]);
        for (int node = 0; node < std::ssize(positions); ++node)
            if (!joints.at(positions[node]).empty())
                joined.push_back({place, node});
    });
    std::ranges::sort(joined);
    return joined;
}

Selection ownersOf(const NodeRefs& nodes) {
    Selection places;
    for (const NodeRef node : nodes)
        if (places.empty() || places.back() != node.place)
            places.push_back(node.place);
    return places;
}

Box boundsOf(const LevelDocument& document, std::span<const int> places) {
    Box box;
    for (const int place : places) {
        const std::span<const int> members = document.groups().membersOf(place);
        box = box.merged(members.empty() ? document.parts()[place].restBounds() : boundsOf(document, members));
    }
    return box;
}

} // namespace kekkai
