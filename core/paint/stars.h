#pragma once

#include "rotation.h"

#include <vector>

namespace kekkai {

/// A star's outline, with its first tip up and then turned by `degrees`.
inline std::vector<Vec2> spikes(int count, double outer, double inner, double degrees) {
    std::vector<Vec2> outline(2 * static_cast<size_t>(count));
    for (int i = 0; i < 2 * count; ++i)
        outline[i] = Rotation::degrees(degrees + 180.0 * i / count)({0, i % 2 == 0 ? -outer : -inner});
    return outline;
}

} // namespace kekkai
