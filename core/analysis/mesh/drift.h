#pragma once

#include "zones.h"

namespace kekkai {

/// How the player can move in a cell that lies in ledges. It is carried along them, so it can only steer within a cone.
struct Drift {
    /// `holding` are ledges that cover the whole cell, and `grazing` any like them that cover only a part.
    static Drift of(std::span<const Ledge* const> holding, std::span<const Ledge* const> grazing);

    SmallArray<Vec2, 3> arrows; ///< It never goes against any.
    /// The steps at the cone's edges, in walking steps. None where there is no cone.
    std::optional<std::array<Vec2, 2>> edges;
    bool isExact = false;
    int actor = 0;

    /// The cone's inward normals.
    std::array<Vec2, 2> limits() const { return {unit(-leftOf((*edges)[0])), unit(leftOf((*edges)[1]))}; }
    bool allows(Vec2 way) const;
    /// Those at its edges and one between, or without a cone, enough to stand for all.
    SmallArray<Vec2, 8> steps() const;
};

/// The unit steps of the eight ways to hold the arrow keys.
const std::array<Vec2, 8>& compass();

} // namespace kekkai
