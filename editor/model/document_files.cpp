#include "asset_files.h"
#include "decoding.h"
#include "disk.h"
#include "level_document.h"
#include "level_json.h"
#include "tiled/reimport.h"

namespace kekkai {

// A level document's dealings with the pictures and sounds in its folder.

std::optional<QDir> LevelDocument::folder() const {
    const QString& path = file.isSet() ? file.path : suggestedPath;
    return path.isEmpty() ? std::nullopt : std::optional(QFileInfo(path).dir());
}

FileRef LevelDocument::adoptFile(const QString& name, const AssetPtr& asset) {
    const QString path = file.isSet() ? placeInFolder(*folder(), name, *asset) : name;
    // One that was missing has now come.
    if (m_level.files.contains(path) && !m_level.files[path].asset->hasContent())
        m_level.files.remove(path);
    return {adopt(m_level.files, path,
                  {asset, file.isSet() ? QFileInfo(fileInFolder(*folder(), path)).absoluteFilePath() : QString()})};
}

void LevelDocument::adoptFilesOf(Level& other) {
    // Where its own folder has the file, that is the one to follow.
    for (const QString& path : file.isSet() ? usedFiles(other).keys() : QStringList()) {
        AssetFile& brought = other.files[path];
        if (m_level.files.contains(path))
            continue;
        if (const AssetFile there = AssetReader().read(*folder(), path);
            there.origin == brought.origin || there.asset->bytes == brought.asset->bytes)
            brought = there.asset->hasContent() ? there : brought;
    }
    kekkai::adoptFilesOf(other, m_level.files);
}

void LevelDocument::writeWithFiles(const QDir& folder, const std::function<void(const QByteArray&)>& write) {
    abandon();
    if (m_level.files.empty() && m_level.mapOrigin.isEmpty())
        return write(bytes());
    Level renamed = m_level;
    const FileNames names = placeFilesOf(renamed, folder);
    renameFiles(renamed, names);
    write(levelBytes(renamed));
    m_level.files = renamed.files;
    if (names.empty() && renamed.header == m_level.header)
        return;
    Change change;
    if (renamed.header != m_level.header)
        change.header = renamed.header;
    for (int place = 0; place < std::ssize(renamed.actors); ++place)
        if (renamed.actors[place] != m_level.actors[place])
            change.replace(place, renamed.actors[place]);
    push(Tr::later("Rename Files"), std::move(change), nullptr, Merge::Never);
}

void LevelDocument::reimport(Level fresh, bool isWhole) {
    abandon();
    m_level.files.removeIf(
        [&](Assets::iterator held) { return !held->asset->hasContent() && fresh.files.contains(held.key()); });
    adoptFilesOf(fresh);
    const QString origin = fresh.mapOrigin;
    if (folder())
        fresh.header.tiled.path = folder()->relativeFilePath(origin);
    Change change = reimporting(m_level, std::move(fresh), isWhole, [this] { return newId(); });
    const bool same = change.isEmpty();
    if (!same && !commit(Tr::later("Reimport"), std::move(change), Selection()))
        return;
    m_level.mapOrigin = origin;
    Q_EMIT changed();
    Q_EMIT remarked(same ? Tr::tr("The map has not changed.")
                         : Tr::tr("The level now follows the map. What you added here is kept."));
}

void LevelDocument::rereadFile(const QString& origin) {
    bool any = false;
    for (const QString& path : m_level.files.keys()) {
        // One that is only in the history may be from a folder that the level has since left.
        if (AssetFile& held = m_level.files[path];
            held.origin == origin && folder() && isSameFile(origin, fileInFolder(*folder(), path))) {
            held = AssetReader().read(*folder(), path);
            any = true;
        }
    }
    if (!any)
        return;
    holdToPixelLimit(m_level);
    Q_EMIT changed();
}

void LevelDocument::findMissingFiles() {
    const auto usable = [&] {
        return std::ranges::count_if(m_level.files, [](const AssetFile& held) { return held.asset->isUsable(); });
    };
    const auto before = usable();
    m_level.files.removeIf([](Assets::iterator held) { return !held->asset->hasContent(); });
    if (folder())
        AssetReader().attachTo(m_level, *folder());
    if (usable() != before)
        Q_EMIT changed();
}

std::function<void()> LevelDocument::prepareReload(const QByteArray& bytes) {
    Level read = parseLevel(bytes).content;
    AssetReader().attachTo(read, QFileInfo(file.path).dir());
    sizePictures(read);
    return [this, level = std::move(read)]() mutable { reload(std::move(level)); };
}

} // namespace kekkai
