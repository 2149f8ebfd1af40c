#include "game_keys.h"

#include "keyboard.h"

namespace kekkai {

namespace {

quint32 physicalKey(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(event.key());
}

} // namespace

std::optional<Button> buttonOf(const QKeyEvent& event) {
    switch (qwertyLetterAt(event).value_or(event.key())) {
    case Qt::Key_W:
        return Button::Up;
    case Qt::Key_S:
        return Button::Down;
    case Qt::Key_A:
        return Button::Left;
    case Qt::Key_D:
        return Button::Right;
    default:
        break;
    }
    switch (latinKeyOf(event)) {
    case Qt::Key_Up:
        return Button::Up;
    case Qt::Key_Down:
        return Button::Down;
    case Qt::Key_Left:
        return Button::Left;
    case Qt::Key_Right:
        return Button::Right;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return Button::Action;
    case Qt::Key_G:
        return Button::GiveUp;
    case Qt::Key_Escape:
        return Button::Back;
    case Qt::Key_P:
    case Qt::Key_Pause:
        return Button::Pause;
    default:
        return std::nullopt;
    }
}

std::optional<Button> HeldKeys::press(const QKeyEvent& event) {
    const std::optional<Button> button =
        event.isAutoRepeat() || m_down.contains(physicalKey(event)) ? std::nullopt : buttonOf(event);
    if (button)
        m_down.insert(physicalKey(event), *button);
    return button;
}

std::optional<Button> HeldKeys::release(const QKeyEvent& event) {
    if (event.isAutoRepeat() || !m_down.contains(physicalKey(event)))
        return std::nullopt;
    return m_down.take(physicalKey(event));
}

} // namespace kekkai
