#pragma once

#include "controls.h"
#include "mixer.h"
#include "page.h"

namespace kekkai {

/// One of the game's screens, with its focus. It makes its page afresh whenever that may have changed.
class Menu {
public:
    /// What lies behind it. The title's backdrop has an emblem.
    enum class Behind { Backdrop, Title, Stage };
    /// It is given the item that has the focus.
    using MakePage = std::function<Page(int focus)>;

    /// For its first `guardTicks` it takes no input, which may have been meant for the screen before.
    Menu(MakePage makePage, Behind behind = Behind::Backdrop, int guardTicks = 0)
        : m_makePage(std::move(makePage)), m_behind(behind), m_guardTicks(guardTicks) {}

    /// Call it before any other, and after any input.
    void refresh();
    void tick();

    // Each gives the sound that it makes. What they set off may put another menu in this one's place.
    std::optional<Tune> press(Button button);
    std::optional<Tune> pointerDown(Vec2 at);
    std::optional<Tune> pointerMove(Vec2 at);
    std::optional<Tune> pointerUp(Vec2 at);
    std::optional<Tune> turn(int step);

    const Page& page() const { return m_page; }
    Behind behind() const { return m_behind; }
    int focus() const { return m_focus; }
    int age() const { return m_age; }
    Box highlight() const { return m_highlight; }
    bool isGuarded() const { return m_age < m_guardTicks; }

private:
    std::optional<Tune> step(Vec2 way);
    std::optional<Tune> focusOn(std::optional<int> item);

    MakePage m_makePage;
    Behind m_behind;
    int m_guardTicks;
    Page m_page;
    int m_focus = -1;
    int m_age = 0;
    Box m_highlight;
    bool m_isPressed = false;
    std::optional<int> m_pressedItem;
};

} // namespace kekkai
