#pragma once

#include "world.h"

namespace kekkai {

/// Rises whenever the same level, start and keys could give another run.
constexpr int simulationVersion = 2;

/// Of all that decides the rest of a run on its level.
std::uint64_t digestOf(const World& world);
/// Of the fields of a level that affect play. Names, art, layers and ids are not among them.
std::uint64_t digestOf(const Rules& rules, std::span<const Parts> actors);
inline std::uint64_t digestOf(const Scene& scene) {
    return digestOf(scene.rules, scene.parts);
}
std::uint64_t digestOf(const Parts& parts);
} // namespace kekkai
