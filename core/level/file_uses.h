#pragma once

#include "level.h"

#include <QHash>

namespace kekkai {

// Which pictures and sounds a level names.

struct FileUse {
    QString path;
    Medium medium = Medium::Picture;
    std::vector<int> places; ///< Of the actors that name it. None for the level's music.
};
/// Each path once, in the order of its first use. With `builtIn`, the names of patterns and tunes too.
std::vector<FileUse> fileUsesOf(const Header& header, std::span<const Actor> actors, bool builtIn = false);
inline std::vector<FileUse> fileUsesOf(const Level& level) {
    return fileUsesOf(level.header, level.actors);
}
/// Those of its files that it names.
Assets usedFiles(const Level& level);

using FileNames = QHash<QString, QString>;
void renameFiles(Actor& actor, const FileNames& names);
void renameFiles(Level& level, const FileNames& names);

/// "map.png" for 1, and then "map-2.png" and so on.
QString numberedPath(const QString& path, int number);
/// Adds a file under its own path, or where that has another, under a numbered one. Gives the path.
QString adopt(Assets& into, const QString& path, const AssetFile& file);
/// Does so for all that `level` names, and renames them in it.
void adoptFilesOf(Level& level, Assets& into);

} // namespace kekkai
