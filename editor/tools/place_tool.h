#pragma once

#include "tool.h"

namespace kekkai {

/// Seconds of flight that a velocity's handle stands for.
constexpr double velocityHandleSeconds = 0.5;

/// A click places an actor as it comes. A drag gives it its destination, size, radius or velocity.
class PlaceTool : public Tool {
public:
    PlaceTool(ToolContext& context, Actor prototype, ToolDescription::Wired wired)
        : Tool(context), m_prototype(std::move(prototype)), m_wired(wired) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override {}
    void leave() override { m_shown.reset(); }
    bool isBusy() const override { return m_press.has_value(); }
    void cancel() override;
    void paint(Renderer& renderer) const override;
    QString hint() const override;

private:
    struct Press {
        Vec2 raw;
        Vec2 snapped;
    };

    void stretch(Actor& actor, const Pointer& pointer);

    Actor m_prototype;
    ToolDescription::Wired m_wired;
    std::optional<Press> m_press;
    std::optional<Actor> m_shown;
};

} // namespace kekkai
