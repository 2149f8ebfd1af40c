#pragma once

#include "tool.h"

namespace kekkai {

/// Drag for one wall, or click by click for a chain. Each wall enters the level as soon as it is drawn.
class WallTool : public Tool {
public:
    WallTool(ToolContext& context, Actor prototype, ToolDescription::Wired wired)
        : Tool(context), m_prototype(std::move(prototype)), m_wired(wired) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool isBusy() const override { return !m_chain.empty(); }
    void cancel() override;
    void letGo() override;
    void takeBack() override;
    void paint(Renderer& renderer) const override;
    QString hint() const override;

private:
    struct Link {
        Vec2 at;
        int historyIndex = 0; ///< Just after the wall that ends here was added.
    };

    Actor wallTo(Vec2 end) const;
    void extend();

    Actor m_prototype;
    ToolDescription::Wired m_wired;
    std::vector<Link> m_chain;
    Vec2 m_next;
    std::optional<Vec2> m_pressedAt;
    bool m_pressBeganChain = false;
};

} // namespace kekkai
