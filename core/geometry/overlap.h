#pragma once

#include "shapes.h"

#include <optional>
#include <vector>

namespace kekkai {

// A box or circle that merely touches another shape does not overlap it. Two lines that share a point do.
bool overlaps(const Segment& first, const Segment& second);
bool overlaps(const Segment& line, const Box& box);
bool overlaps(const Segment& line, const Circle& circle);
bool overlaps(const Box& first, const Box& second);
bool overlaps(const Box& box, const Circle& circle);
bool overlaps(const Circle& first, const Circle& second);
inline bool overlaps(const Box& box, const Segment& line) {
    return overlaps(line, box);
}
inline bool overlaps(const Circle& circle, const Segment& line) {
    return overlaps(line, circle);
}
inline bool overlaps(const Circle& circle, const Box& box) {
    return overlaps(box, circle);
}

template <class Shape>
bool overlaps(const Polygon& polygon, const Shape& shape) {
    return std::ranges::any_of(polygon.edges, [&](const Segment& edge) { return overlaps(shape, edge); });
}

template <class Shape>
    requires(!std::is_same_v<Shape, Polygon>)
bool overlaps(const Shape& shape, const Polygon& polygon) {
    return overlaps(polygon, shape);
}

/// The indices of the polygon's edges that overlap `shape`.
template <class Shape>
std::vector<int> edgesHit(const Polygon& polygon, const Shape& shape) {
    std::vector<int> hit;
    for (int i = 0; i < std::ssize(polygon.edges); ++i)
        if (overlaps(shape, polygon.edges[i]))
            hit.push_back(i);
    return hit;
}

/// Where two lines that are not parallel meet.
std::optional<Vec2> crossing(const Segment& first, const Segment& second);

/// Whether closed edges wind round the point.
bool encloses(std::span<const Segment> edges, Vec2 point);

} // namespace kekkai
