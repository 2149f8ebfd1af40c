#pragma once

#include "game_data.h"
#include "surface.h"

namespace kekkai {

/// A game as a runtime with no JSON reader is given it. Its styles name their pictures by number.
struct Bundle {
    struct Level {
        std::string scene; ///< As bytes, which are read when it is first needed.
        Decor decor;
    };
    /// What one of the game's numbers for music stands for. The tune stands in for a sound that cannot be played.
    struct Track {
        std::string tune;
        std::optional<int> sound;
    };
    struct Score {
        std::string name;
        std::string notes;
    };

    GameData game;        ///< Without its `sceneOf`.
    std::string identity; ///< Names a player's progress.
    std::string rankingKey;
    Decor cover;
    std::vector<Level> levels;
    std::vector<Surface::PictureFacts> pictures; ///< They are the page's first files, and the sounds follow.
    std::vector<Track> tracks;
    std::vector<Score> scores;
};

// These bytes are the same from any compiler. They are no stored format: only the build that wrote them can read them.
// Reading gives nothing if they are cut short, or have more after them.

std::string bytesOf(Bundle bundle);
std::optional<Bundle> bundleFrom(std::string_view bytes);
std::string bytesOf(Rules rules, std::vector<Parts> parts);
ScenePtr sceneFrom(std::string_view bytes);

} // namespace kekkai
