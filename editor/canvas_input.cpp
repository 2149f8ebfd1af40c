#include "canvas.h"
#include "keyboard.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace kekkai {

namespace {

/// The modifier that a key is, since X11 reports the modifiers as they were before its own event.
Qt::KeyboardModifier modifierOf(int key) {
    if (key == Qt::Key_Shift)
        return Qt::ShiftModifier;
    if (key == Qt::Key_Control)
        return Qt::ControlModifier;
    return key == Qt::Key_Alt ? Qt::AltModifier : Qt::NoModifier;
}

} // namespace

Pointer Canvas::track(QPointF position, Qt::KeyboardModifiers modifiers) {
    m_position = position;
    m_context.pointer = camera().toLevel(toVec(position));
    return {*m_context.pointer, modifiers};
}

bool Canvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_context.pointer.reset();
        if (!tool().isBusy())
            drive([](Tool& tool) { tool.leave(); });
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomBy(1 + gesture->value(), gesture->position());
        return true;
    }
    return LevelView::viewportEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const Pointer pointer = track(event->position(), event->modifiers());
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_panning = true;
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::LeftButton) {
        drive([&](Tool& tool) { tool.press(pointer); });
    } else if (event->button() == Qt::RightButton && tool().isBusy()) {
        drive([](Tool& tool) { tool.end(); });
    } else if (event->button() == Qt::RightButton) {
        m_context.selectForMenu(pointer.at);
        const QScopedValueRollback<std::optional<Vec2>> menuOpen(m_menuAt, pointer.at);
        Q_EMIT menuRequested(event->globalPosition().toPoint());
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    m_panning = m_panning && event->buttons().testAnyFlags(Qt::MiddleButton | Qt::LeftButton);
    if (m_panning)
        panBy(event->position() - m_position);
    const Pointer pointer = track(event->position(), event->modifiers());
    if (!m_panning)
        drive([&](Tool& tool) { tool.move(pointer); });
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    const Pointer pointer = track(event->position(), event->modifiers());
    const bool wasPanning = std::exchange(m_panning, false);
    drive([&](Tool& tool) {
        tool.move(pointer);
        if (event->button() == Qt::LeftButton && (!wasPanning || !m_spaceHeld))
            tool.release(pointer);
    });
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || m_spaceHeld)
        return mousePressEvent(event);
    const Pointer pointer = track(event->position(), event->modifiers());
    drive([&](Tool& tool) { tool.doubleClick(pointer); });
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard)
        Q_EMIT menuRequested(event->globalPos());
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    } else {
        const QPointF pixels =
            event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
        panBy(event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0 ? pixels.transposed() : pixels);
    }
    const Pointer pointer = track(event->position(), event->modifiers());
    drive([&](Tool& tool) { tool.move(pointer); });
}

void Canvas::escape() {
    if (tool().isBusy())
        cancelTool();
    else if (m_toolIndex != selectToolIndex)
        setTool(selectToolIndex);
    else
        Q_EMIT escaped();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Space) {
        m_spaceHeld = true;
        viewport()->setCursor(Qt::OpenHandCursor);
    } else if (key == Qt::Key_Escape) {
        escape();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        drive([](Tool& tool) { tool.enter(); });
    } else if (key == Qt::Key_Backspace) {
        tool().isBusy() ? takeBack() : erase();
    } else if (const auto direction = arrowDirection(key)) {
        const Vec2 offset =
            *direction * (event->modifiers().testFlag(Qt::ShiftModifier) ? m_workspace.options().gridStep : 1);
        if (!tool().isBusy())
            drive([&](Tool& tool) { tool.nudge(offset); });
    } else if (modifierOf(key) != Qt::NoModifier && m_context.pointer) {
        drive([&](Tool& tool) { tool.move({*m_context.pointer, event->modifiers() | modifierOf(key)}); });
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Space)
        m_spaceHeld = false;
    if (m_context.pointer)
        drive([&](Tool& tool) {
            tool.move({*m_context.pointer, event->modifiers() & ~Qt::KeyboardModifiers(modifierOf(event->key()))});
        });
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    // The releases of whatever is held will go elsewhere.
    m_spaceHeld = m_panning = false;
    if (!m_driving)
        drive([](Tool& tool) { tool.letGo(); });
    LevelView::focusOutEvent(event);
}

void Canvas::resizeEvent(QResizeEvent* event) {
    LevelView::resizeEvent(event);
    Q_EMIT cameraChanged();
}

} // namespace kekkai
