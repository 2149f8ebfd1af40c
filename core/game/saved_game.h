#pragma once

#include "game_data.h"
#include "game_host.h"

namespace kekkai {

/// A player's progress in one game. It goes by the ids of levels and the names of flags, so it outlasts an edition.
class SavedGame {
public:
    SavedGame(const GameData& game, GameHost& host);

    bool isUnlocked(int level) const { return m_levels[level].flags.has_value(); }
    /// With the lasting flags that it was last come to with.
    Start startOf(int level) const { return m_stages.startOf(level, m_levels[level].flags.value_or(Flags())); }
    /// Nothing, if the player has got nowhere.
    std::optional<int> levelToContinue() const;
    std::optional<std::int64_t> bestTicks(int level) const { return m_levels[level].bestTicks; }

    // Each of these is stored at once.
    void arrive(int level, const std::vector<std::string>& flags);
    /// Gives whether it beats an earlier time.
    bool clear(int level, std::int64_t ticks);

private:
    using Flags = std::vector<std::string>;

    struct LevelRecord {
        std::optional<Flags> flags;
        std::optional<std::int64_t> bestTicks;
    };

    const Stages& m_stages;
    GameHost& m_host;
    std::vector<LevelRecord> m_levels;
    std::optional<int> m_last;
};

} // namespace kekkai
