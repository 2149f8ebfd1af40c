#include "freehand_tool.h"

#include "curves.h"
#include "edits/adding.h"
#include "figures.h"
#include "sorting.h"
#include "transform.h"

namespace kekkai {

Vec2 FreehandTool::unsnapped(Vec2 point) const {
    return snap(document(), point, {.tolerance = m_context.pixels(4)}).at;
}

Vec2 FreehandTool::endAt(const Pointer& pointer) {
    const Snap snapped = m_context.snapped(pointer);
    if (snapped.isOnActor())
        return snapped.at;
    m_context.feedback.snap.reset();
    return unsnapped(pointer.at);
}

void FreehandTool::move(const Pointer& pointer) {
    endAt(pointer);
    if (isBusy() && distance(unsnapped(pointer.at), m_stroke.back()) >= m_context.pixels(2))
        m_stroke.push_back(unsnapped(pointer.at));
}

void FreehandTool::release(const Pointer& pointer) {
    if (m_stroke.size() > 1)
        m_stroke.back() = endAt(pointer);
    if (const auto actor = shape())
        addActors(document(), Tr::later("Draw Polygon"), {*actor});
    cancel();
}

std::optional<Actor> FreehandTool::shape() const {
    std::vector<Vec2> points = simplified(m_stroke, m_context.pixels(1.5));
    dropRepeats(points);
    if (points.size() < 2)
        return std::nullopt;
    const bool closed = points.size() > 3 && distance(points.front(), points.back()) < m_context.pixels(12);
    if (closed)
        points.pop_back();
    return polygonThrough(m_context.styled(m_prototype), points, closed);
}

void FreehandTool::paint(Renderer& renderer) const {
    if (const auto actor = shape())
        paintActor(renderer, actor->parts(), {});
}

} // namespace kekkai
