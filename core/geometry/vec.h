#pragma once

#include <cmath>

namespace kekkai {

/// A point or a displacement in level pixels, y down.
struct Vec2 {
    double x = 0;
    double y = 0;
    friend constexpr bool operator==(Vec2, Vec2) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.y / divisor};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr double lengthSquared(Vec2 a) {
    return dot(a, a);
}
constexpr Vec2 lerp(Vec2 a, Vec2 b, double share) {
    return a + (b - a) * share;
}
/// A quarter turn anticlockwise on screen.
constexpr Vec2 leftOf(Vec2 a) {
    return {a.y, -a.x};
}
constexpr Vec2 reflected(Vec2 a, Vec2 unitNormal) {
    return a - unitNormal * (2 * dot(a, unitNormal));
}
inline Vec2 absolute(Vec2 a) {
    return {std::abs(a.x), std::abs(a.y)};
}
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// The unit vector along `a`, or `fallback` where it has no length.
inline Vec2 unit(Vec2 a, Vec2 fallback = {}) {
    const double size = length(a);
    return size > 0 ? a / size : fallback;
}

} // namespace kekkai
