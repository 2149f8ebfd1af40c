#pragma once

#include "bundle.h"
#include "canvas_surface.h"
#include "game_host.h"

namespace kekkai {

/// Gives a game's screens the browser's storage and sound.
class PageHost : public GameHost {
public:
    explicit PageHost(Bundle bundle);
    PageHost(const PageHost&) = delete;
    PageHost& operator=(const PageHost&) = delete;
    ~PageHost() override = default;

    const GameData& game() const { return m_bundle.game; }
    CanvasSurface& surface() { return m_surface; }
    Mixer& mixer() { return m_mixer; }
    /// Of a level, or with none, of the game's own screens.
    Decor decorOf(std::optional<int> level) const;
    /// The answer to `decodeSound`. Null where the browser could not.
    void takeSound(int file, std::shared_ptr<const Recording> recording);

    bool isPage() const override { return true; }
    Options options() const override;
    void setOptions(const Options& options) override;
    std::optional<std::string> stored(std::string_view key) const override;
    void store(std::string_view key, std::string_view value) override;
    RankingTable ranking() override;
    void record(const Campaign& finished, std::string_view name) override;
    std::string notice() const override;
    void play(Events events) override;
    void play(Tune effect) override;
    void setMusic(std::optional<int> music) override;
    void drawThumbnail(Surface& surface, int level, const Box& box) override;
    std::vector<std::string> gameTitles() const override { return {}; }
    void saveReplays(std::vector<Replay> replays) override;
    void openGame(std::optional<int> /*game*/) override {}
    void quit() override {}

private:
    std::string progressKey(std::string_view key) const;
    std::string rankingKey() const;
    void useOptions();

    Bundle m_bundle;
    std::vector<ScenePtr> m_scenes; ///< Null until it is needed.
    CanvasSurface m_surface{m_bundle.pictures};
    Mixer m_mixer;
    Options m_options;
    bool m_hasChosenLanguage = false;
    std::optional<int> m_sound;                                  ///< The file that was asked for last.
    std::optional<std::shared_ptr<const Recording>> m_recording; ///< Once that has been answered.
};

} // namespace kekkai
