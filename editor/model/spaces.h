#pragma once

#include "level_document.h"

namespace kekkai {

/// Finds the spaces that a level's fixed walls, blocks and border enclose. Doors and ledges count as walls.
class Spaces {
public:
    explicit Spaces(const LevelDocument& document);

    /// The outline of the one that has this point, or nothing outside the level. Anything that stands free in it and
    /// has an inside of its own is cut out, by a slit of no width.
    std::optional<std::vector<Vec2>> outlineAround(Vec2 point) const;
    size_t edgeCount() const { return m_edges.size(); }

private:
    using Loop = std::vector<Vec2>;

    /// Walks with the space on its right, from arriving at `from` along `heading`, and marks the edges that it meets.
    Loop trace(Vec2 from, Vec2 heading, std::vector<bool>& met) const;
    std::optional<Vec2> sharpestRightTurn(Vec2 at, Vec2 heading, std::vector<bool>& met) const;
    Vec2 nextJunction(const Segment& way) const;
    std::optional<Vec2> firstWallLeftOf(Vec2 point) const;
    std::vector<Loop> islandsIn(const Loop& outline, std::vector<bool>& met, std::vector<Loop> known) const;

    Box m_level;
    std::vector<Segment> m_edges;
    SpatialIndex m_index;
};

} // namespace kekkai
