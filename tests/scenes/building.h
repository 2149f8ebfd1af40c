#pragma once

#include "level.h"
#include "replay.h"

namespace kekkai {

// Short ways to put a level together.

/// Adds an actor with the next id, and gives its data to fill in.
template <class Data>
Data& add(Level& level, Vec2 at, Data data = {}) {
    Actor& actor = level.actors.emplace_back(at, std::move(data));
    actor.id = std::ssize(level.actors);
    return std::get<Data>(actor.data);
}

LineActor& addWall(Level& level, Vec2 from, Vec2 to);
LineActor& addLedge(Level& level, Vec2 from, Vec2 to);
void addBall(Level& level, Vec2 at, double radius, Vec2 velocity);
void addWallsRound(Level& level, const Box& box);
Level fieldWithPlayer(Vec2 at, Vec2 size = {512, 384});

/// A Field level's JSON, given what goes between the brackets of "actors" and any members before it.
QByteArray levelJson(const QByteArray& actors, const QByteArray& members = {});

/// The members of a JSON object.
JsonMembers membersOf(const QByteArray& object);

/// From "red" or "!red", parted by spaces.
Terms terms(const QString& words);
/// Of the last actor.
inline Notes& notesOfLast(Level& level) {
    return level.actors.back().editNotes();
}

/// Gives the last actor a path.
Travelling& moveLast(Level& level, Vec2 travel, double seconds = 2);
/// Adds a group, which the last `members` actors that are in none join.
GroupActor& groupLast(Level& level, int members, Vec2 pivot);

World worldOf(const Level& level);
/// Gives all the events of those ticks.
Events run(World& world, Keys keys, int ticks);
/// Keys that change at random, about every `meanHold` ticks.
Replay randomKeys(std::uint64_t seed, int ticks, int meanHold);
Vec2 somewhereIn(const Box& box, Random& random);
Vec2 someDirection(Random& random);

} // namespace kekkai
