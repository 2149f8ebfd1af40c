#pragma once

#include "disk_watcher.h"
#include "workspace.h"

namespace kekkai {

/// Reads the open levels' pictures and sounds again when they change on disk, go or come.
class ArtWatcher : public QObject {
public:
    explicit ArtWatcher(Workspace& workspace);

private:
    void watch();
    void reread(const QString& file);

    Workspace& m_workspace;
    DiskWatcher m_watcher;
};

} // namespace kekkai
