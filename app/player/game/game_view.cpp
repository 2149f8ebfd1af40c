#include "game_view.h"

#include "keyboard.h"
#include "palette.h"
#include "retranslate.h"
#include "world_painter.h"

#include <QKeyEvent>

namespace kekkai {

GameView::GameView() {
    setMinimumSize(256, 204);
    onLanguage(this, [this] {
        setAccessibleName(Tr::tr("Game"));
        redraw();
    });
}

void GameView::present(const World* world, double blend) {
    m_world = world;
    m_blend = blend;
    redraw();
}

Art GameView::shownArt() const {
    Art art = m_art;
    art.decor.language = shownLanguage();
    return art;
}

void GameView::setShowsHitShapes(bool shows) {
    m_showsHitShapes = shows;
    redraw();
}

void GameView::releaseKeys() {
    m_held.clear();
    m_controls.releaseAll();
}

Camera GameView::shownCamera() const {
    return m_world ? stageView().camera() : Camera{{}, 1, viewSize()};
}

void GameView::paintPicture(Renderer& renderer, PainterSurface& /*surface*/) {
    if (m_world)
        paintWorld(renderer, *m_world, m_blend);
    if (m_world && m_showsHitShapes)
        paintHitShapes(renderer, *m_world);
}

void GameView::paintOverlay(QPainter& painter) {
    if (!m_world)
        return painter.fillRect(viewport()->rect(), QColor(palette::outside));
    PainterSurface surface(painter);
    painter.save();
    stageView().paint(surface, {shownLanguage(), m_art.decor.theme, std::to_string(m_world->stage), Device::Keyboard,
                                m_banner ? m_banner() : std::nullopt, m_showsReplayBadge});
    painter.restore();
    const QRectF screen = toQt(stageView().screen());
    if (showsFocus() && !hasFocus())
        paintChip(painter, {screen.center().x(), screen.bottom() - 8},
                  Tr::tr("The editor has the keyboard. Click here to play."), Qt::AlignHCenter | Qt::AlignBottom);
}

bool GameView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !isPlainKey(*static_cast<QKeyEvent*>(event)))
        return LevelView::event(event);
    event->accept();
    return true;
}

void GameView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Button> button = m_held.press(*event);
    if (button == Button::Back)
        Q_EMIT escapePressed();
    else if (button == Button::Pause)
        Q_EMIT pausePressed();
    else if (button)
        m_controls.press(*button);
}

void GameView::keyReleaseEvent(QKeyEvent* event) {
    if (const auto button = m_held.release(*event))
        m_controls.release(*button);
}

void GameView::mousePressEvent(QMouseEvent* /*event*/) {
    Q_EMIT clicked();
}

void GameView::focusOutEvent(QFocusEvent* event) {
    releaseKeys();
    LevelView::focusOutEvent(event);
}

} // namespace kekkai
