#include "polygon_tool.h"

#include "edits/adding.h"
#include "figures.h"
#include "palette.h"
#include "transform.h"

namespace kekkai {

void PolygonTool::move(const Pointer& pointer) {
    m_next = m_context.snapped(pointer, isBusy() ? std::optional(m_points.back()) : std::nullopt).at;
    if (!isBusy())
        return;
    if (std::min(distance(pointer.at, m_points.front()), distance(m_next, m_points.front())) <
        m_context.pickTolerance()) {
        m_next = m_points.front();
        m_context.feedback.snap = {m_next, Snap::Kind::End};
    }
    m_context.measure(m_points.back(), m_next);
}

void PolygonTool::press(const Pointer& pointer) {
    move(pointer);
    if (wouldClose())
        finish(true);
    else if (!isBusy() || (m_next != m_points.front() && distance(m_next, m_points.back()) >= jointTolerance))
        m_points.push_back(m_next);
}

void PolygonTool::finish(bool closed) {
    const std::vector<Vec2> points = std::exchange(m_points, {});
    if (points.size() >= 2)
        addActors(document(), Tr::later("Draw Polygon"),
                  {polygonThrough(m_context.styled(m_prototype), points, closed)});
}

void PolygonTool::takeBack() {
    if (isBusy())
        m_points.pop_back();
}

void PolygonTool::paint(Renderer& renderer) const {
    if (!isBusy())
        return;
    std::vector<Vec2> points = m_points;
    if (!wouldClose() && m_next != points.back())
        points.push_back(m_next);
    if (points.size() >= 2)
        paintActor(renderer, polygonThrough(m_context.styled(m_prototype), points, wouldClose()).parts(), {});
    for (const Vec2 point : m_points)
        paintHandle(renderer, point, HandleShape::Round, wouldClose() && point == m_next, palette::selection);
}

QString PolygonTool::hint() const {
    return isBusy() ? Tr::tr("Click the first point: close · Enter or right-click: end · Backspace: drop a point · "
                             "Shift: 15° steps · Esc: cancel")
                    : Tr::tr("Click: first point · Ctrl: invert snapping");
}

} // namespace kekkai
