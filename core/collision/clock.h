#pragma once

#include "path.h"

#include <algorithm>
#include <cstdint>
#include <span>

namespace kekkai {

/// The clock of an actor whose motion stops and starts. It is set only when it does, and can be read at any time since.
struct Clock {
    /// A path that holds goes back while its clock is stopped, but not while it is paused.
    enum class State : std::uint8_t { Stopped, Running, Paused };
    /// In ticks.
    struct Reading {
        double run = 0;
        double held = 0;  ///< Along a path that holds.
        double about = 0; ///< Into the turn that faces it back along that path.
    };

    std::int64_t owner = 0; ///< The actor's id.
    double end = 0;         ///< Of `held`.
    State state = State::Stopped;
    double since = 0;
    Reading then = {};

    Reading at(double time) const {
        if (state == State::Paused || (state == State::Stopped && then.run == 0))
            return then;
        const double ticks = state == State::Running ? time - since : since - time;
        return {then.run + (state == State::Running ? ticks : 0), std::clamp(then.held + ticks, 0.0, end),
                std::clamp(then.about - ticks, 0.0, ticksToFace)};
    }
    void set(State next, double time) {
        then = at(time);
        since = time;
        state = next;
    }
};

struct LastPose;

/// A time in ticks since the stage began, which may be fractional, and the clocks that hold then.
struct Moment {
    double time = 0;
    std::span<const Clock> clocks = {}; ///< By rising owner.
    LastPose* last = nullptr;           ///< It must have been used with no other clocks.

    Moment at(double other) const { return {other, clocks, last}; }
    /// One that is not listed has never run.
    Clock clockOf(std::int64_t owner) const {
        const auto found =
            std::ranges::partition_point(clocks, [&](const Clock& clock) { return clock.owner < owner; });
        return found != clocks.end() && found->owner == owner ? *found : Clock{};
    }
};

} // namespace kekkai
