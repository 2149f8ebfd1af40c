#pragma once

#include "vec.h"

#include <numbers>

namespace kekkai {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// A turn, clockwise on screen.
struct Rotation {
    double cos = 1;
    double sin = 0;

    /// Gives the same bits on every platform, and is exact at multiples of 90.
    static Rotation degrees(double angle);

    constexpr Vec2 operator()(Vec2 a) const { return {a.x * cos - a.y * sin, a.x * sin + a.y * cos}; }
    constexpr Rotation inverse() const { return {cos, -sin}; }
};

/// Degrees clockwise from the x axis, from -180 to 180. It too gives the same bits on every platform.
double headingOf(Vec2 a);
} // namespace kekkai
