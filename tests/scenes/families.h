#pragma once

#include "building.h"

namespace kekkai {

/// A kind of level that a designer might make, from a seed.
struct LevelFamily {
    const char* name = "";
    Level (*make)(Random& random) = nullptr;
};

/// Nothing in them is meant to keep a level from being cleared, though chance may do so.
std::span<const LevelFamily> levelFamilies();

/// One screen, crossed by straight, bent and curved ledges and walls at any slant, with a few gems.
Level ledgeLevel(std::uint64_t seed);

} // namespace kekkai
