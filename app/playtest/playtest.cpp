#include "playtest.h"

#include "flags.h"
#include "hud.h"
#include "lines.h"
#include "play_words.h"
#include "retranslate.h"
#include "revision.h"
#include "sound/sound.h"

#include <QBoxLayout>
#include <QComboBox>

namespace kekkai {

Playtest::Playtest(Workspace& workspace)
    : m_workspace(workspace), m_view(new GameView), m_bar(new TimelineBar), m_time(new QLabel),
      m_controls(new QToolBar), m_clock(*m_view, [this] { tick(); }, [this](double blend) { present(blend); }) {
    m_view->setShowsFocus(true);
    m_view->setBanner([this] { return banner(); });
    m_controls->setIconSize({18, 18});
    m_time->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("000:00.0")));
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_bar, 1);
    foot->addWidget(m_time);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_controls);
    column->addWidget(m_view, 1);
    column->addLayout(foot);
    setFocusProxy(m_view);

    connect(m_view, &GameView::escapePressed, this, &Playtest::stop);
    connect(m_view, &GameView::pausePressed, this, [this] { setPaused(!isPaused()); });
    connect(m_view, &GameView::clicked, this, [this] { setPaused(false); });
    connect(m_bar, &TimelineBar::valueChanged, this, &Playtest::seek);
    connect(&workspace, &Workspace::aboutToSwitch, this, &Playtest::stop);
}

Playtest::~Playtest() {
    if (isActive())
        Sound::instance().setMusic(std::nullopt);
}

void Playtest::addControls(const ActionTable& actions) {
    actions.fill(*m_controls, Placement::PlaytestBar);
    auto* speeds = new QComboBox;
    speeds->setObjectName(QStringLiteral("speed"));
    speeds->addItems({"¼×", "½×", "1×", "2×", "4×"});
    speeds->setCurrentIndex(2);
    describe(speeds, Tr::later("Speed"));
    connect(speeds, &QComboBox::activated, this, [this](int index) {
        m_clock.setSpeed(std::ldexp(0.25, index));
        m_view->setFocus();
    });
    m_controls->addWidget(speeds);
}

void Playtest::begin(const Start& start) {
    m_workspace.finishInput();
    m_timeline.emplace(m_workspace.current().scene(), start);
    m_mismatch.reset();
    m_endedTicks = 0;
    if (!m_timeline->world().scene->player && !start.position)
        Q_EMIT m_workspace.statusMessage(Tr::tr("There is no player, so play starts in the middle of the level."));
    m_view->releaseKeys();
    m_view->setShowsReplayBadge(m_watched.has_value());
    show();
    setPaused(false);
    Sound::instance().play(Event::NextStage);
}

void Playtest::play(std::optional<Vec2> from) {
    Start start = m_workspace.start();
    start.position = from;
    const LevelDocument& document = m_workspace.current();
    if (from)
        std::ranges::copy_if(document.view.flagsOn, std::back_inserter(start.flags), [&](const std::string& flag) {
            return document.flagUses().contains(QString::fromStdString(flag));
        });
    m_watched.reset();
    begin(start);
}

void Playtest::watch(const Replay& replay) {
    m_watched = replay;
    begin(replay.start);
    m_mismatch = mismatchOf(replay, *m_timeline->world().scene);
    if (m_mismatch)
        Q_EMIT m_workspace.statusMessage(textOf(*m_mismatch));
}

void Playtest::stop() {
    if (!isActive())
        return;
    setPaused(true);

    m_view->present(nullptr);
    m_bar->present(nullptr, 0);
    m_timeline.reset();
    hide();

    Q_EMIT stateChanged();
}

void Playtest::setPaused(bool paused) {
    if (!isActive())
        return;
    if (paused)
        m_clock.stop();
    else
        m_clock.start();
    if (!paused)
        m_view->setFocus();
    present(1);
    if (paused)
        Q_EMIT halted(m_watched ? *m_watched : m_timeline->keys());
    Q_EMIT stateChanged();
}

std::optional<std::vector<std::string>> Playtest::liveFlags() const {
    if (!isActive())
        return std::nullopt;
    // A paused game has yet to take on the edits.
    if (!isPaused() || m_timeline->world().flags.on.empty() ||
        m_timeline->world().scene == m_workspace.current().scene())
        return flagsOn(m_timeline->world());
    World revised = m_timeline->world();
    revise(revised, m_workspace.current().scene());
    return flagsOn(revised);
}

void Playtest::step() {
    setPaused(true);
    tick();
    present(1);
}

void Playtest::seek(int tick) {
    m_timeline->seek(tick);
    while (m_watched && m_timeline->world().tick < tick)
        m_timeline->play(m_watched->keysAt(m_timeline->world().tick));
    m_endedTicks = 0;
    setPaused(true);
}

void Playtest::tick() {
    const World& world = m_timeline->world();
    if (m_watched && world.tick >= m_watched->ticks) {
        m_mismatch = mismatchOf(*m_watched, *world.scene, &world);
        if (m_mismatch)
            Q_EMIT m_workspace.statusMessage(textOf(*m_mismatch));
        return setPaused(true);
    }
    // A run that has ended goes on just long enough for its sparks to fade.
    if (world.tick >= limits::replayTicks || (world.hasEnded() && ++m_endedTicks > Effects::flashTicks))
        return setPaused(true);
    m_timeline->setScene(m_workspace.current().scene());
    const Keys keys = m_view->takeKeys();
    Sound::instance().play(m_timeline->play(m_watched ? m_watched->keysAt(world.tick) : keys));
}

void Playtest::present(double blend) {
    const World& world = m_timeline->world();
    m_view->setArt(m_workspace.art());
    m_view->present(&world, blend);
    m_bar->present(&*m_timeline, m_watched ? m_watched->ticks : m_timeline->keys().ticks);
    m_time->setText(QString::fromStdString(timeText(world.tick)));
    Sound::instance().setMusic(!isPaused() && world.status == Status::Playing
                                   ? std::optional(musicOf(m_workspace.current().level()))
                                   : std::nullopt);
    Q_EMIT advanced();
}

std::optional<Banner> Playtest::banner() const {
    const World& world = m_timeline->world();
    const Language language = shownLanguage();
    const std::vector next{Tr::tr("F5: play again · Esc: back to editing").toStdString()};
    if (m_mismatch && (world.tick < 2 * std::int64_t{ticksPerSecond} || world.tick >= m_watched->ticks))
        return Banner{lines::replay.in(language), {lineFor(*m_mismatch).in(language)}};
    if (world.status == Status::Cleared)
        return Banner{lines::stageClear.in(language), world.hasEnded() ? next : std::vector<std::string>()};
    if (world.status == Status::Over)
        return Banner{lines::gameOver.in(language), next};
    return std::nullopt;
}

bool Playtest::event(QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate)
        setPaused(true);
    return QWidget::event(event);
}

} // namespace kekkai
