#pragma once

#include "campaign.h"
#include "game/frame_clock.h"
#include "game/game_view.h"
#include "pack.h"
#include "pause_menu.h"
#include "screen_buttons.h"

namespace kekkai {

/// A run through a pack, with its on-screen buttons and its pause, game-over and ending panels.
class PlayScreen : public QWidget {
    Q_OBJECT

public:
    PlayScreen();
    ~PlayScreen() override;

    enum class Purpose { Ranked, Playtest };
    void play(std::shared_ptr<const Pack> pack, const Start& start, Purpose purpose);
    void watch(std::shared_ptr<const Pack> pack, std::vector<Replay> replays);
    /// A line under the result. It is asked for again when the language changes.
    void setNotice(std::function<QString()> notice);
    const Pack& pack() const { return *m_pack; }
    const Campaign& campaign() const { return *m_campaign; }

Q_SIGNALS:
    // These two are sent only for a ranked game.
    void levelReached(int level);
    void finished();
    void rankingRequested();
    void closed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeSideButtons();
    void offerChoices();
    void begin(std::shared_ptr<const Pack> pack, const Start& start);
    void showTitle();
    /// It plays on through a clear, if the next level has the same.
    std::optional<Music> music() const;
    void tick();
    void setPaused(bool paused);
    void leave();
    void updateMenu();
    /// Shows only the on-screen buttons that do something now.
    void updateButtons();
    std::optional<GameView::Banner> banner() const;
    bool isOver() const { return m_campaign->outcome() != Campaign::Outcome::Playing || m_replayEnded; }
    bool isRanked() const { return m_purpose == Purpose::Ranked && m_watched.empty(); }

    GameView* m_view = new GameView;
    FrameClock m_clock;
    std::shared_ptr<const Pack> m_pack;
    std::optional<Campaign> m_campaign;
    Purpose m_purpose = Purpose::Ranked;
    std::vector<Replay> m_watched;
    bool m_replayEnded = false;
    bool m_givingUp = false;
    int m_titleTicks = 0; ///< For how much longer the stage waits behind its title.
    std::function<QString()> m_notice;
    PauseMenu* m_menu = new PauseMenu;
    QWidget* m_pad = makeDirectionPad(*m_view);
    QWidget* m_actionButton = makeActionButton(*m_view);
};

} // namespace kekkai
