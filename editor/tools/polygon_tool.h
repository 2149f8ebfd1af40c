#pragma once

#include "tool.h"

namespace kekkai {

/// Click by click. Nothing enters the level until the shape is ended or closed.
class PolygonTool : public Tool {
public:
    PolygonTool(ToolContext& context, Actor prototype) : Tool(context), m_prototype(std::move(prototype)) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override {}
    void doubleClick(const Pointer& /*pointer*/) override { end(); }
    bool isBusy() const override { return !m_points.empty(); }
    void cancel() override { m_points.clear(); }
    void letGo() override {}
    void end() override { finish(false); }
    void takeBack() override;
    void paint(Renderer& renderer) const override;
    QString hint() const override;

private:
    bool wouldClose() const { return m_points.size() > 2 && m_next == m_points.front(); }
    void finish(bool closed);

    Actor m_prototype;
    std::vector<Vec2> m_points;
    Vec2 m_next;
};

} // namespace kekkai
