#include "pack_json.h"

#include "actor_json.h"
#include "disk.h"
#include "pack_exits.h"

namespace kekkai {

namespace {

/// Reads each file once, however often it is named, and holds all of them together to the limits of one level.
class LevelFiles {
public:
    LevelFiles(const QDir& folder, Loaded<Pack>& loaded, AssetReader& assets, std::int64_t actorsInside)
        : m_folder(folder), m_loaded(loaded), m_assets(assets), m_actors(actorsInside) {}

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
        const QString file = fileInFolder(m_folder, path);
        if (leadsOutOf(m_folder, path))
            throw FileError(outsidePackMessage(excerpt(path)));
        m_loaded.sources << file;
        auto& level = m_levels[QFileInfo(file).canonicalFilePath()];
        if (level)
            return level;
        Loaded<Level> loaded = loadWith(file, parseLevel);
        m_assets.attachTo(loaded.content, QFileInfo(file).dir());
        m_loaded.warnings += loaded.warnings;
        m_actors += std::ssize(loaded.content.actors);
        return level = std::make_shared<const Level>(std::move(loaded.content));
    }

    const QDir& m_folder;
    Loaded<Pack>& m_loaded;
    AssetReader& m_assets;
    QHash<QString, std::shared_ptr<const Level>> m_levels;
    std::int64_t m_actors;
};

/// Makes a level that the pack's own file holds ready to share, with its files.
using Finish = std::function<std::shared_ptr<const Level>(Level)>;

Level readHero(Json hero, UnknownKeys& unknown) {
    return within([&] { return u'"' + textOf(hero.key()) + u'"'; },
                  [&] {
                      unknown.version = levelFormat.version();
                      Level level{{}, {readActor(hero, unknown).actor}};
                      if (!std::holds_alternative<PlayerActor>(level.actors[0].data))
                          hero.need("type").refuse(QStringLiteral("\"player\""));
                      level.actors[0].id = 1;
                      return level;
                  });
}

/// `object` has its own members, and perhaps "file".
Pack::Placing placingFrom(Json object, UnknownKeys& unknown) {
    Pack::Placing placing;
    refuseRepeats(object, {"file", "exits"});
    readFields(object, placingFields(), Section::Top, placing, unknown, [&](Json member) {
        if (!member.hasKey("file") && !member.hasKey("exits"))
            unknown.keep(member, placing.unknown);
    });
    if (const auto exits = object.find("exits"))
        for (const Json exit : exits->object()) {
            bool isId = false;
            const ActorId goal = textOf(exit.key()).toLongLong(&isId);
            if (!isId || exit.kind() != Json::Kind::String)
                exits->refuse(Tr::tr("goals' ids with where each leads, such as {\"12\": \"cave\"}"));
            placing.exits.insert(goal, exit.string());
        }
    return placing;
}

void writePlacing(JsonWriter& out, const Pack::Placing& placing, const QString& path) {
    out.beginObject();
    if (!path.isEmpty())
        out.key("file").string(path);
    for (const auto& field : placingFields())
        writeField(out, field, placing);
    if (!placing.exits.empty()) {
        out.key("exits").beginObject();
        for (auto exit = placing.exits.begin(); exit != placing.exits.end(); ++exit)
            out.key(QString::number(exit.key())).string(*exit);
        out.end();
    }
    out.members(placing.unknown);
    out.end();
}

void readEndings(Json list, Pack& pack, UnknownKeys& unknown) {
    for (const Json object : list.array())
        within([&] { return Tr::tr("\"%1\", item %2").arg(textOf(list.key())).arg(pack.endings.size()); },
               [&] {
                   Pack::Ending& ending = pack.endings.emplace_back();
                   readFields(object.object(), endingFields(), Section::Top, ending, unknown,
                              [&](Json member) { unknown.keep(member, ending.unknown); });
               });
}

void writeEndings(JsonWriter& out, const Pack& pack) {
    out.key("endings").beginArray(JsonWriter::Layout::Lines);
    for (const Pack::Ending& ending : pack.endings) {
        out.beginObject();
        for (const auto& field : endingFields())
            writeField(out, field, ending);
        out.members(ending.unknown);
        out.end();
    }
    out.end();
}

/// `inside` is its level, if the pack's own file is to hold that.
void writeEntry(JsonWriter& out, const Pack::Entry& entry, const std::optional<Level>& inside) {
    const bool isPlain = entry.placing == Pack::Placing();
    if (!inside)
        return isPlain ? out.string(entry.path) : writePlacing(out, entry.placing, entry.path);
    const JsonMember placing{QStringLiteral("inPack"),
                             jsonText([&](JsonWriter& own) { writePlacing(own, entry.placing, {}); })};
    writeLevel(out, *inside, {}, isPlain ? JsonMembers() : JsonMembers{placing});
}

/// Writes the pack with those of its levels for which `isInside` holds, and the files of theirs for which `holds` does.
QByteArray bytesOf(const Pack& pack, const std::function<bool(const Pack::Entry&)>& isInside,
                   const std::function<bool(const QString&, const AssetFile&)>& holds) {
    const Level cover = pack.cover();
    std::vector<const Level*> inside{&cover, pack.hero.get()};
    for (const auto& item : pack.shelf)
        inside.push_back(item.get());
    for (const Pack::Entry& entry : pack.levels)
        inside.push_back(isInside(entry) ? entry.level.get() : nullptr);
    std::erase(inside, nullptr);
    // They share one list of files, in which those that stay outside keep their paths.
    Assets files;
    for (const Level* level : inside) {
        const Assets used = usedFiles(*level);
        for (auto file = used.begin(); file != used.end(); ++file)
            if (!file->asset->hasContent() || !holds(file.key(), *file))
                files.insert(file.key(), *file);
    }
    const QStringList outside = files.keys();
    const auto adopted = [&](Level level) {
        adoptFilesOf(level, files);
        // The way to a map on the designer's machine is no business of a player's.
        level.header.tiled = {};
        return level;
    };

    JsonWriter out;
    out.beginObject(JsonWriter::Layout::Lines);
    packFormat.writeHead(out);
    Pack covered = pack;
    covered.setCover(adopted(cover));
    for (const FieldOf<Pack>& field : packFields())
        writeField(out, field, covered);
    if (!pack.endings.empty())
        writeEndings(out, pack);
    if (pack.hero)
        writeActor(out.key("hero"), adopted(*pack.hero).actors.front(), {});
    out.members(pack.unknown);
    out.key("levels").beginArray(JsonWriter::Layout::Lines);
    for (const Pack::Entry& entry : pack.levels)
        writeEntry(out, entry, isInside(entry) ? std::optional(adopted(*entry.level)) : std::nullopt);
    out.end();
    if (!pack.shelf.empty()) {
        out.key("shelf").beginArray(JsonWriter::Layout::Lines);
        for (const auto& item : pack.shelf)
            writeLevel(out, adopted(*item));
        out.end();
    }
    for (const QString& path : outside)
        files.remove(path);
    writeEmbedded(out, files);
    out.end();
    return out.takeFile();
}

void readShelf(Json shelf, Loaded<Pack>& loaded, const Finish& finish) {
    auto& items = loaded.content.shelf;
    for (const Json item : shelf.array()) {
        Loaded<Level> level =
            within([&] { return Tr::tr("\"%1\", item %2").arg(textOf(shelf.key())).arg(items.size() + 1); },
                   [&] { return parseLevel(item.object().written()); });
        loaded.warnings += level.warnings;
        items.push_back(finish(std::move(level.content)));
    }
}

} // namespace

