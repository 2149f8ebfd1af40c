#include "convex.h"

#include "rotation.h"

namespace kekkai {

namespace {

HalfPlane within(Vec2 outward, Vec2 centre, double extent) {
    return {-outward, -dot(outward, centre) - extent};
}

constexpr std::array<Vec2, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

} // namespace

Convex Convex::of(const Box& box) {
    return {{{box.low}, {{box.high.x, box.low.y}}, {box.high}, {{box.low.x, box.high.y}}}};
}

Box Convex::bounds() const {
    Box box;
    for (const Corner& corner : corners)
        box = box.merged(corner.at);
    return box;
}

Vec2 Convex::middle() const {
    Vec2 sum;
    for (const Corner& corner : corners)
        sum += corner.at;
    return sum / static_cast<double>(corners.size());
}

double Convex::area() const {
    double twice = 0;
    for (qsizetype i = 2; i < corners.size(); ++i)
        twice += cross(corners[i - 1].at - corners[0].at, corners[i].at - corners[0].at);
    return std::abs(twice) / 2;
}

std::pair<double, double> Convex::depthRange(const HalfPlane& plane) const {
    std::pair range{infinity, -infinity};
    for (const Corner& corner : corners) {
        const double depth = dot(plane.normal, corner.at) - plane.least;
        range = {std::min(range.first, depth), std::max(range.second, depth)};
    }
    return range;
}

Convex Convex::clipped(const HalfPlane& plane, int cut) const {
    Convex result;
    for (qsizetype i = 0; i < corners.size(); ++i) {
        const Corner& here = corners[i];
        const Vec2 next = corners[i + 1 == corners.size() ? 0 : i + 1].at;
        const double depth = dot(plane.normal, here.at) - plane.least;
        const double nextDepth = dot(plane.normal, next) - plane.least;
        const auto onPlane = [&] { return lerp(here.at, next, depth / (depth - nextDepth)); };
        if (depth > gapError) {
            result.corners.push_back(here);
            if (nextDepth < -gapError)
                result.corners.push_back({onPlane(), cut});
        } else if (depth >= -gapError) {
            result.corners.push_back({here.at, nextDepth < -gapError ? cut : here.cut});
        } else if (nextDepth > gapError) {
            result.corners.push_back({onPlane(), here.cut});
        }
    }
    return result;
}

Planes overlapPlanes(const Segment& line, Vec2 half, double depth) {
    const Vec2 arrow = line.arrow();
    const double extent = dot(absolute(arrow), half) - depth;
    Planes planes{within(arrow, line.a, extent), within(-arrow, line.a, extent)};
    for (const Vec2 axis : axes)
        planes.push_back(within(axis, line.middle(), dot(absolute(axis), half + absolute(line.delta()) / 2) - depth));
    return planes;
}

Planes overlapPlanes(Vec2 centre, const Hull& hull, Vec2 half, double depth, bool outer) {
    const int sides = hull.radius > 0 ? 32 : 4;
    const double radius = outer ? hull.radius : hull.radius * Rotation::degrees(180.0 / sides).cos;
    Planes planes;
    for (int side = 0; side < sides; ++side) {
        const Vec2 outward = Rotation::degrees(360.0 * side / sides)({1, 0});
        planes.push_back(within(outward, centre, dot(absolute(outward), hull.half + half) + radius - depth));
    }
    return planes;
}

} // namespace kekkai
