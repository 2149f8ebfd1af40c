#pragma once

#include "file_link.h"
#include "level.h"

#include <QDir>

namespace kekkai {

/// The pack that is open in the editor. Each change to it is saved at once.
struct PackFile {
    Pack pack;
    FileLink file;

    QDir folder() const { return QFileInfo(file.path).dir(); }
    /// Empty for a level that the pack's own file holds.
    QString pathOf(int index) const;
    /// Saves `changed` and takes it on. Throws a FileError, with nothing changed, if that fails or would overwrite
    /// another program's change.
    void replace(Pack changed);
};

} // namespace kekkai
