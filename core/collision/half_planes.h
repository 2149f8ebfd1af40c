#pragma once

#include "shapes.h"

#include <optional>

namespace kekkai {

/// The points p with dot(normal, p) >= least. `normal` is a unit vector.
struct HalfPlane {
    Vec2 normal;
    double least = 0;
};

/// The point nearest to `wish` that lies in every half-plane, if they have one in common.
std::optional<Vec2> nearestWithin(std::span<const HalfPlane> planes, Vec2 wish);

} // namespace kekkai
