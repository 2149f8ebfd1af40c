#pragma once

#include "dragging_tool.h"
#include "entry.h"

#include <QPointer>

namespace kekkai {

/// Moves, adds, removes and types in the ends of walls and the points of polygons.
class NodeTool : public DraggingTool {
public:
    using DraggingTool::DraggingTool;

    void doubleClick(const Pointer& pointer) override;
    void leave() override { m_hovered.reset(); }
    void forgetActors() override;
    void enter() override;

    void nudge(Vec2 offset) override;
    void erase() override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return m_hovered ? Qt::PointingHandCursor : Qt::ArrowCursor; }

private:
    void hover(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    std::optional<Drag> beginDrag(const Pointer& pressed) override;
    void selectBand(const Box& band, bool adding) override;
    void paintIdle(Renderer& renderer) const override;
    bool isPicked(NodeRef node) const { return std::ranges::binary_search(m_nodes, node); }
    void pick(NodeRefs nodes);
    void typeCoordinates(NodeRef node);
    void closeEntry();
    /// With the others at their joints, while joints are kept.
    NodeRefs movingWith(const NodeRefs& nodes) const;

    NodeRefs m_nodes;
    std::optional<NodeRef> m_hovered;
    QPointer<Entry> m_entry;
};

} // namespace kekkai
