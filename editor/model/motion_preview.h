#pragma once

#include "workspace.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kekkai {

/// While that view option is on, runs the current level's walls and bodies with no player among them.
/// It starts again after each edit, and waits while one is being dragged.
class MotionPreview : public QObject {
public:
    MotionPreview(Workspace& workspace, const std::function<void()>& advanced);
    const World* world() const { return m_world ? &*m_world : nullptr; }

private:
    void advance();

    Workspace& m_workspace;
    std::optional<World> m_world;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace kekkai