QString outsidePackMessage(const QString& file) {
    return Tr::tr("\"%1\" is outside the pack's folder. A pack can only use levels inside it.").arg(file);
}

Loaded<Pack> packFrom(Json document, LevelReader& reader, const QDir& folder) {
    const int version = packFormat.check(document);
    Loaded<Pack> loaded;
    Pack& pack = loaded.content;
    refuseRepeats(document, {"format", "version", "levels", "shelf", "hero", "files", "endings"});
    const auto held = version > 1 ? document.find("files") : std::nullopt;
    const Assets embedded = held ? readEmbedded(*held) : Assets();
    AssetReader assets;
    const Finish finish = [&](Level level) {
        for (const FileUse& use : fileUsesOf(level))
            if (embedded.contains(use.path) && !level.files.contains(use.path))
                level.files.insert(use.path, embedded[use.path]);
        assets.attachTo(level, folder);
        return std::make_shared<const Level>(std::move(level));
    };
    reader.unknown().version = version;
    readFields(document, packFields(), Section::Top, pack, reader.unknown(), [&](Json member) {
        if (member.hasKey("endings") && version > 1)
            readEndings(member, pack, reader.unknown());
        else if (member.hasKey("shelf") && version > 1)
            readShelf(member, loaded, finish);
        else if (member.hasKey("hero") && version > 1)
            pack.hero = finish(readHero(member, reader.unknown()));
        else if (member != held && !member.hasKey("format") && !member.hasKey("version") && !member.hasKey("levels"))
            reader.unknown().keep(member, pack.unknown);
    });
    pack.setCover(*finish(pack.cover()));
    LevelFiles files(folder, loaded, assets, reader.actorCount());
    for (const Json entry : document.need("levels").array()) {
        const auto index = std::ssize(pack.levels);
        pack.levels.push_back(
            within([&] { return Tr::tr("level %1").arg(index + 1); },
                   [&]() -> Pack::Entry {
                       const auto file =
                           version > 1 && entry.isObject() && !entry.find("format") ? entry.find("file") : std::nullopt;
                       if (entry.isObject() && !file) {
                           Pack::Entry held{{}, finish(reader.levelFrom(entry, index))};
                           if (const auto placing = reader.unknown().version > 1 ? entry.find("inPack") : std::nullopt)
                               held.placing = placingFrom(placing->object(), reader.unknown());
                           return held;
                       }
                       if (file.value_or(entry).string().isEmpty())
                           file.value_or(entry).refuse(Tr::tr("a level, or the name of its file"));
                       Pack::Entry named = files.entryFor(file.value_or(entry).string());
                       named.placing = file ? placingFrom(entry, reader.unknown()) : Pack::Placing();
                       return named;
                   }));
    }
    packFormat.migrate(pack, version);
    loaded.sources += assets.sources();
    return loaded;
}

Loaded<Pack> parsePack(const QByteArray& bytes, const QDir& folder) {
    LevelReader reader(bytes);
    const JsonTape tape = parseJson(bytes, &reader);
    Loaded<Pack> loaded = packFrom(Json(tape).object(), reader, folder);
    loaded.warnings += reader.warnings();
    return loaded;
}

QByteArray packBytes(const Pack& pack, const QDir& folder) {
    return bytesOf(
        pack, [](const Pack::Entry& entry) { return entry.path.isEmpty(); },
        [&](const QString& path, const AssetFile& file) { return !isInFolder(folder, path, file); });
}

QByteArray wholePackBytes(Pack pack) {
    // Exits and ids may go by the names of files, which are left behind.
    if (std::ranges::any_of(pack.levels, [](const Pack::Entry& entry) { return !entry.path.isEmpty(); }))
        pin(pack);
    return bytesOf(
        pack, [](const Pack::Entry&) { return true; }, [](const QString&, const AssetFile&) { return true; });
}

} // namespace kekkai
