#include "joints.h"

namespace kekkai {

JointIndex::Cell JointIndex::cellOf(Vec2 point) {
    // Wide enough that a joint seldom lies across two.
    constexpr double side = 50 * jointTolerance;
    return {std::llround(point.x / side), std::llround(point.y / side)};
}

void JointIndex::add(Vec2 point, int place) {
    m_points.emplace(cellOf(point), std::pair(point, place));
}

std::vector<int> JointIndex::at(Vec2 joint) const {
    const Vec2 reach{jointTolerance, jointTolerance};
    const Cell low = cellOf(joint - reach);
    const Cell high = cellOf(joint + reach);
    std::vector<int> places;
    for (long long column = low.first; column <= high.first; ++column)
        for (auto entry = m_points.lower_bound({column, low.second});
             entry != m_points.end() && entry->first <= Cell(column, high.second); ++entry)
            if (isOneJoint(entry->second.first, joint))
                places.push_back(entry->second.second);
    return places;
}

} // namespace kekkai
