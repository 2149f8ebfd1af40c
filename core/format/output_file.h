#pragma once

#include "file_error.h"
#include "file_kind.h"

namespace kekkai {

/// A file that the user has named for a command to write. Every such write goes through here.
class OutputFile {
public:
    /// Throws a FileError if `path` is one of `sources`, the files that the command read, or holds another kind of
    /// file.
    OutputFile(QString path, FileKind kind, const QStringList& sources);

    void write(const QByteArray& bytes) const;

private:
    QString m_path;
};

} // namespace kekkai
