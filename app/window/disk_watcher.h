#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

#include <functional>

namespace kekkai {

/// Tells when files change, go or come back, even as their folders are removed, renamed and made again.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    /// Reports wait while `isBusy` says so.
    explicit DiskWatcher(std::function<bool()> isBusy);
    void watch(const QStringList& files);

Q_SIGNALS:
    /// The content may still be the same.
    void changed(const QString& file);

private:
    struct Status {
        QString target;
        qint64 size = 0;
        QDateTime changed;
        friend bool operator==(const Status&, const Status&) = default;
    };

    static Status statusOf(const QString& file);
    void arm();
    void look();

    std::function<bool()> m_isBusy;
    QHash<QString, Status> m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_soon;
    bool m_reporting = false;
};

} // namespace kekkai
