#pragma once

#include "painter_surface.h"
#include "renderer.h"
#include "snapping.h"
#include "workspace.h"

#include <QWidget>

namespace kekkai {

struct Pointer {
    Vec2 at; ///< In the level.
    Qt::KeyboardModifiers modifiers;

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
    bool alt() const { return modifiers.testFlag(Qt::AltModifier); }
};

/// What the canvas shows beside the pointer. It lasts until the tool's next event.
struct Feedback {
    std::optional<Snap> snap;
    QString readout;
};

constexpr int selectToolIndex = 0;
constexpr int nodeToolIndex = 1;
constexpr int pathToolIndex = 2;

/// What the canvas lends its tools.
struct ToolContext {
    Workspace& workspace;
    QWidget& viewport;
    std::function<Camera()> camera;
    std::function<void(int)> switchTool;
    std::function<std::optional<Moment>()> moment; ///< Of the motion preview.
    std::optional<Vec2> pointer = {};
    Feedback feedback = {};

    LevelDocument& document() const { return workspace.current(); }
    /// With the style that its kind was last given.
    Actor styled(Actor actor) const { return workspace.styles.styled(document(), std::move(actor)); }
    /// The length in the level of so many pixels on screen.
    double pixels(double count) const { return count / camera().zoom; }
    double pickTolerance() const { return pixels(7); }
    bool isDrag(Vec2 from, Vec2 to) const { return distance(from, to) > pixels(4); }

    /// Snaps by the options and the modifiers, and marks the result. Shift holds the angle from `from`.
    Snap snapped(const Pointer& at, std::optional<Vec2> from = {}, std::span<const int> ignored = {});
    /// Shows the length and the angle of a line.
    void measure(Vec2 from, Vec2 to);
    /// A right click acts on what is under it, unless that is selected already.
    void selectForMenu(Vec2 at) const;
    /// Steps the selection through the actors that overlap at a point.
    void selectNextAt(Vec2 at) const;
};

class Tool {
public:
    explicit Tool(ToolContext& context) : m_context(context) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    // The left button, and the pointer with or without it. A release follows a move to the same place.
    virtual void press(const Pointer& pointer) = 0;
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    virtual void leave() {}

    /// Whether a drag or a shape is under way.
    virtual bool isBusy() const = 0;
    /// Drops whatever is under way.
    virtual void cancel() = 0;
    /// The window lost the mouse. A drag is dropped, but a shape that is being clicked out stays.
    virtual void letGo() { cancel(); }
    /// Something else changed the level or the selection, so any places that the tool holds mean nothing now.
    virtual void forgetActors() {}
    /// A right click while busy.
    virtual void end() { cancel(); }
    virtual void enter() {
        if (isBusy())
            end();
    }
    /// Backspace or undo while busy.
    virtual void takeBack() { cancel(); }
    virtual void nudge(Vec2 offset);
    virtual void erase();

    virtual void paint(Renderer& renderer) const = 0;
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

protected:
    LevelDocument& document() const { return m_context.document(); }

    ToolContext& m_context;
};

enum class HandleShape { Square, Round, Diamond, Plug, Plus, Minus, Cross, Play, Pause, Pivot };
/// A handle, which keeps its size at any zoom.
void paintHandle(Renderer& renderer, Vec2 at, HandleShape shape, bool active, Color color);
void paintBand(Renderer& renderer, const Box& band);

} // namespace kekkai
