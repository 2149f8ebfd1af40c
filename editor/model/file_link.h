#pragma once

#include <QString>

namespace kekkai {

/// A file that something was read from or saved to, and what it held then.
struct FileLink {
    QString path;
    QByteArray stamp;

    static FileLink to(const QString& path, const QByteArray& content);
    bool isSet() const { return !path.isEmpty(); }
    bool pointsAt(const QString& otherPath) const;
    /// Whether the file is there, and holds something else now.
    bool changedOnDisk() const;
};

} // namespace kekkai
