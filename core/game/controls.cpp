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

void PadButtons::add(unsigned buttons, Vec2 stick) {
    m_down |= buttons;
    // The stick's slanting ways begin about 25° from the straight ones.
    for (int button = 0; const double part : {-stick.y, stick.x, stick.y, -stick.x}) {
        m_down |= length(stick) > 0.45 && part > 0.42 * length(stick) ? 1U << button : 0;
        ++button;
    }
}

void PadButtons::report(const std::function<void(Button, bool)>& changed) {
    const unsigned down = std::exchange(m_down, 0);
    const unsigned flipped = std::exchange(m_reported, down) ^ down;
    for (int button = 0; button <= static_cast<int>(Button::Pause); ++button)
        if ((flipped >> button & 1) != 0)
            changed(static_cast<Button>(button), (down >> button & 1) != 0);
}

} // namespace kekkai
