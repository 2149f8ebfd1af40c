#include "output_file.h"

#include "disk.h"
#include "level_limits.h"

namespace kekkai {

namespace {

FileKind kindOfFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > limits::fileBytes || !file.open(QIODevice::ReadOnly))
        return FileKind::Other;
    const auto kind = kindByOpening(file.peek(256));
    return kind ? *kind : kindOf(file.readAll());
}

std::optional<Phrase> refusalFor(FileKind held) {
    switch (held) {
    case FileKind::Level:
        return Tr::later("%1 is a level, and would be lost. Choose another name.");
    case FileKind::Pack:
        return Tr::later("%1 is a pack, and would be lost. Choose another name.");
    case FileKind::Replay:
    case FileKind::RankedRun:
        return Tr::later("%1 is a replay, and would be lost. Choose another name.");
    case FileKind::TiledMap:
        return Tr::later("%1 is a Tiled map, and would be lost. Choose another name.");
    case FileKind::Other:
        break;
    }
    return std::nullopt;
}

} // namespace

OutputFile::OutputFile(QString path, FileKind kind, const QStringList& sources) : m_path(std::move(path)) {
    const QString name = QDir::toNativeSeparators(m_path);
    for (const QString& source : sources)
        if (isSameFile(source, m_path))
            throw FileError(Tr::tr("%1 is one of the files being read. Choose another name.").arg(name));
    const FileKind held = kindOfFile(m_path);
    if (const auto refusal = refusalFor(held); refusal && held != kind)
        throw FileError(refusal->text().arg(name));
}

void OutputFile::write(const QByteArray& bytes) const {
    writeBytes(m_path, bytes);
}

} // namespace kekkai
