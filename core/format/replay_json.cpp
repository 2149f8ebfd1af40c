#include "replay_json.h"

#include "formats.h"
#include "json_fields.h"
#include "json_parser.h"
#include "run_json.h"
#include "terms.h"

namespace kekkai {

namespace {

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
        const auto key =
            std::ranges::find_if(keyLetters, [&](const auto& known) { return QChar(known.first) == letter; });
        if (key == keyLetters.end())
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

void readStart(Json object, int version, Start& start, UnknownKeys& unknown) {
    unknownMembers(object, {"stage", "lives", "score", "x", "y", "flags", "level"}, unknown);
    if (const auto flags = object.find("flags"); flags && version >= 2) {
        const Value names = readValue({.key = "flags", .initial = Terms{}, .negates = false}, *flags, unknown);
        for (const Term& term : std::get<Terms>(names))
            start.flags.push_back(term.flag.toStdString());
    } else if (flags) {
        JsonMembers ignored;
        unknown.version = version;
        unknown.allows(flags->key(), 2);
        unknown.keep(*flags, ignored);
    }
    if (const auto stage = object.find("stage"))
        start.stage = static_cast<int>(wholeIn(*stage, 1, 1e6));
    if (const auto level = version >= 2 ? object.find("level") : std::nullopt)
        start.level = static_cast<int>(wholeIn(*level, 1, 1e6));
    if (const auto lives = object.find("lives"))
        start.lives = static_cast<int>(wholeIn(*lives, 1, 1e6));
    if (const auto score = object.find("score"))
        start.score = wholeIn(*score, 0);
    if (object.find("x") || object.find("y"))
        start.position = Vec2{numberIn(object.need("x"), {}, false), numberIn(object.need("y"), {}, false)};
}

Replay replayFrom(Json object, UnknownKeys& unknown) {
    const int version = replayFormat.check(object);
    unknownMembers(object,
                   {"format", "version", "seed", "ticks", "start", "inputs", "simulation", "levelHash", "stateHash"},
                   unknown);
    Replay replay;
    if (const auto seed = object.find("seed"))
        replay.start.seed = wholeIn(*seed, 0);
    if (const auto start = object.find("start"))
        readStart(start->object(), version, replay.start, unknown);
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
    replayFormat.migrate(replay, version);
    return replay;
}

class InputCounter : public JsonWatcher {
    bool takes(Parents /*parents*/, Json /*element*/, std::int64_t index) override {
        if (index > limits::replayTicks)
            throw FileError(Tr::tr("There are more inputs than the limit of %L1.").arg(limits::replayTicks));
        return false;
    }
};

} // namespace

QString digestText(std::uint64_t digest) {
    return QString::fromStdString(hexOf(digest));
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
    JsonWriter out;
    writeReplays(out, replays);
    return out.takeFile();
}

} // namespace kekkai
