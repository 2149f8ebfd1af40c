#include "disk.h"

#include "huge_pages.h"
#include "level_limits.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace kekkai {

void refuseIfTooLarge(std::int64_t bytes) {
    if (bytes > limits::fileBytes)
        throw FileError(Tr::tr("The file is larger than the limit of %1 MB.").arg(limits::fileBytes >> 20));
}

bool isSameFile(const QString& first, const QString& second) {
    const QFileInfo a(first);
    const QFileInfo b(second);
    std::error_code missing;
    return QDir::cleanPath(a.absoluteFilePath()) == QDir::cleanPath(b.absoluteFilePath()) ||
           std::filesystem::equivalent(a.filesystemFilePath(), b.filesystemFilePath(), missing);
}

QByteArray readBytes(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        throw FileError(Tr::tr("There is no such file."));
    if (!info.isFile())
        throw FileError(Tr::tr("This is not a file."));
    refuseIfTooLarge(info.size());
    QFile file(path);
    // The room to spare lets the JSON parser read it where it is.
    constexpr qsizetype spare = 128;
    QByteArray bytes(info.size() + spare, Qt::Uninitialized);
    adviseHugePages(bytes.constData(), bytes.size());
    bytes.truncate(file.open(QIODevice::ReadOnly) ? file.read(bytes.data(), info.size()) : 0);
    if (file.error() != QFile::NoError)
        throw FileError(Tr::tr("The file could not be read (%1).").arg(file.errorString()));
    return bytes;
}

void writeBytes(const QString& path, const QByteArray& bytes) {
    within([&] { return QDir::toNativeSeparators(path); },
           [&] {
               refuseIfTooLarge(bytes.size());
               QSaveFile file(path);
               bool fine = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
               // A short write gives no cause. The one after it does.
               for (qint64 done = 0, count = 0; fine && done < bytes.size(); done += count) {
                   count = file.write(bytes.constData() + done, bytes.size() - done);
                   fine = count > 0;
               }
               if (!fine || !file.commit())
                   throw FileError(Tr::tr("The file could not be written (%1).").arg(file.errorString()));
           });
}

} // namespace kekkai
