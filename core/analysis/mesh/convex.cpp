#include "convex.h"

#include "tolerances.h"

namespace kekkai {

Box boundsOf(Convex shape) {
    Box box;
    for (const Vec2 corner : shape)
        box = box.merged(corner);
    return box;
}

Vec2 middleOf(Convex shape) {
    Vec2 sum;
    for (const Vec2 corner : shape)
        sum += corner;
    return sum / static_cast<double>(shape.size());
}

double areaOf(Convex shape) {
    double twice = 0;
    for (size_t i = 2; i < shape.size(); ++i)
        twice += cross(shape[i - 1] - shape[0], shape[i] - shape[0]);
    return std::abs(twice) / 2;
}

Vec2 nearestIn(Convex shape, Vec2 point) {
    std::optional<Vec2> best;
    for (size_t i = 0; i < shape.size(); ++i)
        if (const Segment edge{shape[i], shape[(i + 1) % shape.size()]}; cross(edge.delta(), point - edge.a) < 0)
            if (const Vec2 own = edge.nearest(point);
                !best || lengthSquared(own - point) < lengthSquared(*best - point))
                best = own;
    return best.value_or(point);
}

bool clip(ConvexBuffer& shape, const HalfPlane& plane) {
    const qsizetype size = shape.size();
    if (size == 0)
        return false;
    // It is read from the back half of its own buffer, and written to the front.
    shape.resize(2 * size + 2);
    const Vec2* const old = std::copy_backward(shape.data(), shape.data() + size, shape.data() + shape.size());
    const Vec2 first = old[0];
    Vec2* kept = shape.data();
    double depth = depthIn(plane, first);
    double deepestCorner = depth;
    for (qsizetype i = 0; i < size; ++i) {
        const Vec2 here = old[i];
        const Vec2 next = i + 1 == size ? first : old[i + 1];
        const double nextDepth = depthIn(plane, next);
        if (depth >= 0)
            *kept++ = here;
        if (depth * nextDepth < 0)
            *kept++ = lerp(here, next, depth / (depth - nextDepth));
        depth = nextDepth;
        deepestCorner = std::max(deepestCorner, depth);
    }
    shape.resize(kept - shape.data());
    return deepestCorner > gapError;
}

void Stretch::clip(const Segment& line, const HalfPlane& plane) {
    const double first = depthIn(plane, line.a);
    const double last = depthIn(plane, line.b);
    if (first < 0 && last < 0)
        low = infinity;
    else if (first < 0)
        low = std::max(low, first / (first - last));
    else if (last < 0)
        high = std::min(high, first / (first - last));
}

Vec2 shortestVia(const Segment& line, Vec2 from, Vec2 to) {
    const double before = std::abs(cross(line.delta(), from - line.a));
    const double after = std::abs(cross(line.delta(), to - line.a));
    return line.nearest(before + after > 0 ? lerp(from, to, before / (before + after)) : from);
}

} // namespace kekkai
