#include "path_tool.h"

#include "edits/moving.h"
#include "motion_marks.h"
#include "palette.h"
#include "picking.h"

namespace kekkai {

std::optional<Vec2> PathTool::origin() const {
    const Selection& selection = document().selection();
    const auto travels = [&](int place) { return document().level().actors[place].has(Role::Travel); };
    if (std::ranges::none_of(selection, travels))
        return std::nullopt;
    return pathOriginOfSelection(document(), m_context.workspace.options().gridStep);
}

void PathTool::move(const Pointer& pointer) {
    const std::optional<Vec2> start = origin();
    m_next.reset();
    if (!start)
        return;
    const Vec2 last = isBusy() ? m_stops.back() : *start;
    m_next = m_context.snapped(pointer, last, document().wholeSelection()).at;
    if (std::min(distance(pointer.at, *start), distance(*m_next, *start)) < m_context.pickTolerance()) {
        m_next = start;
        m_context.feedback.snap = {*start, Snap::Kind::End};
    }
    m_context.measure(last, *m_next);
}

void PathTool::press(const Pointer& pointer) {
    move(pointer);
    if (!m_next) {
        const std::vector<int> under = unitsAt(document(), pointer.at, m_context.pickTolerance());
        document().select(under.empty() ? Selection{} : Selection{under.front()});
        if (!under.empty() && !origin())
            Q_EMIT document().refused(Tr::tr("The player cannot have a path."));
    } else if (wouldLoop()) {
        finish(true);
    } else if (m_next != origin() && (!isBusy() || m_next != m_stops.back())) {
        m_stops.push_back(*m_next);
    }
}

void PathTool::finish(bool loops) {
    setPath(document(), std::exchange(m_stops, {}), loops, m_context.workspace.options().gridStep);
    m_context.switchTool(selectToolIndex);
}

void PathTool::takeBack() {
    if (isBusy())
        m_stops.pop_back();
}

void PathTool::paint(Renderer& renderer) const {
    const std::optional<Vec2> start = origin();
    if (!start)
        return;
    Itinerary way;
    for (const Vec2 stop : m_stops)
        way.via.push_back(stop - *start);
    way.end = m_next.value_or(isBusy() ? m_stops.back() : *start) - *start;
    paintPath(renderer, *start, way, renderer.theme().guide);
    paintHandle(renderer, *start, HandleShape::Round, wouldLoop(), palette::passable);
}

QString PathTool::hint() const {
    if (isBusy())
        return Tr::tr("Click: next stop · Click the start: loop · Enter or right-click: end · Backspace: drop a stop · "
                      "Shift: 15° steps");
    return origin() ? Tr::tr("Click: the first stop of the selection's path · Ctrl: invert snapping")
                    : Tr::tr("Click the actor that is to travel");
}

} // namespace kekkai
