#include "wall_tool.h"

#include "edits/adding.h"
#include "edits/wiring.h"
#include "figures.h"
#include "palette.h"
#include "transform.h"

namespace kekkai {

Actor WallTool::wallTo(Vec2 end) const {
    Actor wall = m_context.styled(m_prototype);
    setNodes(wall, std::array{m_chain.back().at, end});
    return wall;
}

void WallTool::move(const Pointer& pointer) {
    m_next = m_context.snapped(pointer, isBusy() ? std::optional(m_chain.back().at) : std::nullopt).at;
    if (m_chain.size() > 2 && distance(pointer.at, m_chain.front().at) < m_context.pickTolerance())
        m_next = m_chain.front().at;
    if (isBusy())
        m_context.measure(m_chain.back().at, m_next);
}

void WallTool::press(const Pointer& pointer) {
    move(pointer);
    m_pressedAt = pointer.at;
    m_pressBeganChain = !isBusy();
    if (!m_pressBeganChain)
        return;
    m_chain.push_back({m_next, 0});
    // All the doors of a chain have one flag.
    wireNewActor(document(), m_prototype, m_wired);
}

void WallTool::release(const Pointer& pointer) {
    const auto pressedAt = std::exchange(m_pressedAt, std::nullopt);
    if (!pressedAt || !isBusy())
        return;
    // A hand that slips across a grid line during the first click has not drawn a wall.
    if (m_pressBeganChain && !m_context.isDrag(*pressedAt, pointer.at))
        return;
    extend();
    if (m_pressBeganChain || (m_chain.size() > 2 && m_chain.back().at == m_chain.front().at))
        cancel();
}

void WallTool::extend() {
    if (distance(m_next, m_chain.back().at) < jointTolerance)
        return;
    const Phrase step = m_wired == ToolDescription::Wired::No ? Tr::later("Draw Wall") : Tr::later("Draw Door");
    if (addActors(document(), step, {wallTo(m_next)}))
        m_chain.push_back({m_next, document().history().index()});
}

void WallTool::doubleClick(const Pointer& pointer) {
    if (m_chain.size() > 1)
        cancel();
    else
        press(pointer);
}

void WallTool::cancel() {
    m_chain.clear();
    m_pressedAt.reset();
}

void WallTool::letGo() {
    if (std::exchange(m_pressedAt, std::nullopt) && m_pressBeganChain)
        cancel();
}

void WallTool::takeBack() {
    if (!isBusy())
        return;
    // If something else was done since, that is what goes first.
    if (m_chain.size() > 1 && m_chain.back().historyIndex < document().history().index())
        return document().history().undo();
    if (m_chain.back().historyIndex > document().history().index())
        return cancel();
    if (m_chain.size() > 1)
        document().history().undo();
    m_chain.pop_back();
}

void WallTool::paint(Renderer& renderer) const {
    if (!isBusy())
        return;
    if (m_next != m_chain.back().at)
        paintActor(renderer, wallTo(m_next).parts(), {});
    paintHandle(renderer, m_chain.front().at, HandleShape::Round, m_chain.size() > 2 && m_next == m_chain.front().at,
                palette::selection);
}

QString WallTool::hint() const {
    if (!isBusy() && m_wired != ToolDescription::Wired::No)
        return Tr::tr("Drag: one door · It answers to the last key, lever or plate that has none, or else to the next");
    return isBusy() ? Tr::tr("Click: next point · Enter or right-click: end · Backspace: drop a point · Shift: 15° "
                             "steps · Ctrl: invert snapping")
                    : Tr::tr("Drag: one wall · Click: start a chain · F: make or flip a ledge · Ctrl: invert snapping "
                             "· F5: play");
}

} // namespace kekkai
