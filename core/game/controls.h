#pragma once

#include "keys.h"
#include "vec.h"

#include <array>
#include <functional>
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

/// Turns the states of gamepads, as a host polls them, into presses and releases.
class PadButtons {
public:
    /// `buttons` has a bit for each Button. `stick` is within a length of 1.
    void add(unsigned buttons, Vec2 stick);
    /// Once every pad has been added, calls `changed` for each button that has gone down or up since the last time.
    void report(const std::function<void(Button button, bool isDown)>& changed);

private:
    unsigned m_down = 0;
    unsigned m_reported = 0;
};

} // namespace kekkai
