#pragma once

#include "tool.h"

namespace kekkai {

/// A stroke becomes a polygon with as few points as keep its shape. One that ends where it began is closed.
class FreehandTool : public Tool {
public:
    FreehandTool(ToolContext& context, Actor prototype) : Tool(context), m_prototype(std::move(prototype)) {}

    void press(const Pointer& pointer) override { m_stroke = {endAt(pointer)}; }
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool isBusy() const override { return !m_stroke.empty(); }
    void cancel() override { m_stroke.clear(); }
    void paint(Renderer& renderer) const override;
    QString hint() const override { return Tr::tr("Drag: draw · End where you began: close the shape"); }

private:
    /// A stroke's two ends snap to walls, but nothing in it snaps to the grid.
    Vec2 endAt(const Pointer& pointer);
    Vec2 unsnapped(Vec2 point) const;
    std::optional<Actor> shape() const;

    Actor m_prototype;
    std::vector<Vec2> m_stroke;
};

} // namespace kekkai
