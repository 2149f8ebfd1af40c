#include "campaign.h"

#include "enclose/enclose.h"

namespace kekkai {

Campaign::Campaign(Stages stages, const Start& start) : m_stages(std::move(stages)) {
    begin(start);
}

int Campaign::levelIndex() const {
    return (m_replays.back().start.stage - 1) % m_stages.levels;
}

void Campaign::begin(const Start& start) {
    m_replays.push_back({start, 0, {}, {}});
    m_world = startWorld(m_stages.sceneOf(levelIndex()), start);
    m_clearedTicks = 0;
}

void Campaign::restartLevel() {
    const Start start = m_replays.back().start;
    m_replays.pop_back();
    m_outcome = Outcome::Playing;
    begin(start);
}

Events Campaign::tick(Keys keys) {
    if (m_outcome != Outcome::Playing)
        return {};
    Replay& replay = m_replays.back();
    replay.append(keys);
    const bool lastOfPause = m_world.status == Status::Cleared && ++m_clearedTicks == pauseAfterClear;
    if (!lastOfPause) {
        const Events events = kekkai::tick(m_world, keys);
        if (m_world.status == Status::Over) {
            replay.stampWith(m_world);
            m_outcome = Outcome::GameOver;
        }
        return events;
    }
    // This tick pays Enclose's bonus, and wipes its lattice. The ending keeps the cleared one on show.
    World last = m_world;
    kekkai::tick(last, keys);
    replay.stampWith(last);
    if (levelIndex() + 1 == m_stages.levels && !m_stages.loop) {
        m_world.score = last.score;
        m_outcome = Outcome::Ending;
        return {};
    }
    m_ticksPlayed += m_world.clock;
    begin({replay.start.seed + 1, replay.start.stage + 1, last.lives, last.score, std::nullopt});
    return Event::NextStage;
}

} // namespace kekkai
