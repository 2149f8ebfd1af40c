#include "controls.h"

#include <algorithm>
#include <utility>

namespace kekkai {

namespace {

Keys keyOf(Button button) {
    return Keys::ofBits(1U << static_cast<int>(button));
}

} // namespace

void Controls::press(Button button) {
    if (button > Button::GiveUp)
        return;
    ++m_down[static_cast<int>(button)];
    m_tapped |= keyOf(button);
    m_stale = m_stale.without(keyOf(button));
    m_repeating = button < Button::Action ? std::optional(button) : std::nullopt;
    m_heldTicks = 0;
}

void Controls::release(Button button) {
    if (button > Button::GiveUp)
        return;
    int& down = m_down[static_cast<int>(button)];
    down = std::max(0, down - 1);
    if (down == 0 && m_repeating == button)
        m_repeating.reset();
}

void Controls::settle() {
    m_tapped = {};
    m_stale = Key::Action | Key::GiveUp;
    m_repeating.reset();
}

Keys Controls::takeKeys() {
    Keys held;
    for (size_t button = 0; button < m_down.size(); ++button)
        if (m_down[button] > 0)
            held |= keyOf(static_cast<Button>(button));
    return held.without(m_stale) | std::exchange(m_tapped, {});
}

std::optional<Button> Controls::repeated() {
    constexpr int delay = 24;
    constexpr int interval = 6;
    return ++m_heldTicks >= delay && m_heldTicks % interval == 0 ? m_repeating : std::nullopt;
}

} // namespace kekkai
