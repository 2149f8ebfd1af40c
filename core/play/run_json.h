#pragma once

#include "common_rules.h"
#include "digest.h"
#include "flags.h"
#include "replay.h"
#include "sorting.h"

namespace kekkai {

// A replay and a state as JSON, for the desktop and the page alike. `Writer` has the calls of a JsonWriter.

constexpr const char* replayFormatName = "kekkai-replay";
constexpr int replayFormatVersion = 2;
constexpr std::array<std::pair<char, Key>, 6> keyLetters{
    {{'U', Key::Up}, {'D', Key::Down}, {'L', Key::Left}, {'R', Key::Right}, {'A', Key::Action}, {'G', Key::GiveUp}}};

/// Sixteen hexadecimal digits.
inline std::string hexOf(std::uint64_t digest) {
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4)
        digits += "0123456789abcdef"[digest >> shift & 15];
    return digits;
}

/// The members "x" and "y".
template <class Writer>
void writeCoordinates(Writer& out, Vec2 point) {
    out.key("x").number(point.x);
    out.key("y").number(point.y);
}

template <class Writer>
void writeNames(Writer& out, const std::vector<std::string>& names) {
    out.beginArray();
    for (const std::string& name : names)
        out.string(std::string_view(name));
    out.end();
}

template <class Writer>
void writeStart(Writer& out, const Start& start) {
    out.beginObject();
    out.key("stage").number(start.stage);
    if (start.level)
        out.key("level").number(*start.level);
    if (start.lives)
        out.key("lives").number(*start.lives);
    out.key("score").number(start.score);
    if (start.position)
        writeCoordinates(out, *start.position);
    if (!start.flags.empty())
        writeNames(out.key("flags"), start.flags);
    out.end();
}

template <class Writer>
void writeReplay(Writer& out, const Replay& replay) {
    out.beginObject();
    out.key("format").string(replayFormatName);
    out.key("version").number(replayFormatVersion);
    out.key("seed").number(replay.start.seed);
    out.key("ticks").number(replay.ticks);
    if (replay.start != Start{.seed = replay.start.seed})
        writeStart(out.key("start"), replay.start);
    if (replay.stamp) {
        out.breakLine(1);
        out.key("simulation").number(replay.stamp->simulation);
        out.key("levelHash").string(std::string_view(hexOf(replay.stamp->level)));
        out.key("stateHash").string(std::string_view(hexOf(replay.stamp->lastState)));
    }
    out.breakLine(1);
    out.key("inputs").beginArray();
    for (const Replay::Input& input : replay.inputs) {
        std::string held;
        for (const auto& letter : keyLetters)
            if (input.keys.has(letter.second))
                held += letter.first;
        out.beginArray();
        out.number(input.tick);
        out.string(std::string_view(held));
        out.end();
    }
    out.end();
    out.end();
}

/// One replay is written alone, and more as a list.
template <class Writer>
void writeReplays(Writer& out, std::span<const Replay> replays) {
    if (replays.size() == 1)
        return writeReplay(out, replays.front());
    out.beginArray();
    for (const Replay& replay : replays) {
        if (&replay != replays.data())
            out.breakLine(0);
        writeReplay(out, replay);
    }
    out.end();
}

/// The members of a state, but for its hash.
template <class Writer>
void writeState(Writer& out, const World& world, Language language) {
    constexpr std::array statuses{"playing", "cleared", "over"};
    out.key("tick").number(world.tick);
    out.key("status").string(statuses[static_cast<int>(world.status)]);
    out.key("score").number(world.score);
    out.key("lives").number(world.lives);
    out.key("stage").number(world.stage);
    out.key("player").beginObject();
    writeCoordinates(out, world.player);
    out.end();
    out.key("bodies").beginArray();
    for (const Body& body : world.bodySet.bodies()) {
        out.beginObject();
        out.key("id").number(world.idOf(body));
        writeCoordinates(out, body.at);
        out.end();
    }
    out.end();
    if (const EncloseState* enclose = world.enclose()) {
        out.key("claimed").number(enclose->lattice.claimed());
        out.key("percent").number(enclose->lattice.percent());
    } else {
        out.key("message");
        world.message() ? out.string(std::string_view(world.message()->in(language))) : out.null();
        out.key("gems").number(world.gemsLeft);
    }
    writeNames(out.key("flags"), flagsOn(world));
    std::vector<ActorId> taken;
    for (const int actor : world.scene->collectibles)
        if (world.isTaken(actor))
            taken.push_back(world.scene->parts[actor].id);
    sortAll(taken);
    out.key("taken").beginArray();
    for (const ActorId id : taken)
        out.number(id);
    out.end();
    const Vec2 home = world.home().value_or(world.scene->start());
    out.key("home").beginObject();
    writeCoordinates(out, world.field() ? placed(world, world.scene->playerHull, home) : home);
    out.end();
}

} // namespace kekkai
