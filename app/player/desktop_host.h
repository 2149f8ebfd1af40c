#pragma once

#include "built_in.h"
#include "game_host.h"
#include "lowered_game.h"

#include <QImage>
#include <QWidget>

namespace kekkai {

/// Gives one game's screens the desktop's settings, ranking and sound.
class DesktopHost : public QObject, public GameHost {
    Q_OBJECT

public:
    DesktopHost(Game game, const std::vector<Game>& others, QWidget& window);
    ~DesktopHost() override;

    const Game& game() const { return m_game; }
    const GameData& data() const { return m_lowered.data; }
    /// Of a level, or with none, of the game's own screens.
    Art artOf(std::optional<int> level) const;

    bool isPage() const override { return false; }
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
    std::vector<std::string> gameTitles() const override;
    void saveReplays(std::vector<Replay> replays) override;
    void openGame(std::optional<int> game) override { Q_EMIT openRequested(game.value_or(-1)); }
    void quit() override { Q_EMIT quitRequested(); }

Q_SIGNALS:
    /// With -1, for a file.
    void openRequested(int game);
    void quitRequested();

private:
    QString keyOf(std::string_view key) const;
    void adoptOldUnlocks();

    Game m_game;
    const std::vector<Game>& m_others;
    QWidget& m_window;
    LoweredGame m_lowered;
    QString m_lastRun;                     ///< Its file.
    std::optional<QString> m_storeFailure; ///< These two are of that run.
    std::optional<std::optional<QString>> m_postFailure;
    int m_runs = 0;
    QHash<int, QImage> m_thumbnails;
};

} // namespace kekkai
