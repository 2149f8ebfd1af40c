#include "disk.h"

#include "level_limits.h"

#include <QFileInfo>
#include <QSaveFile>

namespace kekkai {

void refuseIfTooLarge(std::int64_t bytes) {
    if (bytes > limits::fileBytes)
        throw FileError(Tr::tr("The file is larger than the limit of %1 MB.").arg(limits::fileBytes >> 20));
}

bool isSameFile(const QString& first, const QString& second) {
    const auto resolved = [](const QFileInfo& info) {
        return info.exists() ? info.canonicalFilePath() : QDir::cleanPath(info.absoluteFilePath());
    };
    return resolved(QFileInfo(first)) == resolved(QFileInfo(second));
}

QByteArray readBytes(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        throw FileError(Tr::tr("There is no such file."));
    if (!info.isFile())
        throw FileError(Tr::tr("This is not a file."));
    refuseIfTooLarge(info.size());
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw FileError(Tr::tr("The file could not be read (%1).").arg(file.errorString()));
    return bytes;
}

void writeBytes(const QString& path, const QByteArray& bytes) {
    within([&] { return QDir::toNativeSeparators(path); },
           [&] {
               refuseIfTooLarge(bytes.size());
               QSaveFile file(path);
               // Qt 6.4's commit overlooks a failure to flush, and would put a short file in place.
               if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
                   !file.commit())
                   throw FileError(Tr::tr("The file could not be written (%1).").arg(file.errorString()));
           });
}

} // namespace kekkai
