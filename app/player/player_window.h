#pragma once

#include "play_screen.h"
#include "ranking_screen.h"
#include "start_screen.h"

#include <QStackedWidget>

namespace kekkai {

/// The game on its own: its screens, and what a finished game leads to.
class PlayerWindow : public QStackedWidget {
    Q_OBJECT

public:
    explicit PlayerWindow(std::vector<Game> games);

    /// Goes straight to a level, enters nothing in the ranking, and closes when the player leaves.
    void playtest(int level);
    const PlayScreen& playScreen() const { return *m_play; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void go(QWidget* screen);
    void record();

    StartScreen* m_start;
    PlayScreen* m_play = new PlayScreen;
    RankingScreen* m_ranking = new RankingScreen;
    QWidget* m_settings = nullptr;
    QString m_lastRun;
    bool m_playtesting = false;
};

} // namespace kekkai
