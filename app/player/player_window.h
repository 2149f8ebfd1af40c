#pragma once

#include "desktop_host.h"
#include "frontend.h"
#include "game/frame_clock.h"
#include "game/game_keys.h"
#include "gamepads.h"
#include "level_view.h"

#include <QLineEdit>

namespace kekkai {

/// The game on its own. It shows the runtime's screens, and hands them input and time.
class PlayerWindow : public LevelView {
    Q_OBJECT

public:
    /// It opens on the first.
    explicit PlayerWindow(std::vector<Game> games);

    /// Goes straight to a level, keeps nothing, and closes when the player leaves.
    void playtest(const Start& start);
    Frontend& frontend() const { return *m_frontend; }
    const Game& game() const { return m_host->game(); }
    void setSpeed(double speed) { m_clock.setSpeed(speed); }

protected:
    Camera shownCamera() const override { return m_frontend->camera(m_blend); }
    Art shownArt() const override { return m_host->artOf(m_frontend->shownLevel()); }
    void paintPicture(Renderer& renderer, PainterSurface& surface) override;
    void paintOverlay(QPainter& painter) override;

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void open(Game game);
    void askToOpen();
    void showTitle();
    void tick();
    void showFrame(double blend);
    void followField();
    const TypingField* field() const;

    std::vector<Game> m_games;
    std::unique_ptr<DesktopHost> m_host;
    std::unique_ptr<Frontend> m_frontend;
    FrameClock m_clock;
    HeldKeys m_keys;
    Gamepads m_pads;
    QLineEdit* m_entry = new QLineEdit(viewport());
    double m_blend = 1;
    bool m_hasPainted = false;
    int m_wheel = 0;
};

} // namespace kekkai
