#pragma once

#include "tool.h"

namespace kekkai {

/// Gives the selection a path, click by click. With nothing selected, the first click picks an actor.
class PathTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override {}
    void doubleClick(const Pointer& pointer) override { isBusy() ? end() : press(pointer); }
    void leave() override { m_next.reset(); }
    bool isBusy() const override { return !m_stops.empty(); }
    void cancel() override { m_stops.clear(); }
    void letGo() override {}
    void forgetActors() override { cancel(); }
    void end() override { finish(false); }
    void takeBack() override;

    void paint(Renderer& renderer) const override;
    QString hint() const override;

private:
    /// Nothing, unless something that can travel is selected.
    std::optional<Vec2> origin() const;
    bool wouldLoop() const { return m_stops.size() > 1 && m_next == origin(); }
    void finish(bool loops);

    std::vector<Vec2> m_stops;
    std::optional<Vec2> m_next;
};

} // namespace kekkai
