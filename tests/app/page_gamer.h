#pragma once

#include "browser.h"
#include "controls.h"

namespace kekkai {

/// Plays an exported page as a person does, with one device alone.
class PageGamer {
public:
    enum class Hand { Keys, Mouse, Finger, Pad };

    /// Call it before the page is opened.
    explicit PageGamer(Browser& browser, Hand hand = Hand::Keys);

    // Each of these waits for what it needs, and gives whether that came.
    [[nodiscard]] bool sees(const QString& text);
    /// Items of one menu after another, parted by '>'.
    [[nodiscard]] bool chooses(const QString& labels);
    /// Holds a direction until the level is cleared.
    [[nodiscard]] bool walks(Button way);
    void set(Button button, bool isDown);
    void tap(Button button);
    /// Of an on-screen button, in the page's pixels.
    Vec2 placeOf(Button button);

private:
    bool choose(const QString& label);
    void point(Vec2 at, bool isDown);

    Browser& m_browser;
    Hand m_hand;
};

} // namespace kekkai
