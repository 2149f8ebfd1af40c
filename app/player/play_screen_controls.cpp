#include "hud.h"
#include "icons.h"
#include "menu_parts.h"
#include "play_screen.h"
#include "retranslate.h"

#include <QBoxLayout>
#include <QToolButton>

namespace kekkai {

namespace {

constexpr int padButtonSide = 48;

/// It never takes the keyboard from the game.
QToolButton* padButton(Icon picture, Phrase name, int side = padButtonSide) {
    auto* button = new QToolButton;
    button->setObjectName(name.source);
    button->setIcon(icon(picture));
    button->setIconSize({side / 2, side / 2});
    button->setFixedSize(side, side);
    button->setFocusPolicy(Qt::NoFocus);
    describe(button, name);
    return button;
}

QToolButton* holding(QToolButton* button, GameView* view, Key key) {
    QObject::connect(button, &QToolButton::pressed, view, [=] { view->hold(key, true); });
    QObject::connect(button, &QToolButton::released, view, [=] { view->hold(key, false); });
    return button;
}

} // namespace

QWidget* PlayScreen::makePad() {
    auto* pad = new QWidget;
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins(0, 0, 0, 24);
    grid->setSpacing(0);
    grid->addWidget(holding(padButton(Icon::Up, Tr::later("Up")), m_view, Key::Up), 0, 1);
    grid->addWidget(holding(padButton(Icon::Left, Tr::later("Left")), m_view, Key::Left), 1, 0);
    grid->addWidget(holding(padButton(Icon::Right, Tr::later("Right")), m_view, Key::Right), 1, 2);
    grid->addWidget(holding(padButton(Icon::Down, Tr::later("Down")), m_view, Key::Down), 2, 1);
    return pad;
}

QWidget* PlayScreen::makeSideButtons() {
    auto* side = new QWidget;
    side->setFixedWidth(3 * padButtonSide);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 0, 56);
    QToolButton* pause = padButton(Icon::Pause, Tr::later("Pause"));
    connect(pause, &QToolButton::clicked, this, [this] { setPaused(m_clock.isRunning()); });
    column->addWidget(pause, 0, Qt::AlignRight);
    column->addStretch();
    column->addWidget(m_actionButton = holding(padButton(Icon::Action, Tr::later("Action"), 80), m_view, Key::Action),
                      0, Qt::AlignHCenter);
    return side;
}

void PlayScreen::makePanel() {
    m_panel->setObjectName(QStringLiteral("panel"));
    constexpr int textWidth = 340;
    auto* column = new QVBoxLayout(m_panel);
    column->setContentsMargins(32, 24, 32, 28);
    column->setSpacing(8);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(m_title = heading(Tr::later("Paused")));
    column->addWidget(m_detail = plainLabel(), 0, Qt::AlignHCenter);
    m_detail->setObjectName(QStringLiteral("detail"));
    m_detail->setAlignment(Qt::AlignCenter);
    m_detail->setFixedWidth(textWidth);
    m_title->setMinimumWidth(textWidth);
    const auto offer = [&](Phrase text, const std::function<bool()>& when, const std::function<void()>& action) {
        column->addWidget(m_choices.emplace_back(menuButton(text, action), when).first);
    };
    const auto inPlay = [this] { return !isOver() && m_watched.empty(); };
    offer(
        Tr::later("Resume"), [this] { return !isOver(); }, [this] { setPaused(false); });
    offer(Tr::later("Give Up a Life"), inPlay, [this] {
        m_givingUp = true;
        setPaused(false);
    });
    offer(Tr::later("Restart the Level"), inPlay, [this] {
        m_campaign->restartLevel();
        showTitle();
        setPaused(false);
    });
    offer(
        Tr::later("See the Ranking"), [this] { return isOver() && isRanked(); }, [this] { Q_EMIT rankingRequested(); });
    offer(
        Tr::later("Leave"), [] { return true; }, [this] { leave(); });
    onLanguage(this, [this] { updatePanel(); });
}

void PlayScreen::updateButtons() {
    m_view->setShowsReplayBadge(!m_watched.empty());
    m_pad->setVisible(m_watched.empty());
    m_actionButton->setVisible(m_watched.empty() && m_campaign->world().scene->mode().hasActionKey);
}

void PlayScreen::updatePanel() {
    if (!m_campaign)
        return;
    const Campaign::Outcome outcome = m_campaign->outcome();
    QString title = m_replayEnded ? Tr::tr("End of the Replay") : Tr::tr("Paused");
    const int firstStage = m_campaign->replays().front().start.stage;
    if (outcome == Campaign::Outcome::GameOver)
        title = Tr::tr("Game Over");
    if (outcome == Campaign::Outcome::Ending)
        title = firstStage == 1 ? Tr::tr("All Clear!") : Tr::tr("Cleared from Stage %1").arg(firstStage);
    m_title->setText(title);
    QStringList lines;
    if (outcome == Campaign::Outcome::Ending && firstStage == 1)
        lines << Tr::tr("Every ward is in place. Thank you for playing.");
    if (isOver())
        lines << Tr::tr("Score %1 · Time %2")
                     .arg(QString::number(m_campaign->world().score),
                          QString::fromStdString(timeText(m_campaign->ticksPlayed())));
    if (m_notice)
        lines << m_notice();
    m_detail->setText(lines.join(u'\n'));
    m_detail->setVisible(!lines.empty());

    for (const auto& choice : m_choices)
        choice.first->setVisible(choice.second());
}

} // namespace kekkai
