#include "play_screen.h"

#include "hud.h"
#include "keyboard.h"
#include "play_words.h"
#include "retranslate.h"
#include "sound/sound.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace kekkai {

namespace {

constexpr int titleTicks = 80;

} // namespace

PlayScreen::PlayScreen()
    : m_clock(
          *m_view, [this] { tick(); }, [this](double blend) { m_view->present(&m_campaign->world(), blend); }) {
    offerChoices();
    auto* stage = new QGridLayout;
    stage->addWidget(m_view, 0, 0);
    stage->addWidget(m_menu, 0, 0, Qt::AlignCenter);
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_pad, 0, Qt::AlignBottom);
    row->addLayout(stage, 1);
    row->addWidget(makeSideButtons());
    m_view->setBanner([this] { return banner(); });
    setFocusProxy(m_view);
    QSizePolicy keepsItsRoom = m_pad->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_pad->setSizePolicy(keepsItsRoom);
    for (const auto signal : {&GameView::escapePressed, &GameView::pausePressed})
        connect(m_view, signal, this, [this] { setPaused(m_clock.isRunning()); });
}

PlayScreen::~PlayScreen() {
    if (m_clock.isRunning())
        Sound::instance().setMusic(std::nullopt);
}

void PlayScreen::play(std::shared_ptr<const Pack> pack, const Start& start, Purpose purpose) {
    m_purpose = purpose;
    m_watched.clear();
    begin(std::move(pack), start);
}

void PlayScreen::watch(std::shared_ptr<const Pack> pack, std::vector<Replay> replays) {
    m_watched = std::move(replays);
    begin(std::move(pack), m_watched.front().start);
}

void PlayScreen::begin(std::shared_ptr<const Pack> pack, const Start& start) {
    m_pack = std::move(pack);
    m_campaign.emplace(stagesOf(m_pack), start);
    m_replayEnded = m_givingUp = false;
    m_notice = {};
    m_view->releaseKeys();
    showTitle();
    updateButtons();
    Sound::instance().play(Event::NextStage);
    setPaused(false);
}

void PlayScreen::setNotice(std::function<QString()> notice) {
    m_notice = std::move(notice);
    updateMenu();
}

void PlayScreen::showTitle() {
    m_titleTicks = titleTicks;
    m_view->setArt(artOf(*m_pack->levels[m_campaign->levelIndex()].level, m_pack.get()));
    const size_t level = m_campaign->replays().size() - 1;
    if (const auto cause =
            level < m_watched.size() ? mismatchOf(m_watched[level], *m_campaign->world().scene) : std::nullopt)
        m_notice = [cause] { return textOf(*cause); };
}

std::optional<Music> PlayScreen::music() const {
    const auto musicAt = [&](size_t index) { return musicOf(*m_pack->levels[index % m_pack->levels.size()].level); };
    const size_t index = m_campaign->levelIndex();
    const Status status = m_campaign->world().status;
    const bool goesOn = status == Status::Cleared && (m_pack->loop || index + 1 < m_pack->levels.size()) &&
                        musicAt(index + 1) == musicAt(index);
    return status == Status::Playing || goesOn ? std::optional(musicAt(index)) : std::nullopt;
}

void PlayScreen::tick() {
    m_titleTicks = m_view->hasFreshKey() || m_givingUp ? 0 : std::max(0, m_titleTicks - 1);
    if (m_titleTicks > 0)
        return;
    Keys keys = m_view->takeKeys();
    if (std::exchange(m_givingUp, false))
        keys |= Key::GiveUp;
    if (!m_watched.empty()) {
        const size_t level = m_campaign->replays().size() - 1;
        const std::int64_t ticksRun = m_campaign->replays().back().ticks;
        m_replayEnded = level >= m_watched.size() || ticksRun >= m_watched[level].ticks;
        if (m_replayEnded)
            return setPaused(true);
        keys = m_watched[level].keysAt(ticksRun);
    }
    const Events events = m_campaign->tick(keys);
    Sound::instance().play(events);
    Sound::instance().setMusic(music());
    if (events.has(Event::NextStage)) {
        updateButtons();
        showTitle();
    }
    if (events.has(Event::NextStage) && isRanked())
        Q_EMIT levelReached(m_campaign->levelIndex());
    if (!isOver())
        return;
    if (isRanked())
        Q_EMIT finished();
    setPaused(true);
}

