#include "disk_watcher.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QSet>

namespace kekkai {

DiskWatcher::DiskWatcher(std::function<bool()> isBusy) : m_isBusy(std::move(isBusy)) {
    m_soon.setSingleShot(true);
    m_soon.setInterval(150);
    connect(&m_soon, &QTimer::timeout, this, &DiskWatcher::look);
    // Writing puts the look off until it is over. A busy folder must not.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        if (m_files.contains(file))
            m_files[file].size = -1;
        m_soon.start();
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_soon.isActive())
            m_soon.start();
    });
}

DiskWatcher::Status DiskWatcher::statusOf(const QString& file) {
    const QFileInfo info(file);
    return {info.canonicalFilePath(), info.size(), info.metadataChangeTime()};
}

void DiskWatcher::watch(const QStringList& files) {
    QHash<QString, Status> wanted;
    for (const QString& file : files)
        wanted.insert(file, m_files.contains(file) ? m_files[file] : statusOf(file));
    const bool same = wanted == m_files;
    m_files = wanted;
    if (!same)
        arm();
}

/// A watch stays with the folder that it was set on, whatever takes its name, so all are set afresh.
void DiskWatcher::arm() {
    QSet<QString> paths;
    for (auto file = m_files.cbegin(); file != m_files.cend(); ++file)
        for (QString path : {file.key(), statusOf(file.key()).target})
            for (; !path.isEmpty() && !QFileInfo(path).isRoot(); path = QFileInfo(path).path())
                if (QFileInfo(path).isReadable())
                    paths << path;
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.empty())
        m_watcher.removePaths(old);
    if (!paths.empty())
        m_watcher.addPaths(paths.values());
}

void DiskWatcher::look() {
    if (m_reporting || m_isBusy())
        return m_soon.start();
    const QScopedValueRollback reporting(m_reporting, true);
    arm();
    for (const QString& file : m_files.keys())
        if (const Status now = statusOf(file); m_files.contains(file) && std::exchange(m_files[file], now) != now)
            Q_EMIT changed(file);
}

} // namespace kekkai
