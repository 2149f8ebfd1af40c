#include "level_json.h"

#include "asset_files.h"
#include "huge_pages.h"
#include "ids.h"

namespace kekkai {

namespace {

/// The header has one section besides its own members.
constexpr std::string_view rules = "rules";

Header headerFrom(Json level, UnknownKeys& unknown, bool isInPack) {
    const std::initializer_list<std::string_view> own{"format", "version", rules, "actors"};
    refuseRepeats(level, own);
    refuseRepeats(level, {"files"});
    // The mode decides the other defaults.
    const auto mode = level.find("mode");
    Header header =
        Header::of(mode ? std::get<Mode>(readValue(*headerFields().find("mode"), *mode, unknown)) : Mode::Field);
    readFields(level, headerFields(), Section::Top, header, unknown, [&](Json member) {
        if (!((member.hasKey("files") || (isInPack && member.hasKey("inPack"))) && unknown.version > 1) &&
            std::ranges::none_of(own, [&](std::string_view key) { return member.hasKey(key); }))
            unknown.keep(member, header.unknown);
    });
    if (const auto section = level.find(rules))
        readFields(section->object(), headerFields(), Section::Rules, header, unknown,
                   [&](Json member) { unknown.keep(member, header.unknownRules); });
    refuseIf(faultIn(header));
    return header;
}

void writeRules(JsonWriter& out, const Header& header) {
    const auto isStoredRule = [&](const HeaderField& field) {
        return field.section == Section::Rules && isStored(field, header);
    };
    if (header.unknownRules.empty() && std::ranges::none_of(headerFields(), isStoredRule))
        return;
    out.key(rules).beginObject();
    for (const HeaderField& field : headerFields())
        if (field.section == Section::Rules)
            writeField(out, field, header);
    out.members(header.unknownRules);
    out.end();
}

void writeHeader(JsonWriter& out, const Header& header) {
    bool rulesWritten = false;
    for (const HeaderField& field : headerFields()) {
        if (field.section == Section::Top)
            writeField(out, field, header);
        else if (!std::exchange(rulesWritten, true))
            writeRules(out, header);
    }
    out.members(header.unknown);
}

Loaded<Level> parseWith(LevelReader& reader, const QByteArray& bytes) {
    const JsonTape tape = parseJson(bytes, &reader);
    Level level = reader.levelFrom(tape);
    return {std::move(level), reader.warnings()};
}

QString placeOf(Json actor, std::int64_t index) {
    const auto id = actor.isObject() ? actor.find("id") : std::nullopt;
    return id ? Tr::tr("actor %1 (id %2)").arg(index + 1).arg(excerpt(QString::fromUtf8(id->written())))
              : Tr::tr("actor %1").arg(index + 1);
}

} // namespace

Json LevelReader::headOf(Json object, std::int64_t entry) {
    if (object.find("format") && object.find("version"))
        return object;
    if (!m_outline)
        m_outline = outlineOf(m_bytes);
    if (entry == whole)
        return *m_outline;
    if (m_outlineLevels.empty())
        for (const Json level : Json(*m_outline).need("levels"))
            m_outlineLevels.push_back(level);
    return m_outlineLevels.at(entry);
}

bool LevelReader::takes(Parents parents, Json element, std::int64_t index) {
    const size_t depth = parents.size();
    if (depth < 2 || !parents[1].isArray() || !(parents[1].hasKey("actors") || parents[1].hasKey("levels")))
        return false;
    if (!m_kind) {
        const Json head = headOf(parents[0], whole);
        refuseRepeats(head, {"actors", "levels"});
        m_kind = kindOf(head);
        if (m_kind == FileKind::Pack)
            packFormat.check(head);
    }
    const bool inPack = m_kind == FileKind::Pack;
    if (!parents[1].hasKey(inPack ? "levels" : "actors"))
        return false;
    if (inPack && depth == 2)
        m_entry = index + 1;
    const size_t listDepth = inPack ? 4 : 2;
    if (depth < listDepth || !parents[listDepth - 1].hasKey("actors"))
        return false;
    if (depth == listDepth + 2 && parents.back().hasKey("points"))
        refuseIf(faultInTotals(0, m_edges + index));
    if (depth != listDepth)
        return false;

    const std::int64_t entry = inPack ? m_entry : whole;
    const auto read = [&] {
        // An actor that seems wrong may only be newer, so the version comes first.
        if (index == 0)
            m_unknown.version = levelFormat.check(headOf(parents[listDepth - 2], entry));
        constexpr qsizetype shortActorBytes = 64;
        if (index == 0 && !inPack) {
            std::vector<Actor>& actors = m_read[entry].actors;
            actors.reserve(std::min<qsizetype>(m_bytes.size() / shortActorBytes, limits::actors));
            adviseHugePages(actors.data(), actors.capacity() * sizeof(Actor));
        }
        within([&] { return placeOf(element, index); }, [&] { addActor(m_read[entry], element); });
    };
    inPack ? within([&] { return Tr::tr("level %1").arg(entry + 1); }, read) : read();
    refuseIf(faultInTotals(++m_actors, m_edges));
    return true;
}

void LevelReader::addActor(ActorsRead& read, Json object) {
    ActorRecord record = readActor(object, m_unknown);
    m_edges += record.actor.edgeCount();
    if (record.layer) {
        int& place = read.layerPlaces[*record.layer];
        if (place == 0) {
            read.layers << *record.layer;
            place = static_cast<int>(read.layers.size());
        }
        record.actor.layer = place;
    }
    read.actors.push_back(std::move(record.actor));
}

void LevelReader::placeOnLayers(ActorsRead& read, Header& header) {
    if (read.layers.empty())
        return;
    const bool listed = !header.layers.empty();
    // Where only some actors name a layer and none are listed, the others keep one to themselves.
    if (!listed && !read.layerPlaces.contains({}) &&
        std::ranges::any_of(read.actors, [](const Actor& a) { return a.layer == 0; }))
        header.layers << QString();
    std::vector<int> places{0};
    for (const QString& name : std::as_const(read.layers)) {
        if (!header.layers.contains(name)) {
            header.layers << name;
            if (header.layers.size() > limits::layers)
                refuseIf(faultIn(header));
            if (listed)
                m_warnings
                    << Tr::tr("The layer \"%1\" is not in \"layers\". It was added at the front.").arg(excerpt(name));
        }
        places.push_back(static_cast<int>(header.layers.indexOf(name)));
    }
    for (Actor& actor : read.actors)
        actor.layer = places[actor.layer];
}

Level LevelReader::levelFrom(Json object, std::int64_t entry) {
    const int version = m_unknown.version = levelFormat.check(object);
    Header header = headerFrom(object, m_unknown, entry != whole);
    object.need("actors").array();
    ActorsRead& read = m_read[entry];
    placeOnLayers(read, header);
    resolveIds(read.actors);
    if (m_outerReferences)
        clearDangling(read.actors);
    refuseIf(faultInGroups(read.actors));
    Level level{std::move(header), std::move(read.actors)};
    if (const auto files = version > 1 ? object.find("files") : std::nullopt) {
        level.files = readEmbedded(*files);
        holdToPixelLimit(level);
    }
    levelFormat.migrate(level, version);
    return level;
}

Loaded<Level> parseLevel(const QByteArray& bytes) {
    LevelReader reader(bytes);
    return parseWith(reader, bytes);
}

Loaded<Level> parseFragment(const QByteArray& bytes) {
    LevelReader reader(bytes);
    reader.allowOuterReferences();
    return parseWith(reader, bytes);
}

void writeLevel(JsonWriter& out, const Level& level, const Assets& embedded, const JsonMembers& more) {
    constexpr qsizetype usualActorBytes = 100;
    out.reserve(usualActorBytes * std::ssize(level.actors));
    out.beginObject(JsonWriter::Layout::Lines);
    levelFormat.writeHead(out);
    out.members(more);
    writeHeader(out, level.header);
    out.key("actors").beginArray(JsonWriter::Layout::Lines);
    for (const Actor& actor : level.actors)
        writeActor(out, actor, level.header.layers);
    out.end();
    writeEmbedded(out, embedded);
    out.end();
}

QByteArray levelBytes(const Level& level, const Assets& embedded) {
    JsonWriter out;
    writeLevel(out, level, embedded);
    return out.takeFile();
}

} // namespace kekkai
