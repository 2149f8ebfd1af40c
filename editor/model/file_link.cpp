#include "file_link.h"

#include "disk.h"

#include <QCryptographicHash>

namespace kekkai {

FileLink FileLink::to(const QString& path, const QByteArray& content) {
    return {QFileInfo(path).absoluteFilePath(), QCryptographicHash::hash(content, QCryptographicHash::Md5).toHex()};
}

bool FileLink::pointsAt(const QString& otherPath) const {
    return isSet() && !otherPath.isEmpty() && isSameFile(path, otherPath);
}

bool FileLink::changedOnDisk() const {
    try {
        return QFileInfo::exists(path) && to(path, readBytes(path)).stamp != stamp;
    } catch (const FileError&) {
        return true;
    }
}

} // namespace kekkai
