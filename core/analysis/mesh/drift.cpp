#include "drift.h"

#include "tolerances.h"

namespace kekkai {

const std::array<Vec2, 8>& compass() {
    static const std::array<Vec2, 8> ways{
        {{1, 0}, unit({1, 1}), {0, 1}, unit({-1, 1}), {-1, 0}, unit({-1, -1}), {0, -1}, unit({1, -1})}};
    return ways;
}

Drift Drift::of(std::span<const Ledge* const> holding, std::span<const Ledge* const> grazing) {
    Drift drift;
    drift.actor = holding.front()->actor;
    Vec2 sum;
    bool isJostled = false;
    for (const Ledge* ledge : holding) {
        sum += ledge->arrow;
        isJostled = isJostled || ledge->isJostled;
        if (!drift.arrows.contains(ledge->arrow))
            drift.arrows.push_back(ledge->arrow);
    }
    if (isJostled || lengthSquared(sum) < 0.01)
        return drift;
    const Vec2 carry = unit(sum);
    std::array edges{carry, carry};
    const auto widen = [&](Vec2 step) {
        edges[0] = cross(edges[0], step) < 0 ? step : edges[0];
        edges[1] = cross(edges[1], step) > 0 ? step : edges[1];
    };
    if (grazing.empty()) {
        SmallArray<HalfPlane, 3> onward;
        for (const Vec2 arrow : drift.arrows)
            onward.push_back({arrow, 0});
        for (const Vec2 way : compass())
            widen(nearestWithin({onward.data(), static_cast<size_t>(onward.size())}, way).value_or(Vec2{}) + carry);
        drift.isExact = drift.allows(carry);
        drift.edges = drift.isExact ? std::optional(edges) : std::nullopt;
        return drift;
    }
    // No step is more than 45° from the carry, which lies among the arrows. A little more allows for the next ones.
    static const Rotation spread = Rotation::degrees(51);
    for (const std::span<const Ledge* const> ledges : {holding, grazing})
        for (const Ledge* ledge : ledges) {
            if (dot(ledge->arrow, carry) < 0.3)
                return drift;
            widen(ledge->arrow);
        }
    if (dot(edges[0], edges[1]) > 0.3)
        drift.edges = {spread.inverse()(edges[0]) * 2, spread(edges[1]) * 2};
    return drift;
}

bool Drift::allows(Vec2 way) const {
    const auto isWithin = [&](Vec2 normal) { return dot(normal, way) >= -negligible; };
    return std::ranges::all_of(arrows, isWithin) && (!edges || (isWithin(limits()[0]) && isWithin(limits()[1])));
}

SmallArray<Vec2, 8> Drift::steps() const {
    if (edges)
        return {(*edges)[0], (*edges)[1], unit(unit((*edges)[0]) + unit((*edges)[1])) * 2};
    SmallArray<Vec2, 8> all;
    for (const Vec2 way : compass())
        all.push_back(way * 2);
    return all;
}

} // namespace kekkai
