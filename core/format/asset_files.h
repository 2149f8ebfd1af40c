#pragma once

#include "file_uses.h"
#include "json.h"
#include "json_writer.h"

#include <QDir>

namespace kekkai {

// A level's pictures and sounds: in its folder, or inside its own file.

/// The path of a file from `folder`, if it is inside that folder once links are followed.
std::optional<QString> pathInFolder(const QDir& folder, const QString& file);
/// Where a path that a level or a pack gives leads, with either kind of slash.
QString fileInFolder(const QDir& folder, const QString& path);
/// Whether it leads out by its spelling, or by a link.
bool leadsOutOf(const QDir& folder, const QString& path);

/// Any file that the designer has chosen. What cannot be read is unusable, and says why.
AssetPtr readAsset(const QString& file);

/// Reads the files that levels name, each once, and none from outside a level's folder.
class AssetReader {
public:
    /// Those that it holds already are left as they are.
    void attachTo(Level& level, const QDir& folder);
    AssetFile read(const QDir& folder, const QString& path);
    QStringList sources() const { return m_read.keys(); }

private:
    QHash<QString, AssetPtr> m_read;
    std::int64_t m_bytes = 0;
};

/// Whether that is where it was read from or written to, and it is there still.
bool isInFolder(const QDir& folder, const QString& path, const AssetFile& file);
/// Copies a file into a folder, under its path if it can, and never over a different one. Gives the path that it has.
QString placeInFolder(const QDir& folder, const QString& path, const Asset& asset);
/// Does so for each one that the level names, and notes where they now are. Gives the paths that had to change.
/// The path to its Tiled map is made to lead from there too.
FileNames placeFilesOf(Level& level, const QDir& folder);

/// The member "files", in which a level or a pack can hold them itself.
Assets readEmbedded(Json object);
void writeEmbedded(JsonWriter& out, const Assets& files);
/// Makes any pictures past the limit for one level unusable.
void holdToPixelLimit(Level& level);
/// Why it has no room for one more, if so.
std::optional<QString> faultInAdding(const Level& level, const Asset& asset);

} // namespace kekkai
