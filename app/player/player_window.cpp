#include "player_window.h"

#include "dialogs.h"
#include "file_error.h"
#include "menu_parts.h"
#include "ranking/score_post.h"
#include "settings.h"
#include "settings_screen.h"

#include <QKeyEvent>
#include <QRandomGenerator>
#include <QShortcut>

namespace kekkai {

PlayerWindow::PlayerWindow(std::vector<Game> games) : m_start(new StartScreen(std::move(games))) {
    const auto toggleFullScreen = [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); };
    m_settings = makeSettingsScreen(toggleFullScreen, [this] { go(m_start); });
    for (QWidget* screen : std::initializer_list<QWidget*>{m_start, m_play, m_ranking, m_settings})
        addWidget(screen);
    setWindowTitle(QStringLiteral("Kekkai"));
    setStyleSheet(gameStyleSheet());
    resizeWithinScreen(*this, {1100, 640});
    new QShortcut(Qt::Key_F11, this, this, toggleFullScreen);

    const auto showRanking = [this] {
        m_ranking->present(m_start->game(), m_lastRun);
        go(m_ranking);
    };
    connect(m_start, &StartScreen::playRequested, this, [this](int level) {
        go(m_play);
        m_play->play(m_start->game().pack, {.seed = QRandomGenerator::global()->generate(), .stage = level + 1},
                     PlayScreen::Purpose::Ranked);
    });
    connect(m_start, &StartScreen::rankingRequested, this, showRanking);
    connect(m_start, &StartScreen::settingsRequested, this, [this] { go(m_settings); });
    connect(m_play, &PlayScreen::levelReached, this, [this](int level) {
        const Setting<int> unlocked = settings::unlocked(m_start->game().key);
        unlocked.set(std::max(unlocked.get(), level + 1));
    });
    connect(m_play, &PlayScreen::finished, this, &PlayerWindow::record);
    connect(m_play, &PlayScreen::rankingRequested, this, showRanking);
    connect(m_play, &PlayScreen::closed, this, [this] { m_playtesting ? void(close()) : go(m_start); });
    connect(m_ranking, &RankingScreen::closed, this, [this] { go(m_start); });
    connect(m_ranking, &RankingScreen::watchRequested, this, [this](const RankedRun& run) {
        m_lastRun = run.file;
        go(m_play);
        m_play->watch(m_start->game().pack, run.replays);
    });
    go(m_start);
}

void PlayerWindow::playtest(int level) {
    m_playtesting = true;
    go(m_play);
    m_play->play(m_start->game().pack, {.stage = level + 1}, PlayScreen::Purpose::Playtest);
}

void PlayerWindow::go(QWidget* screen) {
    setCurrentWidget(screen);
    screen->setFocus();
}

void PlayerWindow::record() {
    const Campaign& campaign = m_play->campaign();
    const RankedRun run{m_start->playerName(),  campaign.world().score,
                        campaign.world().stage, campaign.outcome() == Campaign::Outcome::Ending,
                        campaign.ticksPlayed(), QDateTime::currentDateTime(),
                        campaign.replays()};
    m_ranking->setNotice({});
    QString storeFailure;
    try {
        m_lastRun = Ranking(m_start->game().key).add(run);
    } catch (const FileError& error) {
        storeFailure = Tr::tr("The score could not be stored: %1").arg(error.message()) + u'\n';
        m_play->setNotice([=] { return storeFailure.trimmed(); });
    }
    const QString url = settings::scoreUrl.get();
    if (url.isEmpty())
        return;
    postScore(QUrl(url, QUrl::StrictMode), run, this, [=, this](const std::optional<QString>& failure) {
        const auto notice = [=] {
            return storeFailure +
                   (failure ? Tr::tr("The score could not be sent: %1").arg(*failure) : Tr::tr("The score was sent."));
        };
        m_play->setNotice(notice);
        if (failure)
            m_ranking->setNotice(notice);
    });
}

void PlayerWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat() && currentWidget() != m_play)
        go(m_start);
}

} // namespace kekkai
