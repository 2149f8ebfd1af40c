#pragma once

#include <QIcon>

#include <functional>

namespace kekkai {

/// Each is a file in resources/icons.
enum class Icon {
    Select,
    Nodes,
    New,
    Open,
    Save,
    Undo,
    Redo,
    Play,
    Pause,
    Step,
    Stop,
    Grid,
    Snap,
    Joint,
    Motion,
    Reach,
    Frame,
    Ghost,
    HitShapes,
    Solve,
    Add,
    Remove,
    Up,
    Down,
    Visible,
    Locked,
    ToLayer,
    Relink,
    Error,
    Warning,
    Application
};

QIcon icon(Icon which);
/// By its file's name. Null if there is none.
QIcon iconNamed(const QString& name);
/// `draw` works in a square of this side, and is called on demand, at any size.
constexpr double iconSide = 24;
QIcon drawnIcon(std::function<void(QPainter&)> draw);

} // namespace kekkai
