#include "menu.h"

#include <utility>

namespace kekkai {

namespace {

constexpr Tune moveSound = "move";
constexpr Tune chooseSound = "choose";

std::optional<Tune> run(const std::function<void()>& action) {
    if (!action)
        return std::nullopt;
    action();
    return chooseSound;
}

} // namespace

void Menu::refresh() {
    m_page = m_makePage(m_focus);
    if (m_focus >= 0 && m_focus < std::ssize(m_page.items) && m_page.items[m_focus].isEnabled())
        return;
    m_focus = m_page.firstFocus;
    m_page = m_makePage(m_focus);
    m_highlight = m_page.items[m_focus].box;
}

void Menu::tick() {
    ++m_age;
    const Box target = m_page.items[m_focus].box;
    m_highlight = {lerp(m_highlight.low, target.low, 0.45), lerp(m_highlight.high, target.high, 0.45)};
}

std::optional<Tune> Menu::focusOn(std::optional<int> item) {
    return item && std::exchange(m_focus, *item) != *item ? std::optional(moveSound) : std::nullopt;
}

std::optional<Tune> Menu::turn(int step) {
    if (!m_page.turn)
        return std::nullopt;
    m_page.turn(step);
    return moveSound;
}

std::optional<Tune> Menu::step(Vec2 way) {
    const MenuItem& item = m_page.items[m_focus];
    if (way.x != 0 && item.adjust) {
        item.adjust(static_cast<int>(way.x));
        return moveSound;
    }
    const std::optional<int> next = m_page.neighbourOf(m_focus, way);
    return next || way.x == 0 ? focusOn(next) : turn(static_cast<int>(way.x));
}

std::optional<Tune> Menu::press(Button button) {
    constexpr std::array<Vec2, 4> ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const MenuItem& item = m_page.items[m_focus];
    if (isGuarded() || button == Button::GiveUp)
        return std::nullopt;
    if (button < Button::Action)
        return step(ways[static_cast<int>(button)]);
    if (button != Button::Action)
        return run(m_page.back);
    return item.kind == MenuItem::Kind::Option && item.adjust ? step({1, 0}) : run(item.choose);
}

std::optional<Tune> Menu::pointerDown(Vec2 at) {
    m_isPressed = !isGuarded();
    m_pressedItem = m_page.itemAt(at);
    focusOn(m_pressedItem);
    if (m_pressedItem && m_page.items[m_focus].slide && !m_page.items[m_focus].valueBox().contains(at))
        m_isPressed = false;
    return m_isPressed ? pointerMove(at) : std::nullopt;
}

std::optional<Tune> Menu::pointerMove(Vec2 at) {
    if (!m_isPressed)
        return focusOn(m_page.itemAt(at));
    if (const MenuItem& item = m_page.items[m_focus]; m_pressedItem == m_focus && item.slide)
        item.slide(std::clamp((at.x - item.track().low.x) / item.track().size().x, 0.0, 1.0));
    return std::nullopt;
}

std::optional<Tune> Menu::pointerUp(Vec2 at) {
    const MenuItem& item = m_page.items[m_focus];
    if (!std::exchange(m_isPressed, false))
        return std::nullopt;
    if (m_pressedItem && item.slide)
        return chooseSound;
    if (m_page.itemAt(at) != m_pressedItem)
        return std::nullopt;
    if (!m_pressedItem)
        return run(m_page.tap);
    const bool isOnLeftArrow = item.valueBox().contains(at) && at.x < item.valueBox().low.x + 20;
    return item.adjust ? step({isOnLeftArrow ? -1.0 : 1.0, 0}) : run(item.choose);
}

} // namespace kekkai
