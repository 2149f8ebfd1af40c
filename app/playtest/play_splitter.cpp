#include "play_splitter.h"

#include "hud.h"

#include <QDockWidget>

namespace kekkai {

PlaySplitter::PlaySplitter(QMainWindow& window, Workspace& workspace, QWidget& editor, Playtest& playtest)
    : m_window(window), m_workspace(workspace), m_playtest(playtest) {
    setChildrenCollapsible(false);
    addWidget(&editor);
    addWidget(&playtest);
    playtest.hide();
    connect(this, &QSplitter::splitterMoved, this, [this] { m_isDragged = true; });
    connect(&playtest, &Playtest::stateChanged, this, [this] {
        if (!m_playtest.isActive())
            setFillsWindow(false);
        if (std::exchange(m_isShared, m_playtest.isActive()) != m_playtest.isActive())
            share();
    });
}

void PlaySplitter::share() {
    if (!m_playtest.isActive() || m_isDragged || fillsWindow())
        return;
    constexpr double largestShare = 2.0 / 3;
    const Vec2 game = screenSizeOf(m_workspace.current().level().header.screen) + Vec2{0, hudHeight};
    const double bars = m_playtest.minimumSizeHint().height() - m_playtest.view().minimumHeight();
    const double beside = std::min(width() * largestShare / game.x, (height() - bars) / game.y);
    const double below = std::min(width() / game.x, (height() * largestShare - bars) / game.y);
    setOrientation(beside >= below ? Qt::Horizontal : Qt::Vertical);
    const int own = qRound(beside >= below ? beside * game.x : below * game.y + bars);
    setSizes({(beside >= below ? width() : height()) - own - handleWidth(), own});
}

void PlaySplitter::setFillsWindow(bool fills) {
    if (fills == fillsWindow())
        return;
    if (fills) {
        m_layoutBefore = m_window.saveState();
        for (QWidget* child : m_window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (qobject_cast<QDockWidget*>(child) || qobject_cast<QToolBar*>(child))
                child->hide();
    } else {
        m_window.restoreState(*std::exchange(m_layoutBefore, std::nullopt));
    }
    widget(0)->setVisible(!fills);
    share();
}

void PlaySplitter::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    share();
}

} // namespace kekkai
