#include "half_planes.h"

namespace kekkai {

std::optional<Vec2> nearestWithin(std::span<const HalfPlane> planes, Vec2 wish) {
    Vec2 best = wish;
    for (size_t i = 0; i < planes.size(); ++i) {
        const HalfPlane& plane = planes[i];
        if (dot(plane.normal, best) >= plane.least - stepError)
            continue;
        // The answer now lies on this plane's boundary, within the stretch that the earlier planes allow.
        const Vec2 origin = plane.normal * plane.least;
        const Vec2 along = leftOf(plane.normal);
        double low = -infinity;
        double high = infinity;
        for (const HalfPlane& earlier : planes.first(i)) {
            const double rate = dot(earlier.normal, along);
            const double lacking = earlier.least - dot(earlier.normal, origin);
            if (std::abs(rate) < negligible) {
                if (lacking > leastConflict)
                    return std::nullopt;
            } else if (rate > 0) {
                low = std::max(low, lacking / rate);
            } else {
                high = std::min(high, lacking / rate);
            }
        }
        if (low > high + stepError)
            return std::nullopt;
        best = origin + along * std::min(std::max(dot(wish, along), low), high);
    }
    return best;
}

} // namespace kekkai
