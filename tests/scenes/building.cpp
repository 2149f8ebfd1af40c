#include "building.h"

#include "json_parser.h"
#include "terms.h"

namespace kekkai {

LineActor& addWall(Level& level, Vec2 from, Vec2 to) {
    auto& line = add<LineActor>(level, from);
    line.end = to;
    return line;
}

LineActor& addLedge(Level& level, Vec2 from, Vec2 to) {
    LineActor& line = addWall(level, from, to);
    line.isFall = true;
    return line;
}

void addBall(Level& level, Vec2 at, double radius, Vec2 velocity) {
    add<CircleActor>(level, at).radius = radius;
    level.actors.back().set(Role::Velocity, velocity);
}

void addWallsRound(Level& level, const Box& box) {
    for (const Vec2 corner : {Vec2{box.high.x, box.low.y}, Vec2{box.low.x, box.high.y}}) {
        addWall(level, box.low, corner);
        addWall(level, corner, box.high);
    }
}

Level fieldWithPlayer(Vec2 at, Vec2 size) {
    Level level;
    level.header.width = size.x;
    level.header.height = size.y;
    add<PlayerActor>(level, at);
    return level;
}

QByteArray levelJson(const QByteArray& actors, const QByteArray& members) {
    return R"({"format": "kekkai-level", "version": 1, )" + members + R"("actors": [)" + actors + "]}";
}

JsonMembers membersOf(const QByteArray& object) {
    const JsonTape tape = parseJson(object);
    JsonMembers members;
    for (const Json member : Json(tape))
        members << member.kept();
    return members;
}

Travelling& moveLast(Level& level, Vec2 travel, double seconds) {
    Travelling& path = notesOfLast(level);
    path.travel = travel;
    path.moveSeconds = seconds;
    return path;
}

GroupActor& groupLast(Level& level, int members, Vec2 pivot) {
    const ActorId id = std::ssize(level.actors) + 1;
    for (auto actor = level.actors.rbegin(); members > 0; ++actor) {
        if (!actor->group()) {
            actor->editNotes().group = {id};
            --members;
        }
    }
    return add<GroupActor>(level, pivot);
}

Terms terms(const QString& words) {
    Terms all;
    for (const QString& word : words.split(u' '))
        all << termOf(word);
    return all;
}

World worldOf(const Level& level) {
    return startWorld(sceneOf(level));
}

Events run(World& world, Keys keys, int ticks) {
    Events events;
    for (int i = 0; i < ticks; ++i)
        events |= tick(world, keys);
    return events;
}

Replay randomKeys(std::uint64_t seed, int ticks, int meanHold) {
    Random random(seed);
    Replay replay;
    replay.start.seed = seed;
    for (Keys keys; replay.ticks < ticks; replay.append(keys)) {
        if (random.below(meanHold) != 0)
            continue;
        keys = Keys::ofBits(random.below(16));
        if (random.chance(0.1))
            keys |= Key::Action;
    }
    return replay;
}

Vec2 somewhereIn(const Box& box, Random& random) {
    return {random.between(box.low.x, box.high.x), random.between(box.low.y, box.high.y)};
}

Vec2 someDirection(Random& random) {
    return Rotation::degrees(random.between(0, 360))({1, 0});
}

} // namespace kekkai
