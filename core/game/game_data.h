#pragma once

#include "decor.h"
#include "stages.h"

namespace kekkai {

/// Pages, each of which is shown if its terms hold of the lasting flags.
using Story = std::vector<Wiring::Message>;

/// A pack, as the game's screens have it. Music is by numbers of the host's, which are the same for the same music.
struct GameData {
    struct LevelCard {
        Words name;
        Words intro;
        Mode mode = Mode::Field;
        Aspect aspect = Aspect::Standard;
        bool secret = false;
        int music = 0;
        bool hasGems = false;
    };

    struct Ending {
        Words name;
        Story story;
    };

    Words title;
    std::string author;
    std::string picture; ///< A file.
    ThemeName theme = ThemeName::Neon;
    int music = 0;
    Story opening;
    Story credits;
    std::vector<Ending> endings; ///< At least one.
    std::vector<LevelCard> levels;
    Stages stages;

    /// What the player knows a campaign's stage number by. Secret levels are not counted, which would give them away.
    std::string numberShownFor(int stage) const {
        const auto openBefore = [&](int end) {
            return std::count_if(levels.begin(), levels.begin() + end,
                                 [](const LevelCard& card) { return !card.secret; });
        };
        const int level = std::max(0, stage - 1) % stages.count();
        const int round = std::max(0, stage - 1) / stages.count();
        return levels[level].secret ? "★" : std::to_string(round * openBefore(stages.count()) + openBefore(level) + 1);
    }
};

} // namespace kekkai
