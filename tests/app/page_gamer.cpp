#include "page_gamer.h"

#include "touch_buttons.h"

#include <QJsonDocument>

namespace kekkai {

namespace {

QString quoted(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact) + "[0]";
}

Vec2 middleOf(const QJsonValue& item) {
    return {item["x"].toDouble() + item["width"].toDouble() / 2, item["y"].toDouble() + item["height"].toDouble() / 2};
}

} // namespace

PageGamer::PageGamer(Browser& browser, Hand hand) : m_browser(browser), m_hand(hand) {
    if (hand == Hand::Finger)
        browser.setScreen({400, 700}, 2, true);
    // Chromium has no virtual pad, so this stands in for the one call that reads pads.
    if (hand == Hand::Pad)
        browser.inject("window.pad = {axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))};"
                       "navigator.getGamepads = () => { window.isPadRead = true; return [null, pad]; };");
}

bool PageGamer::sees(const QString& text) {
    return m_browser.waitsFor(QStringLiteral("(menu => menu?.ready && [...menu.texts, ...menu.items.flatMap(item => "
                                             "[item.label, item.value])].includes(%1))(kekkai.menu())")
                                  .arg(quoted(text)));
}

void PageGamer::point(Vec2 at, bool isDown) {
    if (m_hand == Hand::Mouse)
        m_browser.setMouse(at, isDown);
    else
        m_browser.touch(isDown ? Browser::Touch::Start : Browser::Touch::End, {{0, at}});
}

Vec2 PageGamer::placeOf(Button button) {
    const Vec2 view{m_browser.run("innerWidth").toDouble(), m_browser.run("innerHeight").toDouble()};
    const double scale = std::min(view.x, view.y) / 400;
    constexpr std::array<Vec2, 4> ways{{{0, -36}, {36, 0}, {0, 36}, {-36, 0}}};
    if (button == Button::Action)
        return TouchButtons::actionIn(view / scale) * scale;
    return (button == Button::Pause ? TouchButtons::pauseIn(view / scale).centre()
                                    : TouchButtons::padIn(view / scale) + ways.at(static_cast<size_t>(button))) *
           scale;
}

void PageGamer::set(Button button, bool isDown) {
    const auto place = static_cast<size_t>(button);
    if (m_hand == Hand::Keys) {
        constexpr std::array codes{"ArrowUp", "KeyD", "ArrowDown", "ArrowLeft", "Enter", "KeyG", "Escape", "Escape"};
        m_browser.setKey(codes.at(place), isDown);
    } else if (m_hand == Hand::Pad) {
        // It goes across by the stick, and up and down by the D-pad.
        constexpr std::array controls{"buttons[12].pressed = ", "axes[0] = 0.9 * ",      "buttons[13].pressed = ",
                                      "axes[0] = -0.9 * ",      "buttons[0].pressed = ", "",
                                      "buttons[1].pressed = ",  "buttons[9].pressed = "};
        m_browser.run(QStringLiteral("isPadRead = false; pad.%1%2").arg(controls.at(place), isDown ? "true" : "false"));
        if (!m_browser.waitsFor("isPadRead"))
            qWarning("The page does not read the pad.");
    } else {
        point(placeOf(button), isDown);
    }
}

void PageGamer::tap(Button button) {
    set(button, true);
    set(button, false);
}

bool PageGamer::choose(const QString& label) {
    if (!sees(label))
        return false;
    const Vec2 wanted = middleOf(
        m_browser.run(QStringLiteral("kekkai.menu().items.find(item => item.label === %1)").arg(quoted(label))));
    if (m_hand == Hand::Mouse || m_hand == Hand::Finger) {
        point(wanted + Vec2{20, 0}, true);
        point(wanted + Vec2{20, 0}, false);
        return true;
    }
    for (int presses = 0; presses < 40; ++presses) {
        const Vec2 way = wanted - middleOf(m_browser.run("kekkai.menu().items[kekkai.menu().focus]"));
        if (way == Vec2{}) {
            tap(Button::Action);
            return true;
        }
        if (std::abs(way.y) > 1)
            tap(way.y > 0 ? Button::Down : Button::Up);
        else
            tap(way.x > 0 ? Button::Right : Button::Left);
    }
    return false;
}

bool PageGamer::chooses(const QString& labels) {
    const QStringList each = labels.split(QStringLiteral(" > "));
    return std::ranges::all_of(each, [&](const QString& label) { return choose(label); });
}

bool PageGamer::walks(Button way) {
    if (!m_browser.waitsFor("kekkai.state()?.status === 'playing'"))
        return false;
    set(way, true);
    const bool isCleared = m_browser.waitsFor("kekkai.state()?.status === 'cleared'");
    set(way, false);
    return isCleared;
}

} // namespace kekkai
