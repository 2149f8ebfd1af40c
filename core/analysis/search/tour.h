#pragma once

#include "planner.h"

namespace kekkai {

/// One errand of a finished run.
struct Call {
    int subject = 0; ///< As in Hints.
    bool isGem = false;
    Courier::Trip trip;
    Vec2 end;
};

/// To go through the same things in the same order again.
Hints hintsFrom(std::span<const Call> calls);
/// The same, but with each row of gems put in an order that is shorter as the crow flies. Nothing if none is.
std::optional<Hints> betterOrderFrom(std::span<const Call> calls, Vec2 start);

} // namespace kekkai
