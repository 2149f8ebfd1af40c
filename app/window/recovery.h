#pragma once

#include "document_manager.h"

#include <QDir>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace kekkai {

/// Keeps a copy of each modified document, written off the UI thread, for the next start after a crash.
/// Each running program has a folder of its own, and holds a lock on it.
class Recovery : public QObject {
public:
    explicit Recovery(Workspace& workspace);
    /// Removes its copies, which the user has saved or given up by then, unless an exception is ending the program.
    ~Recovery() override;

    /// Offers the documents that programs which are no longer running left behind.
    void offerLeftovers(QWidget* window, DocumentManager& manager);

private:
    struct Copy {
        QString file;
        std::uint64_t revision = 0;
    };

    void update();
    void forget(const Document& document);
    bool claimFolder();

    Workspace& m_workspace;
    QDir m_root;
    QDir m_folder;
    QLockFile m_lock;
    QHash<const Document*, Copy> m_copies;
    int m_filesMade = 0;
    QTimer m_soon;
    QThreadPool m_writer;
};

} // namespace kekkai
