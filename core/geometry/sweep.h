#pragma once

#include "hull.h"

#include <optional>

namespace kekkai {

struct Hit {
    double time = 0;     ///< The share of the step at which the surfaces meet.
    double deepTime = 0; ///< The share at which the skin is pierced. The least of these is the true first hit.
    Vec2 normal;
};

/// A hull moving in a straight line. One that starts in overlap hits at once, unless it is on its way out.
class Sweep {
public:
    Sweep(const Hull& hull, Vec2 from, Vec2 step) : hull(hull), from(from), step(step) {}

    /// The swept hull must be a box or a disc.
    std::optional<Hit> against(const Segment& line, Vec2 arrow) const;
    std::optional<Hit> against(const Hull& other, Vec2 centre) const;
    std::optional<Hit> against(const TurnedBox& box, Vec2 centre) const;

    Hull hull;
    Vec2 from;
    Vec2 step;

private:
    std::optional<Hit> boxAgainst(const Segment& line, Vec2 arrow) const;
    std::optional<Hit> discAgainst(const Segment& line, Vec2 arrow) const;
    std::optional<Hit> againstCircle(Vec2 offset, double radius) const;
    std::optional<Hit> fromInside(const Separation& apart) const;
    std::optional<Hit> piercing(double deepTime, Vec2 normal) const;
};

} // namespace kekkai
