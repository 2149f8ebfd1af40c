#include "slide.h"

#include "half_planes.h"

#include <array>

namespace kekkai {

Vec2 slide(std::span<const Obstacle> obstacles, const Hull& hull, Vec2 from, Vec2 step, Trace& trace) {
    std::array<HalfPlane, 12> met;
    Vec2 at = from;
    Vec2 wish = step;
    for (size_t count = 0; count < met.size(); ++count) {
        // Solving against every face met so far, not only the last, is what keeps a corner still.
        const Vec2 move = nearestWithin(std::span(met).first(count), wish).value_or(Vec2{});
        if (lengthSquared(move) < negligible * negligible)
            break;
        const Sweep sweep(hull, at, move);
        const auto stop = firstStop(obstacles, sweep);
        at += stop ? move * stop->time : move;
        trace.stepTo(at);
        if (!stop)
            break;
        for (const Obstacle& obstacle : obstacles)
            if (const auto tied = stopBy(obstacle, sweep); tied && tied->deepTime <= stop->deepTime + negligible)
                trace.meet(obstacle, at, tied->normal);
        met[count] = {stop->normal, 0};
        wish = wish * (1 - stop->time);
    }
    return at;
}

} // namespace kekkai
