#pragma once

#include "dragging_tool.h"
#include "handles.h"

namespace kekkai {

class SelectTool : public DraggingTool {
public:
    using DraggingTool::DraggingTool;

    void doubleClick(const Pointer& pointer) override;
    void leave() override;
    void forgetActors() override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

protected:
    bool isOnHandle() const { return m_handle.has_value(); }
    Vec2 hoveredAt() const { return m_hoveredAt; }
    std::optional<Drag> beginDrag(const Pointer& pressed) override;

private:
    void hover(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void selectBand(const Box& band, bool adding) override;
    void paintIdle(Renderer& renderer) const override;
    Handles handles() const { return handlesOf(m_context, boundsOf(document(), document().selection())); }

    Vec2 m_hoveredAt;
    std::vector<int> m_under; ///< Likeliest first.
    std::optional<size_t> m_handle;
    std::optional<Phrase> m_handleHint;
};

} // namespace kekkai
