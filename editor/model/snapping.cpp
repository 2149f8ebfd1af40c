#include "snapping.h"

#include "overlap.h"
#include "transform.h"

namespace kekkai {

namespace {

/// Crossings are looked for among this many of the nearest edges.
constexpr size_t mostEdgesCrossed = 16;

Vec2 roundedTo(Vec2 point, double step) {
    return {kekkai::roundedTo(point.x, step), kekkai::roundedTo(point.y, step)};
}

/// Unsnapped points keep only the digits that the zoom lets the designer mean.
double stepOf(const SnapRules& rules) {
    return rules.gridStep > 0 ? rules.gridStep : (rules.tolerance > 4 ? 1 : (rules.tolerance > 0.4 ? 0.1 : 0.01));
}

Snap alongAngle(Vec2 from, Vec2 point, double step) {
    const double degrees = kekkai::roundedTo(headingOf(point - from), angleStep);
    Vec2 way = Rotation::degrees(degrees)({1, 0});
    if (std::fmod(degrees, 45) == 0)
        way = {std::round(way.x), std::round(way.y)};
    return {tidy(from + way * kekkai::roundedTo(dot(point - from, way) / lengthSquared(way), step)), Snap::Kind::Angle};
}

std::optional<Snap> ontoActors(const LevelDocument& document, Vec2 point, const SnapRules& rules) {
    std::optional<Snap> best;
    const auto offer = [&](Vec2 at, Snap::Kind kind) {
        const double gap = distance(at, point);
        if (gap <= rules.tolerance &&
            (!best || kind < best->kind || (kind == best->kind && gap < distance(best->at, point))))
            best = {at, kind};
    };
    const Box area = Box::around(point, rules.tolerance);
    const std::vector<bool> hidden = document.layersIn(document.view.layers.hidden);
    std::vector<std::pair<double, Segment>> nearby;
    for (int place = 0; place < std::ssize(document.parts()); ++place) {
        const Parts& parts = document.parts()[place];
        if (!parts.bounds.meets(area) || hidden[parts.layer] || parts.styled().locked ||
            std::ranges::binary_search(rules.ignored, place))
            continue;
        if (!parts.traits.hasEnds && parts.look != Look::Floor)
            offer(parts.centre, Snap::Kind::Centre);
        if (parts.ownScript())
            for (const Vec2 stop : stopsOf(document.level().actors[place]))
                offer(stop, Snap::Kind::End);
        for (const Segment& edge : parts.edges())
            if (edge.meets(area))
                nearby.emplace_back(distance(edge, point), edge);
    }
    for (const auto& [gap, edge] : nearby) {
        offer(tidy(edge.a), Snap::Kind::End);
        offer(tidy(edge.b), Snap::Kind::End);
        offer(tidy(edge.middle()), Snap::Kind::Midpoint);
    }
    const size_t count = std::min(nearby.size(), mostEdgesCrossed);
    std::partial_sort(nearby.begin(), nearby.begin() + static_cast<std::ptrdiff_t>(count), nearby.end(),
                      [](const auto& a, const auto& b) { return a.first < b.first; });
    for (size_t i = 0; i < count; ++i)
        for (size_t j = 0; j < i; ++j)
            if (const auto at = crossing(nearby[i].second, nearby[j].second))
                offer(tidy(*at), Snap::Kind::Crossing);
    if (!best && count > 0 && nearby[0].first <= rules.tolerance * 0.7)
        best = {tidy(nearby[0].second.nearest(roundedTo(point, stepOf(rules)))), Snap::Kind::Edge};
    return best;
}

} // namespace

double roundedTo(double value, double step) {
    return tidy(std::round(value / step) * step);
}

std::optional<Phrase> Snap::name() const {
    switch (kind) {
    case Kind::End:
        return Tr::later("End");
    case Kind::Crossing:
        return Tr::later("Crossing");
    case Kind::Midpoint:
        return Tr::later("Midpoint");
    case Kind::Centre:
        return Tr::later("Centre");
    case Kind::Edge:
        return Tr::later("Edge");
    default:
        return std::nullopt;
    }
}

Snap snap(const LevelDocument& document, Vec2 point, const SnapRules& rules) {
    if (rules.angleFrom)
        return alongAngle(*rules.angleFrom, point, stepOf(rules));
    if (const auto onActor = rules.toActors ? ontoActors(document, point, rules) : std::nullopt)
        return *onActor;
    return {roundedTo(point, stepOf(rules)), rules.gridStep > 0 ? Snap::Kind::Grid : Snap::Kind::None};
}

} // namespace kekkai
