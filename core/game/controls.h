#pragma once

#include "keys.h"

#include <array>
#include <optional>

namespace kekkai {

/// What a key or a gamepad's button stands for. The first six are in the order of Key.
enum class Button { Up, Right, Down, Left, Action, GiveUp, Back, Pause };

/// Which buttons are down. Several keys may stand for one.
class Controls {
public:
    void press(Button button);
    void release(Button button);
    void releaseAll() { *this = {}; }
    /// As a screen appears: what is down does not repeat there, and the action counts once it is pressed anew.
    void settle();

    /// For what stands in for keys.
    void tap(Keys keys) { m_tapped |= keys; }
    bool hasFreshKey() const { return m_tapped != Keys{}; }
    /// What is held now, and whatever was tapped since the last call.
    Keys takeKeys();
    /// Call it on each tick of a menu. Gives a direction that has been held long enough to count again.
    std::optional<Button> repeated();

private:
    std::array<int, 6> m_down{};
    Keys m_tapped;
    Keys m_stale;
    std::optional<Button> m_repeating;
    int m_heldTicks = 0;
};

} // namespace kekkai
