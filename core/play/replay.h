#pragma once

#include "world.h"

namespace kekkai {

/// The keys of a run.
struct Replay {
    struct Input {
        std::int64_t tick = 0; ///< Once this many ticks have run, exactly these keys are held.
        Keys keys;
        friend bool operator==(const Input&, const Input&) = default;
    };
    /// What Kekkai notes when it records, to tell later whether the replay still fits.
    struct Stamp {
        int simulation = 0;
        std::uint64_t level = 0;
        std::uint64_t lastState = 0;
        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    Start start;
    std::int64_t ticks = 0;
    std::vector<Input> inputs; ///< By rising tick.
    std::optional<Stamp> stamp;

    /// The keys for the tick that follows `ticksRun`.
    Keys keysAt(std::int64_t ticksRun) const;
    void append(Keys keys);
    void truncate(std::int64_t newTicks);
    /// `last` is the world after all of its ticks.
    void stampWith(const World& last);
    friend bool operator==(const Replay&, const Replay&) = default;
};

World playedOut(ScenePtr scene, const Replay& replay);
/// The same keys, run again on `scene` and stamped for it.
Replay stampedFor(ScenePtr scene, Replay replay);

enum class ReplayMismatch { LevelChanged, OtherRules, EndsDifferently };

Line lineFor(ReplayMismatch mismatch);

/// Why a stamped replay will not give the run that was recorded, if it will not. With `last`, also where it did not.
std::optional<ReplayMismatch> mismatchOf(const Replay& replay, const Scene& scene, const World* last = nullptr);

} // namespace kekkai
