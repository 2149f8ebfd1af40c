#pragma once

#include "actor.h"

#include <QIcon>

namespace kekkai {

enum class Icon {
    Select,
    Nodes,
    Wall,
    Ledge,
    Polygon,
    Curve,
    Freehand,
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
    Left,
    Right,
    Action,
    Visible,
    Locked,
    ToLayer,
    Relink,
    Error,
    Warning,
    Application
};

/// Drawn on demand, at any size.
QIcon icon(Icon which);
/// The actor as the game draws it.
QIcon iconOf(const ActorType& type);

} // namespace kekkai