void PlayScreen::setPaused(bool paused) {
    if (!m_campaign || (!paused && isOver()))
        return;
    if (paused)
        m_clock.stop();
    else
        m_clock.start();
    if (paused)
        Sound::instance().setMusic(std::nullopt);
    m_view->present(&m_campaign->world());
    m_view->setFocusPolicy(paused ? Qt::NoFocus : Qt::StrongFocus);
    updateMenu();
    m_menu->setVisible(paused);
    paused ? m_menu->focusFirstChoice() : m_view->setFocus();
}

void PlayScreen::leave() {
    m_clock.stop();
    m_view->present(nullptr);
    m_campaign.reset();
    if (m_watched.empty())
        Q_EMIT closed();
    else
        Q_EMIT rankingRequested();
}

std::optional<GameView::Banner> PlayScreen::banner() const {
    const World& world = m_campaign->world();

    if (!m_clock.isRunning())
        return std::nullopt;
    if (world.status == Status::Cleared)
        return {{Tr::tr("Stage Clear!"), Tr::tr("Time %1").arg(QString::fromStdString(timeText(world.clock)))}};
    if (m_titleTicks == 0)
        return std::nullopt;
    return {{Tr::tr("Stage %1").arg(world.stage),
             m_notice ? m_notice() : shown(m_pack->levels[m_campaign->levelIndex()].level->header.name)}};
}

bool PlayScreen::event(QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate && m_clock.isRunning())
        setPaused(true);
    return QWidget::event(event);
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat() || (event->key() != Qt::Key_Escape && latinKeyOf(*event) != Qt::Key_P))
        return;
    if (isOver())
        leave();
    else
        setPaused(false);
}

QWidget* PlayScreen::makeSideButtons() {
    auto* side = new QWidget;
    side->setFixedWidth(3 * padButtonSide);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 56);
    column->addWidget(makePauseButton([this] { setPaused(m_clock.isRunning()); }), 0, Qt::AlignRight);
    column->addStretch();
    column->addWidget(m_actionButton, 0, Qt::AlignHCenter);
    return side;
}

void PlayScreen::offerChoices() {
    const auto inPlay = [this] { return !isOver() && m_watched.empty(); };
    m_menu->offer(
        Tr::later("Resume"), [this] { return !isOver(); }, [this] { setPaused(false); });
    m_menu->offer(Tr::later("Give Up a Life"), inPlay, [this] {
        m_givingUp = true;
        setPaused(false);
    });
    m_menu->offer(Tr::later("Restart the Level"), inPlay, [this] {
        m_campaign->restartLevel();
        showTitle();
        setPaused(false);
    });
    m_menu->offer(
        Tr::later("See the Ranking"), [this] { return isOver() && isRanked(); }, [this] { Q_EMIT rankingRequested(); });
    m_menu->offer(
        Tr::later("Leave"), [] { return true; }, [this] { leave(); });
    onLanguage(this, [this] { updateMenu(); });
}

void PlayScreen::updateButtons() {
    m_view->setShowsReplayBadge(!m_watched.empty());
    m_pad->setVisible(m_watched.empty());
    m_actionButton->setVisible(m_watched.empty() && m_campaign->world().scene->mode().hasActionKey);
}

void PlayScreen::updateMenu() {
    if (!m_campaign)
        return;
    const Campaign::Outcome outcome = m_campaign->outcome();
    QString title = m_replayEnded ? Tr::tr("End of the Replay") : Tr::tr("Paused");
    const int firstStage = m_campaign->replays().front().start.stage;
    if (outcome == Campaign::Outcome::GameOver)
        title = Tr::tr("Game Over");
    if (outcome == Campaign::Outcome::Ending)
        title = firstStage == 1 ? Tr::tr("All Clear!") : Tr::tr("Cleared from Stage %1").arg(firstStage);

    QStringList lines;
    if (outcome == Campaign::Outcome::Ending && firstStage == 1)
        lines << Tr::tr("Every ward is in place. Thank you for playing.");
    if (isOver())
        lines << Tr::tr("Score %1 · Time %2")
                     .arg(QString::number(m_campaign->world().score),
                          QString::fromStdString(timeText(m_campaign->ticksPlayed())));
    if (m_notice)
        lines << m_notice();
    m_menu->present(title, lines);
}

} // namespace kekkai
