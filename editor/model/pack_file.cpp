#include "pack_file.h"

#include "output_file.h"
#include "pack_json.h"

namespace kekkai {

QString PackFile::pathOf(int index) const {
    const QString& path = pack.levels[index].path;
    return path.isEmpty() ? path : fileInPack(folder(), path);
}

void PackFile::replace(Pack changed) {
    if (!file.stamp.isEmpty() && file.changedOnDisk())
        throw FileError(
            Tr::tr("%1 was changed by another program. Open it again first.").arg(QDir::toNativeSeparators(file.path)));
    const QByteArray bytes = packBytes(changed, PackLevels::ByPath);
    OutputFile(file.path, FileKind::Pack, {}).write(bytes);
    file = FileLink::to(file.path, bytes);
    pack = std::move(changed);
}

} // namespace kekkai
