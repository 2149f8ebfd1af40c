#pragma once

#include "controls.h"

#include <QHash>
#include <QKeyEvent>

namespace kekkai {

/// W, A, S and D are places on the keyboard, whatever is printed there. The other keys go by their names.
std::optional<Button> buttonOf(const QKeyEvent& event);

/// Pairs each release with its press by the physical key, since Shift can change a key's code while it is held.
class HeldKeys {
public:
    /// Each gives the button that goes down or up, if any does.
    std::optional<Button> press(const QKeyEvent& event);
    std::optional<Button> release(const QKeyEvent& event);
    void clear() { m_down.clear(); }

private:
    QHash<quint32, Button> m_down;
};

} // namespace kekkai
