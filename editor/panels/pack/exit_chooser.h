#pragma once

#include "workspace.h"

#include <QComboBox>

namespace kekkai {

/// Shows and sets where one of the open pack's exits leads.
class ExitChooser : public QComboBox {
public:
    explicit ExitChooser(Workspace& workspace);

    /// With no goal, it is the exit that all of the level's goals take unless they have their own.
    void present(int level, std::optional<ActorId> goal);

private:
    Workspace& m_workspace;
    int m_level = 0;
    std::optional<ActorId> m_goal;
};

/// Makes one step of the pack's history.
void connectExit(PackDocument& document, int level, std::optional<ActorId> goal, std::optional<Destination> to);

} // namespace kekkai
