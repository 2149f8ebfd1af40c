#pragma once

#include "replay.h"
#include "stages.h"

namespace kekkai {

/// A run through a pack: one world after another, with lives, score and lasting flags carried over.
class Campaign {
public:
    enum class Outcome { Playing, GameOver, Ending };

    Campaign(Stages stages, const Start& start);

    /// Reports `Event::NextStage` when a new level begins.
    Events tick(Keys keys);
    /// Goes back to the moment that this level began.
    void restartLevel();

    const World& world() const { return m_world; }

    int levelIndex() const { return m_stages.levelOf(m_replays.back().start); }
    /// From 1. It goes on counting in each round.
    int stageNumber() const { return m_replays.back().start.level.value_or(m_replays.back().start.stage); }
    /// Once the level is cleared.
    Destination destination() const { return m_destination; }
    Outcome outcome() const { return m_outcome; }

    /// One for each level begun.
    const std::vector<Replay>& replays() const { return m_replays; }
    /// The time in play, without the pauses after a clear.
    std::int64_t ticksPlayed() const { return m_ticksPlayed + m_world.clock; }

private:
    void begin(const Start& start);

    Stages m_stages;
    World m_world;
    std::vector<Replay> m_replays;
    Outcome m_outcome = Outcome::Playing;
    Destination m_destination;
    int m_clearedTicks = 0;
    std::int64_t m_ticksPlayed = 0;
};

} // namespace kekkai
