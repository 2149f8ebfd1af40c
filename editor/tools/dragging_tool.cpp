#include "dragging_tool.h"

namespace kekkai {

void DraggingTool::press(const Pointer& pointer) {
    cancel();
    hover(pointer);
    m_press = pointer;
}

void DraggingTool::move(const Pointer& pointer) {
    if (!m_press)
        return hover(pointer);
    if (!m_drag && !m_band) {
        if (!m_context.isDrag(m_press->at, pointer.at))
            return;
        m_drag = beginDrag(*m_press);
        if (m_drag)
            m_transaction = std::make_unique<Transaction>(document(), m_drag->label, m_drag->places);
    }
    if (m_drag)
        m_drag->update(*m_transaction, pointer);
    else
        m_band = Box::between(m_press->at, pointer.at);
}

void DraggingTool::release(const Pointer& pointer) {
    if (!m_press)
        return;
    if (const auto drop = m_drag ? m_drag->drop : nullptr) {
        cancel();
        drop();
    } else if (m_drag)
        m_transaction->commit();
    else if (m_band)
        selectBand(*m_band, pointer.shift() || pointer.control());
    else
        click(*m_press);
    cancel();
    m_context.feedback = {};
    hover(pointer);
}

void DraggingTool::cancel() {
    m_press.reset();
    m_band.reset();
    m_drag.reset();
    m_transaction.reset();
}

void DraggingTool::paint(Renderer& renderer) const {
    paintIdle(renderer);
    if (m_drag && m_drag->paint)
        m_drag->paint(renderer);
    if (m_band)
        paintBand(renderer, *m_band);
}

} // namespace kekkai
