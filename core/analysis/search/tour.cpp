#include "tour.h"

namespace kekkai {

namespace {

/// Turns stretches round, and moves single calls, for as long as either shortens it. The first and the last stay.
bool shorten(std::span<Call> calls) {
    const auto gap = [&](size_t a, size_t b) { return distance(calls[a].end, calls[b].end); };
    const auto at = [&](size_t i) { return calls.begin() + static_cast<std::ptrdiff_t>(i); };
    constexpr double leastGain = 1;
    constexpr size_t farthest = 200;
    bool any = false;
    for (bool gained = true; std::exchange(gained, false);)
        for (size_t i = 1; i + 1 < calls.size(); ++i)
            for (size_t j = i + 1; j + 1 < calls.size() && j < i + farthest; ++j) {
                const double ends = gap(i - 1, i) + gap(j, j + 1) - leastGain;
                if (gap(i - 1, j) + gap(i, j + 1) < ends)
                    std::reverse(at(i), at(j + 1));
                else if (gap(i - 1, i + 1) + gap(j, i) + gap(i, j + 1) < ends + gap(i, i + 1))
                    std::rotate(at(i), at(i + 1), at(j + 1));
                else if (gap(i - 1, j) + gap(j, i) + gap(j - 1, j + 1) < ends + gap(j - 1, j))
                    std::rotate(at(i), at(j), at(j + 1));
                else
                    continue;
                any = gained = true;
            }
    return any;
}

} // namespace

Hints hintsFrom(std::span<const Call> calls) {
    Hints hints;
    for (size_t i = 0; i < calls.size(); ++i)
        hints.try_emplace(calls[i].subject,
                          Hint{calls[i].trip.lastAim,
                               i + 1 < calls.size() ? calls[i + 1].trip.firstAim : calls[i].trip.lastAim,
                               static_cast<double>(i)});
    return hints;
}

std::optional<Hints> betterOrderFrom(std::span<const Call> calls, Vec2 start) {
    std::vector<Call> order{{0, false, {}, start}};
    order.insert(order.end(), calls.begin(), calls.end());
    bool any = false;
    for (auto first = order.begin(); first + 1 < order.end();) {
        const auto last = std::find_if_not(first + 1, order.end() - 1, [](const Call& call) { return call.isGem; });
        any = shorten({first, last + 1}) || any;
        first = last;
    }
    for (size_t i = 1; i < order.size(); ++i) {
        order[i].trip.lastAim = order[i - 1].end;
        order[i].trip.firstAim = order[i].end;
    }
    return any ? std::optional(hintsFrom(std::span(order).subspan(1))) : std::nullopt;
}

} // namespace kekkai
