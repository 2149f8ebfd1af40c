#include "touch_buttons.h"

#include "palette.h"
#include "renderer.h"

namespace kekkai {

namespace {

constexpr double padRadius = 54;
constexpr double actionRadius = 34;
constexpr std::array<std::pair<Key, Vec2>, 4> arrows{
    {{Key::Up, {0, -1}}, {Key::Right, {1, 0}}, {Key::Down, {0, 1}}, {Key::Left, {-1, 0}}}};

/// The slanting ways are narrower than the straight ones, which are wanted more.
Keys keysAt(Vec2 offset) {
    constexpr double deadRadius = 7;
    Keys keys;
    for (const auto& arrow : arrows)
        if (length(offset) > deadRadius && dot(unit(offset), arrow.second) > 0.5)
            keys |= arrow.first;
    return keys;
}

} // namespace

bool TouchButtons::press(int finger, Vec2 at, Vec2 size, Offer offer) {
    constexpr double margin = 1.35;
    if (offer.action && distance(at, actionIn(size)) < actionRadius * margin)
        m_fingers[finger] = Key::Action;
    else if (offer.pad && distance(at, padIn(size)) < padRadius * margin)
        m_fingers[finger] = keysAt(at - padIn(size));
    return m_fingers.contains(finger);
}

void TouchButtons::move(int finger, Vec2 at, Vec2 size) {
    if (const auto held = m_fingers.find(finger); held != m_fingers.end() && !held->second.has(Key::Action))
        held->second = keysAt(at - padIn(size));
}

Keys TouchButtons::keys() const {
    Keys all;
    for (const auto& finger : m_fingers)
        all |= finger.second;
    return all;
}

void TouchButtons::paint(Surface& surface, Vec2 size, Offer offer, const PanelStyle& style) const {
    const Color plate = palette::faded(style.panel, 0.5);
    const Pen rim{palette::faded(style.text, 0.45), 1.2};
    const auto inkOf = [&](Key key) { return keys().has(key) ? style.accent : palette::faded(style.text, 0.8); };
    surface.drawPolygon(roundedCorners(pauseIn(size).grown(-3), 7), plate, rim);
    for (const double side : {-4, 4})
        FigurePainter(surface, pauseIn(size).centre() + Vec2{side, 0}, 1).box({{-2, -6}, {2, 6}}, inkOf(Key::GiveUp));
    if (offer.action) {
        surface.drawEllipse(actionIn(size), {actionRadius, actionRadius}, plate, rim);
        surface.drawEllipse(actionIn(size), {13, 13}, inkOf(Key::Action), {});
    }
    if (!offer.pad)
        return;
    const FigurePainter pad(surface, padIn(size), 1);
    pad.circle({}, padRadius, plate, rim);
    for (const auto& arrow : arrows) {
        const Vec2 way = arrow.second;
        pad.polygon({way * 45, way * 27 + leftOf(way) * 12, way * 27 - leftOf(way) * 12}, inkOf(arrow.first));
    }
}

} // namespace kekkai
