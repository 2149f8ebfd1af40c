#pragma once

#include "campaign.h"
#include "game_data.h"
#include "saved_game.h"

namespace kekkai {

/// One run through a game, with the wait behind each stage's title.
class Session {
public:
    /// It is ranked, and its progress is kept, if it has a saved game.
    Session(const GameData& game, const Start& start, SavedGame* saved);
    /// Watches a run.
    Session(const GameData& game, std::vector<Replay> replays);

    /// `isFresh` tells that a key has just gone down, which ends the wait.
    Events tick(Keys keys, bool isFresh);
    void giveUp() { m_isGivingUp = true; }
    void restartLevel();

    const Campaign& campaign() const { return m_campaign; }
    const GameData::LevelCard& card() const { return m_game.levels[m_campaign.levelIndex()]; }
    /// The run so far, as a file would hold it: with each attempt that was given up for a restart.
    std::vector<Replay> replays() const;
    bool isWatched() const { return !m_watched.empty(); }
    bool isRanked() const { return m_saved != nullptr; }
    bool isOver() const { return m_campaign.outcome() != Campaign::Outcome::Playing || m_replayEnded; }
    /// From 1 as a stage's title appears to 0 once it is gone.
    double titleLeft() const;
    bool isNewBest() const { return m_isNewBest; }
    std::optional<ReplayMismatch> mismatch() const { return m_mismatch; }
    /// It plays on through a clear, if the next level has the same.
    std::optional<int> music() const;
    /// Gives the level's own words, the first time that it is asked in each.
    const Words* takeIntro();

private:
    void beginStage();

    const GameData& m_game;
    SavedGame* m_saved = nullptr;
    Campaign m_campaign;
    std::vector<Replay> m_watched;
    std::vector<std::pair<size_t, Replay>> m_abandoned; ///< Each with the place of the replay that followed it.
    std::vector<bool> m_isIntroduced;
    std::optional<ReplayMismatch> m_mismatch;
    int m_titleTicks = 0;
    bool m_replayEnded = false;
    bool m_isGivingUp = false;
    bool m_isNewBest = false;
};

} // namespace kekkai
