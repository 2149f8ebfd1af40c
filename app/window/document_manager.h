#pragma once

#include "disk_watcher.h"
#include "workspace.h"

#include <QDir>

namespace kekkai {

/// Opens, saves and closes levels and packs, and follows their files on disk. It asks before anything would be lost.
class DocumentManager : public QObject {
public:
    DocumentManager(Workspace& workspace, QWidget& window);

    /// A level, a Tiled map or a pack.
    bool open(const QString& path);
    void askToOpen();
    /// Brings the current level up to date with its Tiled map.
    void reimport();
    /// Opens a level that has no file, in place of a blank one that was never touched.
    LevelDocument& openUntitled(Level level);

    void createPack();

    /// The current level and the pack.
    void saveCurrent();
    bool save(Document& document);
    bool saveAs(LevelDocument& document, const std::optional<QDir>& folder = {});
    void exportAs(const QString& suffix, const QString& filter);
    bool close(LevelDocument& document);
    /// Gives whether every modified document was saved or given up.
    bool mayQuit();

    /// Opens the copy that was kept of a document whose file was `link`, as a modified document.
    Document& restore(const QString& copy, const FileLink& link);

    /// Where a file that goes with the current level would be, such as an export.
    QString pathBeside(const QString& suffix) const;

private:
    /// Of the pack, if no level is open.
    void showFirstLevel();
    bool write(Document& document, const QString& path);
    bool mayDiscard(Document& document);
    void watchFiles();
    void reload(Document& document);

    Workspace& m_workspace;
    QWidget& m_window;
    DiskWatcher m_watcher;
    QHash<QString, QByteArray> m_declined; ///< For each file, the stamp of a change that the user chose not to load.
};

} // namespace kekkai
