#include "pack_json.h"

#include "disk.h"

namespace kekkai {

namespace {

bool leadsOut(const QString& cleanPath) {
    return cleanPath == u".." || cleanPath.startsWith(u"../") || QDir::isAbsolutePath(cleanPath);
}

/// Reads each file once, however often it is named, and holds all of them together to the limits of one level.
class LevelFiles {
public:
    LevelFiles(const QDir& folder, Loaded<Pack>& loaded, std::int64_t actorsInside)
        : m_folder(folder), m_loaded(loaded), m_actors(actorsInside) {}

    Pack::Entry entryFor(const QString& path) {
        Pack::Entry entry{path, {}};
        try {
            refuseIf(faultInTotals(m_actors, 0));
            auto level = load(path);
            refuseIf(faultInTotals(m_actors, 0));
            entry.level = std::move(level);
        } catch (const FileError& error) {
            entry.fault = error.message();
        }
        return entry;
    }

private:
    std::shared_ptr<const Level> load(const QString& path) {
        const QString relative = QDir::cleanPath(QString(path).replace(u'\\', u'/'));
        const QString file = fileInPack(m_folder, path);
        if (leadsOut(relative) || relative.startsWith(u':') || (QFileInfo::exists(file) && !pathInPack(m_folder, file)))
            throw FileError(outsidePackMessage(excerpt(path)));
        m_loaded.sources << file;
        auto& level = m_levels[QFileInfo(file).canonicalFilePath()];
        if (level)
            return level;
        Loaded<Level> loaded = loadWith(file, parseLevel);
        m_loaded.warnings += loaded.warnings;
        m_actors += std::ssize(loaded.content.actors);
        return level = std::make_shared<const Level>(std::move(loaded.content));
    }

    const QDir& m_folder;
    Loaded<Pack>& m_loaded;
    QHash<QString, std::shared_ptr<const Level>> m_levels;
    std::int64_t m_actors;
};

void readShelf(Json shelf, Loaded<Pack>& loaded) {
    auto& items = loaded.content.shelf;
    for (const Json item : shelf.array()) {
        Loaded<Level> level =
            within([&] { return Tr::tr("\"%1\", item %2").arg(textOf(shelf.key())).arg(items.size() + 1); },
                   [&] { return parseLevel(item.object().written()); });
        loaded.warnings += level.warnings;
        items.push_back(std::make_shared<const Level>(std::move(level.content)));
    }
}

} // namespace

QString outsidePackMessage(const QString& file) {
    return Tr::tr("\"%1\" is outside the pack's folder. A pack can only use levels inside it.").arg(file);
}

std::optional<QString> pathInPack(const QDir& folder, const QString& file) {
    const QString real = QFileInfo(file).canonicalFilePath();
    const QString root = folder.canonicalPath();
    if (real.isEmpty() || root.isEmpty())
        return std::nullopt;
    const QString prefix = root.endsWith(u'/') ? root : root + u'/';
    return real.startsWith(prefix) ? std::optional(real.mid(prefix.size())) : std::nullopt;
}

QString fileInPack(const QDir& folder, const QString& path) {
    return folder.filePath(QDir::cleanPath(QString(path).replace(u'\\', u'/')));
}

Loaded<Pack> packFrom(Json document, LevelReader& reader, const QDir& folder) {
    const int version = packFormat.check(document);
    Loaded<Pack> loaded;
    Pack& pack = loaded.content;
    refuseRepeats(document, {"format", "version", "levels", "shelf"});
    readFields(document, packFields(), Section::Top, pack, reader.unknown(), [&](Json member) {
        if (member.hasKey("shelf") && version > 1)
            readShelf(member, loaded);
        else if (!member.hasKey("format") && !member.hasKey("version") && !member.hasKey("levels"))
            reader.unknown().keep(member, pack.unknown);
    });
    LevelFiles files(folder, loaded, reader.actorCount());
    for (const Json entry : document.need("levels").array()) {
        const auto index = std::ssize(pack.levels);
        pack.levels.push_back(within([&] { return Tr::tr("level %1").arg(index + 1); },
                                     [&]() -> Pack::Entry {
                                         if (entry.isObject())
                                             return {{}, std::make_shared<const Level>(reader.levelFrom(entry, index))};
                                         if (entry.string().isEmpty())
                                             entry.refuse(Tr::tr("a level, or the name of its file"));
                                         return files.entryFor(entry.string());
                                     }));
    }
    packFormat.migrate(pack, version);
    return loaded;
}

Loaded<Pack> parsePack(const QByteArray& bytes, const QDir& folder) {
    LevelReader reader(bytes);
    const JsonTape tape = parseJson(bytes, &reader);
    Loaded<Pack> loaded = packFrom(Json(tape).object(), reader, folder);
    loaded.warnings += reader.warnings();
    return loaded;
}

QByteArray packBytes(const Pack& pack, PackLevels how) {
    JsonWriter out;
    out.beginObject(JsonWriter::Layout::Lines);
    packFormat.writeHead(out);
    for (const FieldOf<Pack>& field : packFields())
        writeField(out, field, pack);
    out.members(pack.unknown);
    out.key("levels").beginArray(JsonWriter::Layout::Lines);
    for (const Pack::Entry& entry : pack.levels) {
        if (how == PackLevels::ByPath && !entry.path.isEmpty())
            out.string(entry.path);
        else
            writeLevel(out, *entry.level);
    }
    out.end();
    if (!pack.shelf.empty()) {
        out.key("shelf").beginArray(JsonWriter::Layout::Lines);
        for (const auto& item : pack.shelf)
            writeLevel(out, *item);
        out.end();
    }
    out.end();
    return out.takeFile();
}

} // namespace kekkai
