#pragma once

#include "file_error.h"

#include <QDir>

namespace kekkai {

/// Through links of either kind too. Two paths to nothing are the same only if they are spelt the same.
bool isSameFile(const QString& first, const QString& second);

void refuseIfTooLarge(std::int64_t bytes);

/// The whole of a regular file that is within the size limit.
QByteArray readBytes(const QString& path);

/// Replaces a file atomically, through a symbolic link and with its permissions kept. On any failure the old file
/// stays whole, and the error names it.
void writeBytes(const QString& path, const QByteArray& bytes);

/// Reads a file and hands it to `parse`, which gives a `Loaded`. Errors and warnings name the file.
template <class Parse>
auto loadWith(const QString& path, Parse parse) {
    const auto name = [&] { return QDir::toNativeSeparators(path); };
    auto loaded = within(name, [&] { return parse(readBytes(path)); });
    for (QString& warning : loaded.warnings)
        warning.prepend(name() + QStringLiteral(": "));
    loaded.sources << path;
    return loaded;
}

} // namespace kekkai
