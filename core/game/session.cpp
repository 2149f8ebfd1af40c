#include "session.h"

#include "flags.h"

#include <utility>

namespace kekkai {

namespace {

constexpr int titleTicks = 100;

} // namespace

Session::Session(const GameData& game, const Start& start, SavedGame* saved)
    : m_game(game), m_saved(saved), m_campaign(game.stages, start), m_isIntroduced(game.levels.size()) {
    beginStage();
}

Session::Session(const GameData& game, std::vector<Replay> replays)
    : m_game(game), m_campaign(game.stages, replays.front().start), m_watched(std::move(replays)),
      m_isIntroduced(game.levels.size(), true) {
    beginStage();
}

void Session::beginStage() {
    m_titleTicks = titleTicks;
    if (const size_t played = m_campaign.replays().size() - 1; played < m_watched.size() && !m_mismatch)
        m_mismatch = mismatchOf(m_watched[played], *m_campaign.world().scene);
}

void Session::restartLevel() {
    m_abandoned.emplace_back(m_campaign.replays().size() - 1, m_campaign.replays().back())
        .second.stampWith(m_campaign.world());
    m_campaign.restartLevel();
    beginStage();
}

std::vector<Replay> Session::replays() const {
    if (isWatched())
        return m_watched;
    std::vector<Replay> run;
    auto attempt = m_abandoned.begin();
    for (size_t place = 0; place < m_campaign.replays().size(); ++place) {
        for (; attempt != m_abandoned.end() && attempt->first == place; ++attempt)
            run.push_back(attempt->second);
        run.push_back(m_campaign.replays()[place]);
    }
    if (!run.back().stamp)
        run.back().stampWith(m_campaign.world());
    return run;
}

double Session::titleLeft() const {
    return 1.0 * m_titleTicks / titleTicks;
}

const Words* Session::takeIntro() {
    const bool isDue = !m_isIntroduced[m_campaign.levelIndex()] && !card().intro.in(Language::English).empty();
    m_isIntroduced[m_campaign.levelIndex()] = true;
    return isDue ? &card().intro : nullptr;
}

std::optional<int> Session::music() const {
    const Status status = m_campaign.world().status;
    const Destination next = m_campaign.destination();
    const bool goesOn = status == Status::Cleared && next.isLevel() && m_game.levels[next.index].music == card().music;
    return status == Status::Playing || goesOn ? std::optional(card().music) : std::nullopt;
}

Events Session::tick(Keys keys, bool isFresh) {
    m_titleTicks = isFresh || m_isGivingUp ? 0 : std::max(0, m_titleTicks - 1);
    if (m_titleTicks > 0)
        return {};
    if (std::exchange(m_isGivingUp, false))
        keys |= Key::GiveUp;
    if (isWatched()) {
        const size_t played = m_campaign.replays().size() - 1;
        const std::int64_t ticksRun = m_campaign.replays().back().ticks;
        m_replayEnded = played >= m_watched.size() || ticksRun >= m_watched[played].ticks;
        if (m_replayEnded)
            return {};
        keys = m_watched[played].keysAt(ticksRun);
    }
    const Events events = m_campaign.tick(keys);
    if (events.has(Event::Cleared) && m_saved) {
        m_isNewBest = m_saved->clear(m_campaign.levelIndex(), m_campaign.world().clock);
        if (const Destination next = m_campaign.destination(); next.isLevel())
            m_saved->arrive(next.index, flagsOn(m_campaign.world()));
    }
    if (events.has(Event::NextStage))
        beginStage();
    return events;
}

} // namespace kekkai
