#pragma once

#include "tolerances.h"
#include "vec.h"

#include <map>
#include <vector>

namespace kekkai {

inline bool isOneJoint(Vec2 a, Vec2 b) {
    return distance(a, b) < jointTolerance;
}

/// Finds the actors that have a point at a joint.
class JointIndex {
public:
    void add(Vec2 point, int place);
    std::vector<int> at(Vec2 joint) const;

private:
    using Cell = std::pair<long long, long long>;
    static Cell cellOf(Vec2 point);

    std::multimap<Cell, std::pair<Vec2, int>> m_points;
};

} // namespace kekkai
