#pragma once

#include "field_reach.h"
#include "world.h"

#include <QHash>

namespace kekkai {

/// Tells the solver how far a world is from its next gem or its goal, going round the fixed walls.
class FieldGuide {
public:
    /// Without a reach, it goes by straight lines.
    FieldGuide(const Scene& scene, const std::optional<FieldReach>& reach);

    /// In pixels. Nothing, where the level can no longer be cleared.
    std::optional<double> distanceLeft(const World& world);

private:
    /// The way to the targets that are worth going for next, given the gems taken.
    struct Course {
        QBitArray taken;
        std::vector<float> fromPortal;
        QMultiHash<int, Vec2> spots;
        bool anyMoves = false; ///< Its spots are then all over its way, and do not tell where it is now.
    };

    const Course& courseFor(const World& world);
    void measure(Course& course) const;
    double straightDistance(const World& world) const;

    const Scene& m_scene;
    const std::optional<FieldReach>& m_reach;
    std::vector<std::vector<int>> m_entrances;
    std::unordered_map<std::vector<bool>, Course> m_courses;
};

} // namespace kekkai
