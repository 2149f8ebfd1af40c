#include "files.h"

#include "asset_files.h"
#include "decoding.h"
#include "output_file.h"
#include "pack_json.h"
#include "pictures.h"
#include "svg.h"
#include "tiled/tiled_export.h"
#include "tiled/tiled_level.h"
#include "tiled/tmj.h"
#include "tiled/tmx.h"
#include "web/web_page.h"

namespace kekkai {

namespace {

class AnyReader : public LevelReader {
public:
    using LevelReader::LevelReader;

    bool takes(Parents parents, Json element, std::int64_t index) override {
        return parents.size() < 4 || !parents[1].hasKey("layers") ? LevelReader::takes(parents, element, index)
                                                                  : ofMap.takes(parents, element, index);
    }

    TmjWatcher ofMap;
};
/// Gives the files that it read.
QStringList attachFiles(Level& level, const QDir& folder) {
    AssetReader reader;
    reader.attachTo(level, folder);
    sizePictures(level);
    return reader.sources();
}

Loaded<Opened> imported(TiledMap map, const QString& file, const ImportChoices& choices) {
    const auto shared = std::make_shared<const TiledMap>(std::move(map));
    Loaded<MapImport> loaded = importMap(*shared, file, choices);
    return {{std::move(loaded.content.level), shared, std::move(loaded.content.rows), loaded.content.guessedStart},
            loaded.warnings,
            loaded.sources};
}

void sizePicturesOf(Pack& pack) {
    for (Pack::Entry& entry : pack.levels) {
        if (!entry.level || entry.level->files.empty())
            continue;
        Level level = *entry.level;
        sizePictures(level);
        entry.level = std::make_shared<const Level>(std::move(level));
    }
}

QStringList unusableFilesOf(const Level& level) {
    QStringList warnings;
    const Assets used = usedFiles(level);
    for (auto file = used.begin(); file != used.end(); ++file)
        if (!file->asset->isUsable())
            warnings << Tr::tr("\"%1\" cannot be used. %2").arg(excerpt(file.key()), file->asset->fault);
    return warnings;
}

/// Its pictures and sounds go beside it first.
void writeWithFiles(const OutputFile& output, const Level& level, const QDir& folder,
                    QByteArray (*bytesOf)(const Level&)) {
    if (level.files.empty() && level.mapOrigin.isEmpty())
        return output.write(bytesOf(level));
    Level placed = level;
    renameFiles(placed, placeFilesOf(placed, folder));
    output.write(bytesOf(placed));
}

} // namespace

Loaded<Opened> parseAny(const QByteArray& bytes, const QDir& folder, const QString& name,
                        const ImportChoices& choices) {
    if (looksLikeXml(bytes))
        return imported(parseTmx(bytes, folder), folder.filePath(name), choices);
    AnyReader reader(bytes);
    const JsonTape tape = parseJson(bytes, &reader);
    const Json document = Json(tape).object();
    const FileKind kind = kindOf(document);
    if (kind == FileKind::TiledMap)
        return imported(tmjFrom(document, reader.ofMap, folder), folder.filePath(name), choices);
    Loaded<Opened> loaded;
    if (kind == FileKind::Pack) {
        Loaded<Pack> pack = packFrom(document, reader, folder);
        sizePicturesOf(pack.content);
        loaded = {{std::move(pack.content)}, pack.warnings, pack.sources};
    } else {
        loaded.sources = attachFiles(loaded.content.content.emplace<Level>(reader.levelFrom(document)), folder);
    }
    loaded.warnings += reader.warnings();
    return loaded;
}

Loaded<Opened> loadAny(const QString& path, const ImportChoices& choices) {
    return loadWith(path, [&](const QByteArray& bytes) {
        return parseAny(bytes, QFileInfo(path).dir(), QFileInfo(path).fileName(), choices);
    });
}

Loaded<Opened> loadMap(const QString& path, const ImportChoices& choices) {
    Loaded<Opened> loaded = loadAny(path, choices);
    if (!loaded.content.map || isFromKekkai(*loaded.content.map))
        throw FileError(QDir::toNativeSeparators(path) + QStringLiteral(": ") +
                        Tr::tr("This is no Tiled map, or is one that Kekkai exported."));
    return loaded;
}

Loaded<Level> loadLevel(const QString& path) {
    Loaded<Opened> loaded = loadAny(path);
    Level* level = std::get_if<Level>(&loaded.content.content);
    if (!level)
        throw FileError(QDir::toNativeSeparators(path) + QStringLiteral(": ") +
                        Tr::tr("This is a pack, but one level is needed here."));
    return {std::move(*level), loaded.warnings, loaded.sources};
}

Loaded<Pack> loadPack(const QString& path) {
    return asPack(loadAny(path), path);
}

Loaded<Pack> asPack(Loaded<Opened> loaded, const QString& path) {
    if (Level* level = std::get_if<Level>(&loaded.content.content))
        return {Pack::of(std::move(*level)), loaded.warnings, loaded.sources};
    auto& pack = std::get<Pack>(loaded.content.content);
    within([&] { return QDir::toNativeSeparators(path); }, [&] { refuseUnlessPlayable(pack); });
    return {std::move(pack), loaded.warnings, loaded.sources};
}

void refuseUnlessPlayable(const Pack& pack) {
    if (pack.levels.empty())
        throw FileError(Tr::tr("The pack has no levels."));
    for (int number = 1; const Pack::Entry& entry : pack.levels)
        if (const QString place = Tr::tr("level %1").arg(number++); !entry.level)
            throw FileError(place + QStringLiteral(": ") + entry.fault);
}

PackExport::PackExport(const Pack& pack, const QString& path, const QStringList& sources)
    : m_output(path, isWebPageName(path) ? FileKind::Other : FileKind::Pack, sources) {
    if (!pack.levels.empty() || isWebPageName(path))
        refuseUnlessPlayable(pack);
    m_bytes = isWebPageName(path) ? webPageBytes(pack, QFileInfo(path).completeBaseName()) : wholePackBytes(pack);
    within([&] { return QDir::toNativeSeparators(path); },
           [&] {
               if (isWebPageName(path))
                   return;
               if (QFileInfo(path).suffix().toLower() != u"json")
                   throw FileError(Tr::tr("A pack can only be written as .json or .html."));
               // Levels that are each within the limits may be past them together.
               parseAny(m_bytes, {});
           });
    m_warnings = unusableFilesOf(pack.cover()) + (pack.hero ? unusableFilesOf(*pack.hero) : QStringList());
    for (const Pack::Entry& entry : pack.levels)
        m_warnings += unusableFilesOf(*entry.level);
    m_warnings.removeDuplicates();
}

QStringList PackExport::write() const {
    m_output.write(m_bytes);
    return m_warnings;
}

void exportLevel(const Level& level, const QString& path, const QStringList& sources) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QDir folder = QFileInfo(path).dir();
    if (suffix == u"json")
        writeWithFiles({path, FileKind::Level, sources}, level, folder,
                       [](const Level& placed) { return levelBytes(placed); });
    else if (suffix == u"tmj")
        writeWithFiles({path, FileKind::TiledMap, sources}, level, folder,
                       [](const Level& placed) { return tmjBytes(tiledMapOf(placed)); });
    else if (suffix == u"tmx")
        writeWithFiles({path, FileKind::TiledMap, sources}, level, folder,
                       [](const Level& placed) { return tmxBytes(tiledMapOf(placed)); });
    else if (suffix == u"svg")
        OutputFile(path, FileKind::Other, sources).write(svgBytes(level));
    else if (suffix == u"png")
        OutputFile(path, FileKind::Other, sources).write(pngBytes(level));
    else
        throw FileError(QDir::toNativeSeparators(path) + QStringLiteral(": ") +
                        Tr::tr("The name must end in .json, .tmj, .tmx, .svg, .png or .html."));
}

} // namespace kekkai
