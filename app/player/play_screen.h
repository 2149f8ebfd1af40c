#pragma once

#include "campaign.h"
#include "game/frame_clock.h"
#include "game/game_view.h"
#include "level.h"

#include <QFrame>
#include <QLabel>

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
    QWidget* makePad();
    QWidget* makeSideButtons();
    void makePanel();
    void begin(std::shared_ptr<const Pack> pack, const Start& start);
    void showTitle();
    void tick();
    void setPaused(bool paused);
    void leave();
    void updatePanel();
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
    QFrame* m_panel = new QFrame;
    QWidget* m_pad = nullptr;
    QWidget* m_actionButton = nullptr;
    QLabel* m_title = nullptr;
    QLabel* m_detail = nullptr;
    std::vector<std::pair<QWidget*, std::function<bool()>>> m_choices; ///< Each button, and when it is offered.
};

} // namespace kekkai
