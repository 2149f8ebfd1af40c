#include "motion.h"

namespace kekkai {

double Motion::nextReversal(double time) const {
    if (!travels())
        return infinity;
    const double leg = seconds * ticksPerSecond;
    return (std::floor((time + safetyMargin) / leg + 2 * phase) + 1 - 2 * phase) * leg;
}

double Motion::speedWithin(double radius) const {
    return ((travels() ? length(travel) / seconds : 0) + std::abs(spin) * radiansPerDegree * radius) / ticksPerSecond;
}

Box Motion::envelope(const Box& bounds, Vec2 pivot, double radius) const {
    const Box still = spin == 0 ? bounds : Box::around(pivot, radius);
    return still.merged(still.moved(travel));
}

} // namespace kekkai
