#pragma once

#include "spaces.h"
#include "tool.h"

namespace kekkai {

/// A click inside a space that walls enclose gives a floor of just that outline.
class FillTool : public Tool {
public:
    FillTool(ToolContext& context, Actor prototype) : Tool(context), m_prototype(std::move(prototype)) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override {}
    void doubleClick(const Pointer& /*pointer*/) override {}
    void leave() override { m_shown.reset(); }
    void forgetActors() override;
    bool isBusy() const override { return false; }
    void cancel() override { m_shown.reset(); }

    void paint(Renderer& renderer) const override;
    QString hint() const override {
        return Tr::tr("Click inside walls: lay a floor there · Its fill and texture are in the inspector");
    }

private:
    const Spaces& spaces();
    std::optional<Actor> floorAt(Vec2 point);

    Actor m_prototype;
    std::optional<Spaces> m_spaces;
    std::optional<Parts> m_shown;
    std::optional<Parts> m_laid; ///< The last, which needs no preview while the pointer stays in it.
};

} // namespace kekkai
