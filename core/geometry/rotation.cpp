#include "rotation.h"

#include <cstdint>

namespace kekkai {

Rotation Rotation::degrees(double angle) {
    const auto quarters = static_cast<std::int64_t>(angle / 90 + (angle < 0 ? -0.5 : 0.5));
    const double x = (angle - 90 * static_cast<double>(quarters)) * radiansPerDegree;
    // Taylor series in Horner form. Within 45 degrees the first term left out is below one ulp.
    const double xx = x * x;
    double sine = 1;
    double cosine = 1;
#pragma GCC unroll 8
    for (int n = 16; n >= 2; n -= 2) {
        sine = 1 - sine * (xx * (1.0 / (n * (n + 1))));
        cosine = 1 - cosine * (xx * (1.0 / (n * (n - 1))));
    }
    sine *= x;
    switch (quarters & 3) {
    case 0:
        return {cosine, sine};
    case 1:
        return {-sine, cosine};
    case 2:
        return {-cosine, -sine};
    default:
        return {sine, -cosine};
    }
}

double headingOf(Vec2 a) {
    if (a == Vec2{})
        return 0;
    double angle = std::abs(a.y) > std::abs(a.x) ? 90 : (a.x < 0 ? 180 : 0);
    // Newton's method, from the nearest axis. Each round cubes the error.
    for (int round = 0; round < 5; ++round) {
        const Vec2 rest = Rotation::degrees(angle).inverse()({a.x, std::abs(a.y)});
        angle += rest.y / rest.x / radiansPerDegree;
    }
    return a.y < 0 ? -angle : angle;
}

} // namespace kekkai
