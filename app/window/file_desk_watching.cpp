#include "dialogs.h"
#include "disk.h"
#include "edits/adding.h"
#include "file_desk.h"
#include "level_json.h"

#include <QApplication>
#include <QScopedValueRollback>

namespace kekkai {

void FileDesk::watchFiles() {
    QStringList wanted;
    for (const auto& document : m_workspace.documents())
        if (document->file.isSet())
            wanted << document->file.path << QFileInfo(document->file.path).path();
    wanted.removeDuplicates();
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (const QString& path : watched)
        if (!wanted.contains(path))
            m_watcher.removePath(path);
    for (const QString& path : std::as_const(wanted))
        if (!watched.contains(path) && QFileInfo::exists(path))
            m_watcher.addPath(path);
}

void FileDesk::followDisk() {
    // Wait for any question or drag to be over.
    if (m_following || QApplication::activeModalWidget() || m_workspace.current().isPreviewing())
        return m_lookSoon.start();
    const QScopedValueRollback following(m_following, true);
    const QSet<QString> touched = std::exchange(m_touched, {});
    const QStringList watched = m_watcher.files();
    watchFiles();
    for (const auto& document : m_workspace.documents()) {
        const QString path = document->file.path;
        if (path.isEmpty() || (watched.contains(path) && !touched.contains(path)))
            continue;
        // With its file gone, the editor holds the only copy.
        if (!QFileInfo::exists(path))
            document->history().resetClean();
        else
            reload(*document);
    }
}

void FileDesk::reload(Document& document) {
    const QString path = document.file.path;
    attempt(&m_window,
            Tr::tr("%1 was changed by another program, and cannot be read now. The editor keeps its own version.")
                .arg(document.title()),
            [&] {
                const QByteArray bytes = readBytes(path);
                const FileLink link = FileLink::to(path, bytes);
                if (link.stamp == document.file.stamp || std::exchange(m_declined[path], link.stamp) == link.stamp)
                    return;
                const bool modified = document.isModified();
                document.history().resetClean();
                Level level = parseLevel(bytes).content;
                if (modified && ask(&m_window, Tr::tr("%1 was changed by another program.").arg(document.title()),
                                    Tr::tr("You have unsaved changes too. Reloading can be undone."),
                                    {{Tr::tr("Keep Mine"), QMessageBox::RejectRole},
                                     {Tr::tr("Reload"), QMessageBox::AcceptRole}}) == QMessageBox::RejectRole)
                    return;
                replaceLevel(document, Tr::later("Reload"), std::move(level));
                document.file = link;
                document.history().setClean();
                m_declined.remove(path);
                Q_EMIT m_workspace.said(Tr::tr("%1 changed on disk, and was reloaded.").arg(document.title()));
            });
}

} // namespace kekkai
