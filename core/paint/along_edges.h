#pragma once

#include "renderer.h"

namespace kekkai {

struct EdgeMark {
    Vec2 at;
    Vec2 along;
    std::int64_t index = 0; ///< Counted from the first edge's start, whatever is in view.
};

/// Calls `mark` at even spaces on what is in view of the edges, carrying the spacing round corners. `place` poses one.
template <class Place, class Mark>
void alongEdges(const Renderer& renderer, std::span<const Segment> edges, Place place, double spacing, Mark mark) {
    const double first = length(edges[0].delta());
    const double lead =
        edges.size() == 1 ? std::fmod(first, spacing) / 2 + (first >= spacing ? spacing / 2 : 0) : spacing / 2;
    double passed = -lead;
    for (const Segment& drawn : edges) {
        const Segment edge = place(drawn);
        const double size = length(edge.delta());
        if (const auto seen = clipped(edge, renderer.area()); seen && size > 0) {
            const Vec2 along = edge.delta() / size;
            const double until = passed + distance(edge.a, seen->b);
            for (auto i =
                     static_cast<std::int64_t>(std::ceil(std::max(0.0, passed + distance(edge.a, seen->a)) / spacing));
                 static_cast<double>(i) * spacing < until; ++i)
                mark(EdgeMark{edge.a + along * (static_cast<double>(i) * spacing - passed), along, i});
        }
        passed += size;
    }
}

/// From 0 up to 1, and always the same for one number.
inline double scatterOf(std::int64_t number) {
    auto bits = static_cast<std::uint64_t>(number) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 31)) * 0xbf58476d1ce4e5b9U;
    return static_cast<double>(bits >> 40) * 0x1p-24;
}

} // namespace kekkai
