#pragma once

#include "document_manager.h"

#include <QTabBar>

namespace kekkai {

/// A tab for each open level.
class LevelTabs : public QTabBar {
public:
    LevelTabs(Workspace& workspace, DocumentManager& manager);

private:
    void follow();

    Workspace& m_workspace;
};

} // namespace kekkai
