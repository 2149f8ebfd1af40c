#pragma once

#include "keys.h"
#include "panels.h"

#include <map>

namespace kekkai {

/// The on-screen buttons, in the menus' units. Each finger keeps to the one that it came down on.
class TouchButtons {
public:
    struct Offer {
        bool pad = false;
        bool action = false;
    };

    static Vec2 padIn(Vec2 size) { return {68, size.y - 72}; }
    static Vec2 actionIn(Vec2 size) { return {size.x - 58, size.y - 66}; }
    static Box pauseIn(Vec2 size) { return {{size.x - 40, 30}, {size.x - 6, 64}}; }

    /// Gives whether it came down on the pad or the action button.
    bool press(int finger, Vec2 at, Vec2 size, Offer offer);
    void move(int finger, Vec2 at, Vec2 size);
    void release(int finger) { m_fingers.erase(finger); }
    void releaseAll() { m_fingers.clear(); }
    Keys keys() const;
    void paint(Surface& surface, Vec2 size, Offer offer, const PanelStyle& style) const;

private:
    std::map<int, Keys> m_fingers;
};

} // namespace kekkai
