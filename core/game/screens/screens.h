#pragma once

#include "frontend.h"

namespace kekkai {

Menu titleScreen(Frontend& game);
/// Where the title leaves room for the backdrop's emblem.
Vec2 emblemIn(Vec2 size);
Menu levelsScreen(Frontend& game);
Menu rankingScreen(Frontend& game);

Menu settingsScreen(Frontend& game);
/// For the pause menu too.
MenuItem volumeItem(Frontend& game);
MenuItem languageItem(Frontend& game);
MenuItem fullScreenItem(Frontend& game);

/// One of the options that are text.
struct TextOption {
    Line label;
    std::string Options::* member = nullptr;
    int longest = 0; ///< In characters.
};
constexpr TextOption nameOption{lines::yourName, &Options::name, longestName};
/// With a text field, and letters to pick for those who have no keyboard.
Menu typingScreen(Frontend& game, const TextOption& option, std::function<void()> then);

/// Shows the pages that hold with these flags, if any do, and then goes on.
void tell(Frontend& game, Words heading, const Story& story, const std::vector<std::string>& flags,
          std::function<void()> then);
void showCredits(Frontend& game, const std::vector<std::string>& flags, std::function<void()> then);
/// Over the level that it is for.
void introduce(Frontend& game, const Words& intro);

Menu pauseScreen(Frontend& game);
/// Once a run is over.
void conclude(Frontend& game);

/// Which leaf of a long list is on show.
struct Leaves {
    std::shared_ptr<int> first = std::make_shared<int>(-1); ///< An item on it, or -1 until it is known.

    /// Gives the first item on show, and adds Back, with the buttons that turn leaves, along the foot of `panel`.
    int lay(Frontend& game, Page& page, const Box& panel, int count, int perLeaf, int wanted) const;
};

} // namespace kekkai
