#pragma once

#include "file_desk.h"

#include <QTabBar>

namespace kekkai {

/// A tab for each open level.
class LevelTabs : public QTabBar {
public:
    LevelTabs(Workspace& workspace, FileDesk& desk);

private:
    void follow();

    Workspace& m_workspace;
};

} // namespace kekkai
