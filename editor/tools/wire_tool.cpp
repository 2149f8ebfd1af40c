#include "wire_tool.h"

#include "wires.h"

namespace kekkai {

std::optional<int> WireTool::sourceUnder() const {
    for (const int place : actorsAt(document(), hoveredAt(), m_context.pickTolerance()))
        if (writesFlags(document().level().actors[place]))
            return place;
    return std::nullopt;
}

std::optional<Drag> WireTool::beginDrag(const Pointer& pressed) {
    if (const auto source = sourceUnder())
        return wireDrag(m_context, *source);
    return isOnHandle() ? SelectTool::beginDrag(pressed) : std::nullopt;
}

QString WireTool::hint() const {
    return isOnHandle() ? SelectTool::hint()
                        : Tr::tr("Drag from a key, lever, plate, zone, gem or NPC to any actor: connect them · Click: "
                                 "show its wires");
}

Qt::CursorShape WireTool::cursor() const {
    if (isOnHandle())
        return SelectTool::cursor();
    return isBusy() || sourceUnder() ? Qt::CrossCursor : Qt::ArrowCursor;
}

} // namespace kekkai
