#include "curves.h"

namespace kekkai {

std::vector<Segment> joined(std::span<const Vec2> points, bool closed) {
    std::vector<Segment> edges;
    edges.reserve(points.size());
    for (size_t i = 1; i < points.size(); ++i)
        edges.push_back({points[i - 1], points[i]});
    if (closed && points.size() > 2)
        edges.push_back({points.back(), points.front()});
    return edges;
}

std::vector<Vec2> smoothed(std::span<const Vec2> points, bool closed) {
    const int count = static_cast<int>(points.size());
    const auto at = [&](int i) { return points[closed ? (i + count) % count : std::clamp(i, 0, count - 1)]; };
    std::vector<Vec2> curve;
    for (int span = 0; span < (closed ? count : count - 1); ++span) {
        const Vec2 start = at(span);
        const Vec2 chord = at(span + 1) - start;
        const Vec2 leaving = (at(span + 1) - at(span - 1)) / 2;
        const Vec2 arriving = (at(span + 2) - start) / 2;
        for (int line = 0; line < linesPerSpan; ++line) {
            const double t = static_cast<double>(line) / linesPerSpan;
            curve.push_back(
                start +
                (leaving + (chord * 3 - leaving * 2 - arriving + (leaving + arriving - chord * 2) * t) * t) * t);
        }
    }
    if (!closed && count > 0)
        curve.push_back(points.back());
    return curve;
}

std::vector<Vec2> simplified(std::span<const Vec2> points, double tolerance) {
    if (points.size() < 3)
        return {points.begin(), points.end()};
    std::vector<Vec2> kept{points.front()};
    std::vector<size_t> pending{points.size() - 1};
    for (size_t first = 0; !pending.empty();) {
        const Segment chord{points[first], points[pending.back()]};
        size_t farthest = first;
        double worst = tolerance;
        for (size_t i = first + 1; i < pending.back(); ++i) {
            if (const double off = distance(chord, points[i]); off > worst) {
                worst = off;
                farthest = i;
            }
        }
        if (farthest != first) {
            pending.push_back(farthest);
        } else {
            kept.push_back(chord.b);
            first = pending.back();
            pending.pop_back();
        }
    }
    return kept;
}

} // namespace kekkai
