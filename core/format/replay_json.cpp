#include "replay_json.h"

#include "digest.h"
#include "json_fields.h"
#include "json_parser.h"

namespace kekkai {

namespace {

constexpr const char* replayFormat = "kekkai-replay";
constexpr std::array<std::pair<char, Key>, 6> letters{
    {{'U', Key::Up}, {'D', Key::Down}, {'L', Key::Left}, {'R', Key::Right}, {'A', Key::Action}, {'G', Key::GiveUp}}};

std::int64_t wholeIn(Json value, double least, double most = limits::wholeNumber) {
    return static_cast<std::int64_t>(numberIn(value, {least, most}, true));
}

Replay::Input inputFrom(Json pair) {
    const bool shaped = pair.isArray() && pair.size() == 2 && pair.begin().kind() == Json::Kind::Number;
    const double tick = shaped ? pair.begin().number() : -1;
    if (tick < 0 || tick > limits::replayTicks || tick != std::floor(tick))
        pair.refuse(Tr::tr("a tick and keys, such as [30, \"RU\"]"));
    Replay::Input input{static_cast<std::int64_t>(tick), {}};
    const QString keys = pair.begin().end().string().toUpper();
    for (const QChar letter : keys) {
        const auto key = std::find_if(letters.begin(), letters.end(),
                                      [&](const auto& known) { return QChar(known.first) == letter; });
        if (key == letters.end())
            pair.begin().end().refuse(Tr::tr("letters from UDLRAG"));
        input.keys |= key->second;
    }
    return input;
}

std::uint64_t digestFrom(Json value) {
    bool valid = false;
    const std::uint64_t digest = value.string().toULongLong(&valid, 16);
    if (!valid)
        value.refuse(Tr::tr("16 hexadecimal digits"));
    return digest;
}

void readStart(Json object, Start& start, UnknownKeys& unknown) {
    unknownMembers(object, {"stage", "lives", "score", "x", "y"}, unknown);
    if (const auto stage = object.find("stage"))
        start.stage = static_cast<int>(wholeIn(*stage, 1, 1e6));
    if (const auto lives = object.find("lives"))
        start.lives = static_cast<int>(wholeIn(*lives, 1, 1e6));
    if (const auto score = object.find("score"))
        start.score = wholeIn(*score, 0);
    if (object.find("x") || object.find("y"))
        start.position = Vec2{numberIn(object.need("x"), {}, false), numberIn(object.need("y"), {}, false)};
}

Replay replayFrom(Json object, UnknownKeys& unknown) {
    checkFormat(object, replayFormat);
    unknownMembers(object,
                   {"format", "version", "seed", "ticks", "start", "inputs", "simulation", "levelHash", "stateHash"},
                   unknown);
    Replay replay;
    if (const auto seed = object.find("seed"))
        replay.start.seed = wholeIn(*seed, 0);
    if (const auto start = object.find("start"))
        readStart(start->object(), replay.start, unknown);
    replay.ticks = wholeIn(object.need("ticks"), 0, limits::replayTicks);
    for (const Json pair : object.need("inputs").array()) {
        within([&] { return Tr::tr("\"%1\", item %2").arg("inputs").arg(replay.inputs.size() + 1); },
               [&] {
                   const Replay::Input input = inputFrom(pair);
                   if (!replay.inputs.empty() && input.tick < replay.inputs.back().tick)
                       throw FileError(Tr::tr("Its tick is earlier than the one before. Put the inputs in order."));
                   replay.inputs.push_back(input);
               });
    }
    if (const auto simulation = object.find("simulation"))
        replay.stamp = {static_cast<int>(wholeIn(*simulation, 1, 1e6)), digestFrom(object.need("levelHash")),
                        digestFrom(object.need("stateHash"))};
    return replay;
}

class InputCounter : public JsonWatcher {
    bool takes(Parents /*parents*/, Json /*element*/, std::int64_t index) override {
        if (index > limits::replayTicks)
            throw FileError(Tr::tr("There are more inputs than the limit of %L1.").arg(limits::replayTicks));
        return false;
    }
};

template <class Number>
void appendMember(QByteArray& out, const char* separator, const char* key, Number value) {
    appendKey(out, separator, key);
    appendNumber(out, static_cast<double>(value));
}

void appendPoint(QByteArray& out, const char* separator, Vec2 point) {
    appendMember(out, separator, "x", point.x);
    appendMember(out, ", ", "y", point.y);
}

void appendDigest(QByteArray& out, const char* key, std::uint64_t digest) {
    appendKey(out, ", ", key);
    out += '"' + digestText(digest).toLatin1() + '"';
}

void appendReplay(QByteArray& out, const Replay& replay) {
    out += QByteArray("{\"format\": \"") + replayFormat + '"';
    appendMember(out, ", ", "version", formatVersion);
    const Start& start = replay.start;
    appendMember(out, ", ", "seed", start.seed);
    appendMember(out, ", ", "ticks", replay.ticks);
    if (start != Start{.seed = start.seed}) {
        appendMember(out, ", \"start\": {", "stage", start.stage);
        if (start.lives)
            appendMember(out, ", ", "lives", *start.lives);
        appendMember(out, ", ", "score", start.score);
        if (start.position)
            appendPoint(out, ", ", *start.position);
        out += '}';
    }
    if (replay.stamp) {
        appendMember(out, ",\n ", "simulation", replay.stamp->simulation);
        appendDigest(out, "levelHash", replay.stamp->level);
        appendDigest(out, "stateHash", replay.stamp->lastState);
    }
    out += ",\n \"inputs\": [";
    for (const Replay::Input& input : replay.inputs) {
        out += &input == replay.inputs.data() ? "[" : ", [";
        out += QByteArray::number(qint64{input.tick}) + ", \"";
        for (const auto& letter : letters)
            if (input.keys.has(letter.second))
                out += letter.first;
        out += "\"]";
    }
    out += "]}";
}

} // namespace

QString digestText(std::uint64_t digest) {
    return QStringLiteral("%1").arg(digest, 16, 16, QChar(u'0'));
}

std::vector<Replay> replaysFrom(Json document, QStringList& warnings) {
    UnknownKeys unknown;
    std::vector<Replay> replays;
    if (!document.isArray() || document.size() == 0)
        replays.push_back(replayFrom(document, unknown));
    else
        for (const Json object : document)
            replays.push_back(within([&] { return Tr::tr("level %1").arg(replays.size() + 1); },
                                     [&] { return replayFrom(object, unknown); }));
    warnings += unknown.warnings();
    return replays;
}

Loaded<std::vector<Replay>> parseReplays(const QByteArray& bytes) {
    InputCounter counter;
    const JsonTape tape = parseJson(bytes, &counter);
    Loaded<std::vector<Replay>> loaded;
    loaded.content = replaysFrom(tape, loaded.warnings);
    return loaded;
}

QByteArray replayBytes(std::span<const Replay> replays) {
    QByteArray out;
    for (const Replay& replay : replays) {
        if (!out.isEmpty())
            out += ",\n";
        appendReplay(out, replay);
    }
    return replays.size() == 1 ? out + '\n' : '[' + out + "]\n";
}

QByteArray stateLine(const World& world) {
    QByteArray out;
    appendMember(out, "{", "tick", world.tick);
    constexpr std::array statuses{"playing", "cleared", "over"};
    out += QByteArray(", \"status\": \"") + statuses[static_cast<int>(world.status)] + '"';
    appendMember(out, ", ", "score", world.score);
    appendMember(out, ", ", "lives", world.lives);
    appendMember(out, ", ", "stage", world.stage);
    appendPoint(out, ", \"player\": {", world.player);
    out += "}, \"bodies\": [";
    for (const Body& body : world.bodySet.bodies()) {
        appendMember(out, &body == world.bodySet.bodies().data() ? "{" : ", {", "id", world.idOf(body));
        appendPoint(out, ", ", body.at);
        out += '}';
    }
    out += ']';
    if (const EncloseState* enclose = world.enclose()) {
        appendMember(out, ", ", "claimed", enclose->lattice.claimed());
        appendMember(out, ", ", "percent", enclose->lattice.percent());
    } else {
        appendKey(out, ", ", "message");
        if (const Words* message = world.message())
            appendQuoted(out, shown(*message));
        else
            out += "null";
        appendMember(out, ", ", "gems", world.gemsLeft);
    }
    appendDigest(out, "hash", digestOf(world));
    return out + "}\n";
}

} // namespace kekkai
