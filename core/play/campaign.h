#pragma once

#include "replay.h"

#include <functional>

namespace kekkai {

/// A pack, as play sees it.
struct Stages {
    int levels = 0;
    bool loop = false;
    std::function<ScenePtr(int level)> sceneOf;
};

/// A run through a pack: one world after another, with lives and score carried over.
class Campaign {
public:
    enum class Outcome { Playing, GameOver, Ending };

    /// `start.stage` picks the level, from 1.
    Campaign(Stages stages, const Start& start);

    /// Reports `Event::NextStage` when a new level begins.
    Events tick(Keys keys);
    /// Goes back to the moment that this level began.
    void restartLevel();

    const World& world() const { return m_world; }

    int levelIndex() const;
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
    int m_clearedTicks = 0;
    std::int64_t m_ticksPlayed = 0;
};

} // namespace kekkai
