#include "asset_files.h"

#include "disk.h"

namespace kekkai {

namespace {

/// Of all the files of a level or a pack.
constexpr std::int64_t mostBytes = 4 * limits::fileBytes;

QString cleaned(const QString& path) {
    return QDir::cleanPath(QString(path).replace(u'\\', u'/'));
}

/// A stranger's level may give any name to what it holds. It gets a plain one, with the suffix of its kind.
QString safePath(const QDir& folder, const QString& path, const Asset& asset) {
    QString safe = cleaned(path);
    QFileInfo parent(QFileInfo(folder.filePath(safe)).path());
    while (!parent.exists() && !parent.isSymLink() && !parent.isRoot())
        parent.setFile(parent.path());
    const bool inside =
        parent.isDir() && (isSameFile(parent.filePath(), folder.path()) || pathInFolder(folder, parent.filePath()));
    if (leadsOutOf(folder, path) || !inside || safe.contains(u"/.") || safe.startsWith(u'.'))
        safe = QFileInfo(safe).fileName();
    while (safe.startsWith(u'.') || safe.startsWith(u':'))
        safe.remove(0, 1);
    if (QFileInfo(safe).completeBaseName().isEmpty())
        safe.prepend(u"file");
    return asset.suffixes().contains(QFileInfo(safe).suffix(), Qt::CaseInsensitive)
               ? safe
               : safe + u'.' + asset.suffixes().front();
}

class PixelBudget {
public:
    /// Gives the fault, if it does not fit. One that is used twice counts once.
    std::optional<QString> spendOn(const Asset& asset) {
        if (m_counted.contains(&asset))
            return std::nullopt;
        if (m_pixels + asset.pixels() > limits::picturePixels)
            return Tr::tr("The level's pictures together have more pixels than the limit of %L1.")
                .arg(limits::picturePixels);
        m_pixels += asset.pixels();
        m_counted << &asset;
        return std::nullopt;
    }

private:
    std::int64_t m_pixels = 0;
    QSet<const Asset*> m_counted;
};

} // namespace

std::optional<QString> pathInFolder(const QDir& folder, const QString& file) {
    const QString real = QFileInfo(file).canonicalFilePath();
    const QString root = folder.canonicalPath();
    if (real.isEmpty() || root.isEmpty())
        return std::nullopt;
    const QString prefix = root.endsWith(u'/') ? root : root + u'/';
    return real.startsWith(prefix) ? std::optional(real.mid(prefix.size())) : std::nullopt;
}

QString fileInFolder(const QDir& folder, const QString& path) {
    return folder.filePath(cleaned(path));
}

bool leadsOutOf(const QDir& folder, const QString& path) {
    const QString relative = cleaned(path);
    if (relative == u".." || relative.startsWith(u"../") || relative.startsWith(u':') || QDir::isAbsolutePath(relative))
        return true;
    const QString file = folder.filePath(relative);
    return QFileInfo::exists(file) && !pathInFolder(folder, file);
}

AssetPtr readAsset(const QString& file) {
    if (QFileInfo(file).size() > limits::assetBytes)
        return Asset::failed(Tr::tr("The file is larger than the limit of %1 MB.").arg(limits::assetBytes >> 20));
    try {
        // What is neither a picture nor a sound must not leave the machine with a level that names it.
        const AssetPtr asset = Asset::of(readBytes(file));
        return asset->kind == Asset::Kind::Unknown ? Asset::failed(asset->fault) : asset;
    } catch (const FileError& error) {
        return Asset::failed(error.message());
    }
}

AssetFile AssetReader::read(const QDir& folder, const QString& path) {
    if (leadsOutOf(folder, path))
        return {Asset::failed(Tr::tr("It is outside the level's folder."))};
    const QFileInfo file(fileInFolder(folder, path));
    AssetPtr& asset = m_read[file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()];
    if (!asset) {
        asset =
            m_bytes > mostBytes
                ? Asset::failed(Tr::tr("The files together are larger than the limit of %1 MB.").arg(mostBytes >> 20))
                : readAsset(file.filePath());
        m_bytes += asset->bytes.size();
    }
    return {asset, file.absoluteFilePath()};
}

void AssetReader::attachTo(Level& level, const QDir& folder) {
    for (const FileUse& use : fileUsesOf(level))
        if (!level.files.contains(use.path))
            level.files.insert(use.path, read(folder, use.path));
    if (!level.header.tiled.path.isEmpty())
        level.mapOrigin = QDir::cleanPath(QFileInfo(fileInFolder(folder, level.header.tiled.path)).absoluteFilePath());
    holdToPixelLimit(level);
}

void holdToPixelLimit(Level& level) {
    PixelBudget budget;
    const Assets used = usedFiles(level);
    for (auto file = used.begin(); file != used.end(); ++file)
        if (const auto fault = budget.spendOn(*file->asset))
            level.files[file.key()].asset = file->asset->refused(*fault);
}

std::optional<QString> faultInAdding(const Level& level, const Asset& asset) {
    PixelBudget budget;
    for (const AssetFile& file : usedFiles(level))
        budget.spendOn(*file.asset);
    return budget.spendOn(asset);
}

bool isInFolder(const QDir& folder, const QString& path, const AssetFile& file) {
    return !file.origin.isEmpty() && !leadsOutOf(folder, path) && QFileInfo::exists(file.origin) &&
           isSameFile(file.origin, fileInFolder(folder, path));
}

QString placeInFolder(const QDir& folder, const QString& path, const Asset& asset) {
    const QString safe = safePath(folder, path, asset);
    for (int number = 1;; ++number) {
        QString name = numberedPath(safe, number);
        const QFileInfo file(folder.filePath(name));
        if (!file.exists() && !file.isSymLink()) {
            folder.mkpath(QFileInfo(name).path());
            writeBytes(file.filePath(), asset.bytes);
        } else if (leadsOutOf(folder, name) || !file.isFile() || !file.isReadable() ||
                   file.size() != asset.bytes.size() || readBytes(file.filePath()) != asset.bytes) {
            continue;
        }
        return name == cleaned(path) ? path : name;
    }
}

FileNames placeFilesOf(Level& level, const QDir& folder) {
    if (!level.mapOrigin.isEmpty() && !level.header.tiled.path.isEmpty())
        level.header.tiled.path = folder.relativeFilePath(level.mapOrigin);
    FileNames names;
    const Assets used = usedFiles(level);
    for (auto file = used.begin(); file != used.end(); ++file) {
        if (!file->asset->hasContent() || isInFolder(folder, file.key(), *file))
            continue;
        // Its new path must not be one that the level, or its history, gives to another.
        QString name;
        for (int number = 1; name.isEmpty() || (name != file.key() && level.files.contains(name) &&
                                                level.files[name].asset->bytes != file->asset->bytes);
             ++number)
            name = placeInFolder(folder, numberedPath(file.key(), number), *file->asset);
        level.files.insert(name, {file->asset, QFileInfo(fileInFolder(folder, name)).absoluteFilePath()});
        if (name != file.key())
            names.insert(file.key(), name);
    }
    return names;
}

Assets readEmbedded(Json object) {
    Assets files;
    for (const Json member : object.object()) {
        if (member.kind() != Json::Kind::String)
            member.refuse(Tr::tr("a file's content, in Base64"));
        const std::string_view text = member.rawText();
        files.insert(textOf(member.key()),
                     {Asset::of(QByteArray::fromBase64(QByteArray::fromRawData(text.data(), std::ssize(text))))});
    }
    return files;
}

void writeEmbedded(JsonWriter& out, const Assets& files) {
    if (std::ranges::none_of(files, [](const AssetFile& file) { return file.asset->hasContent(); }))
        return;
    out.key("files").beginObject(JsonWriter::Layout::Lines);
    for (auto file = files.begin(); file != files.end(); ++file)
        if (file->asset->hasContent())
            out.key(file.key()).raw('"' + file->asset->bytes.toBase64() + '"');
    out.end();
}

} // namespace kekkai
