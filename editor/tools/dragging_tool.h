#pragma once

#include "drags.h"

namespace kekkai {

/// What the select and node tools share: a press becomes a click, a drag or a band, by how the pointer then moves.
class DraggingTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) final;
    void move(const Pointer& pointer) final;
    void release(const Pointer& pointer) final;
    bool isBusy() const final { return m_press.has_value(); }
    void cancel() final;
    void paint(Renderer& renderer) const final;

protected:
    virtual void hover(const Pointer& pointer) = 0;
    virtual void click(const Pointer& pointer) = 0;
    /// Nothing starts a band.
    virtual std::optional<Drag> beginDrag(const Pointer& pressed) = 0;
    virtual void selectBand(const Box& band, bool adding) = 0;
    virtual void paintIdle(Renderer& renderer) const = 0;

    bool isDragging() const { return m_drag.has_value(); }

private:
    std::optional<Pointer> m_press;
    std::optional<Drag> m_drag;
    std::unique_ptr<Transaction> m_transaction;
    std::optional<Box> m_band;
};

} // namespace kekkai
