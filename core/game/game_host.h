#pragma once

#include "campaign.h"
#include "mixer.h"
#include "surface.h"

#include <tuple>

namespace kekkai {

/// What the player has set, for every game.
struct Options {
    enum class Buttons { ForPointer, Always, Never };

    int volume = 0; ///< Up to 100.
    bool muted = false;
    Language language = Language::English;
    bool fullScreen = false;
    Buttons buttons = Buttons::ForPointer;
    std::string name;
    std::string scoreUrl;
};

constexpr int usualVolume = 30;
/// In characters.
constexpr int longestName = 32;

/// A run with less is ranked above one with more. Of two that are level, the earlier comes first.
inline auto standingOf(std::int64_t score, bool completed, int firstStage, int lastStage, std::int64_t ticks) {
    return std::tuple(-score, !completed, -lastStage, firstStage, ticks);
}

struct RankingTable {
    struct Row {
        std::string name;
        std::int64_t score = 0;
        int firstStage = 1;
        int lastStage = 1;
        bool completed = false;
        std::int64_t ticks = 0;
        std::string date;
        std::vector<Replay> replays;
    };

    std::vector<Row> rows; ///< Best first.
    int latest = 0;        ///< The row that was recorded last, if that was since the game was opened.
    std::vector<std::string> warnings;
};

/// What the game's screens need of the program that they run in. All but the options are for the game that is open.
class GameHost {
public:
    virtual ~GameHost() = default;

    /// A web page has no other game to open, nothing to quit to, and makes no request.
    virtual bool isPage() const = 0;
    virtual Options options() const = 0;
    virtual void setOptions(const Options& options) = 0;
    virtual std::optional<std::string> stored(std::string_view key) const = 0;
    virtual void store(std::string_view key, std::string_view value) = 0;

    virtual RankingTable ranking() = 0;
    virtual void record(const Campaign& finished, std::string_view name) = 0;
    /// What became of the last that it recorded, in the language shown.
    virtual std::string notice() const = 0;

    virtual void play(Events events) = 0;
    virtual void play(Tune effect) = 0;
    /// It is told on every tick.
    virtual void setMusic(std::optional<int> music) = 0;
    /// Of the whole level, in the middle of the box.
    virtual void drawThumbnail(Surface& surface, int level, const Box& box) = 0;

    /// Those that it has at hand, in the language shown.
    virtual std::vector<std::string> gameTitles() const = 0;
    // These three must wait until the call into the runtime is over.
    /// Offers the player a run as a file.
    virtual void saveReplays(std::vector<Replay> replays) = 0;
    /// One of those, or with none, one that the player picks.
    virtual void openGame(std::optional<int> game) = 0;
    virtual void quit() = 0;
};

} // namespace kekkai
