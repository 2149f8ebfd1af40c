#include "campaign.h"

#include "enclose/enclose.h"
#include "flags.h"

namespace kekkai {

namespace {

std::optional<ActorId> goalTouchedIn(const World& world) {
    for (const int actor : world.effects.touched)
        if (world.field() && world.scene->parts[actor].traits.goal)
            return world.scene->parts[actor].id;
    return std::nullopt;
}

} // namespace

Campaign::Campaign(Stages stages, const Start& start) : m_stages(std::move(stages)) {
    begin(start);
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
        if (events.has(Event::Cleared))
            m_destination = m_stages.levels[levelIndex()].destinationOf(goalTouchedIn(m_world));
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
    if (!m_destination.isLevel()) {
        m_world.score = last.score;
        m_outcome = Outcome::Ending;
        return {};
    }
    m_ticksPlayed += m_world.clock;
    const int round = (stageNumber() - 1) / m_stages.count() + (m_destination.wraps ? 1 : 0);
    Start next = m_stages.startOf(m_destination.index, flagsOn(m_world), round);
    next.seed = replay.start.seed + 1;
    next.lives = m_stages.lives == unlimitedLives ? unlimitedLives : last.lives;
    next.score = last.score;
    begin(next);
    return Event::NextStage;
}

} // namespace kekkai
