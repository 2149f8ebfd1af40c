#include "scrub_label.h"

#include <QKeyEvent>

#include <utility>

namespace kekkai {

ScrubLabel::ScrubLabel(const QString& text) : QLabel(text) {
    setCursor(Qt::SizeHorCursor);
}

void ScrubLabel::drop() {
    if (std::exchange(m_pressedX, std::nullopt))
        releaseKeyboard();
}

bool ScrubLabel::event(QEvent* event) {
    const bool escape = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (!m_pressedX || (!escape && event->type() != QEvent::WindowDeactivate))
        return QLabel::event(event);
    drop();
    Q_EMIT ended(false);
    return true;
}

void ScrubLabel::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    Q_EMIT began();
    m_pressedX = event->globalPosition().x();
    grabKeyboard();
}

void ScrubLabel::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressedX)
        Q_EMIT scrubbed(static_cast<int>((event->globalPosition().x() - *m_pressedX) / 2));
}

void ScrubLabel::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (!m_pressedX)
        return;
    drop();
    Q_EMIT ended(true);
}

} // namespace kekkai
