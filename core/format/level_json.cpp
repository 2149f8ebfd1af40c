#include "level_json.h"

namespace kekkai {

namespace {

Mode modeOf(Json level) {
    const auto mode = level.find("mode");
    if (!mode)
        return Mode::Field;
    for (const Mode candidate : {Mode::Field, Mode::Enclose})
        if (sameWord(mode->rawText(), describe(candidate).key))
            return candidate;
    mode->refuse(Tr::tr("one of %1").arg(QStringLiteral("field, enclose")));
}

Header headerFrom(Json level, UnknownKeys& unknown) {
    const std::initializer_list<std::string_view> own{"format", "version", "mode", "rules", "layers", "actors"};
    refuseRepeats(level, own);
    Header header = Header::of(modeOf(level));
    readFields(level, headerFields(), header, unknown, [&](Json member) {
        if (std::none_of(own.begin(), own.end(), [&](std::string_view key) { return member.hasKey(key); }))
            unknown.keep(member, header.unknown);
    });
    if (const auto rules = level.find("rules"))
        readFields(rules->object(), ruleFields(), header, unknown,
                   [&](Json member) { unknown.keep(member, header.unknownRules); });
    if (const auto layers = level.find("layers"))
        header.layers = std::get<QStringList>(valueLike(QStringList(), *layers, unknown));
    refuseIf(faultIn(header));
    return header;
}

QString placeOf(Json actor, std::int64_t index) {
    const auto id = actor.isObject() ? actor.find("id") : std::nullopt;
    return id ? Tr::tr("actor %1 (id %2)").arg(index + 1).arg(excerpt(QString::fromUtf8(id->written())))
              : Tr::tr("actor %1").arg(index + 1);
}

/// Whether "format" and "version" have both been read, and say that this program can read the rest.
bool isKnownReadable(Json level) {
    // The object is still open, so only the members before the present one can be walked.
    bool format = false;
    bool version = false;
    for (Json member = level.begin(); !member.hasKey("actors"); ++member) {
        format = format || (member.hasKey("format") && sameWord(member.rawText(), levelFormat));
        version = version ||
                  (member.hasKey("version") && member.kind() == Json::Kind::Number && member.number() <= formatVersion);
    }
    return format && version;
}

} // namespace

bool LevelReader::takes(Parents parents, Json element, std::int64_t index) {
    const size_t depth = parents.size();
    const bool inPack = m_inPack;
    if (inPack && !(depth >= 2 && parents[1].hasKey("levels") && parents[1].isArray()))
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

    refuseIf(faultInTotals(++m_actors, m_edges));
    if (m_firstError)
        return true;
    try {
        within([&] { return placeOf(element, index); }, [&] { addActor(m_read[inPack ? m_entry : whole], element); });
    } catch (const FileError& error) {
        m_firstError =
            inPack ? FileError(Tr::tr("level %1").arg(m_entry + 1) + QStringLiteral(": ") + error.message()) : error;
        // An actor that seems wrong may only be newer. If the version is yet to come, that is waited for.
        if (isKnownReadable(parents[listDepth - 2]))
            throw FileError(*m_firstError);
    }
    refuseIf(faultInTotals(m_actors, m_edges));
    return true;
}

void LevelReader::addActor(ActorsRead& read, Json object) {
    ActorRecord record = readActor(object, m_unknown);
    m_edges += record.actor.edgeCount();
    if (record.layer) {
        int& place = read.layerPlaces[*record.layer];
        if (place == 0)
            place = static_cast<int>((read.layers << *record.layer).size());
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
        std::any_of(read.actors.begin(), read.actors.end(), [](const Actor& a) { return a.layer == 0; }))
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
    checkFormat(object, levelFormat);
    if (m_firstError)
        throw FileError(*m_firstError);
    Header header = headerFrom(object, m_unknown);
    object.need("actors").array();
    ActorsRead& read = m_read[entry];
    placeOnLayers(read, header);
    resolveIds(read.actors);
    return {std::move(header), std::move(read.actors)};
}

Loaded<Level> parseLevel(const QByteArray& bytes) {
    LevelReader reader(FileKind::Level);
    const JsonTape tape = parseJson(bytes, &reader);
    Level level = reader.levelFrom(tape);
    return {std::move(level), reader.warnings()};
}

void appendLevel(QByteArray& out, const Level& level, const QByteArray& indent) {
    const Header& header = level.header;
    const QByteArray newLine = '\n' + indent + "  ";
    const QByteArray next = ',' + newLine;
    const auto member = [&](const char* key, const Value& value) {
        appendKey(out, next.constData(), key);
        appendValue(out, value);
    };
    out += '{' + newLine + "\"format\": \"" + levelFormat + '"';
    member("version", double{formatVersion});
    if (header.name != Text{})
        member("name", header.name);
    member("mode", QString(describe(header.mode).key));
    member("width", header.width);
    member("height", header.height);
    QByteArray rules;
    appendFields(rules, ruleFields(), header, ", ");
    rules += header.unknownRules;
    if (!rules.isEmpty())
        out += next + "\"rules\": {" + rules.mid(2) + '}';
    if (!header.layers.empty())
        member("layers", header.layers);
    if (!header.intended.empty())
        member("intended", header.intended);
    if (!header.unknown.isEmpty())
        out += next + header.unknown.mid(2);
    out += next + "\"actors\": [";
    out.reserve(out.size() + 96 * std::ssize(level.actors));
    const QByteArray actorLine = newLine + "  ";
    for (const Actor& actor : level.actors) {
        if (&actor != level.actors.data())
            out += ',';
        out += actorLine;
        appendActor(out, actor, header.layers);
    }
    out += newLine + "]\n" + indent + '}';
}

QByteArray levelBytes(const Level& level) {
    QByteArray out;
    appendLevel(out, level, {});
    out += '\n';
    return out;
}

} // namespace kekkai
