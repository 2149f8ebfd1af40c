#include "closed_rooms.h"

#include "machines.h"
#include "transform.h"
#include "validation.h"

#include <map>

namespace kekkai {

namespace {

constexpr int roomPlace = 1;

/// Often slow, often middling, and often at the very limit.
double someShare(Random& random) {
    const int kind = random.below(3);
    return kind == 0 ? 0.9999 : random.between(0.001, kind == 1 ? 0.03 : 1);
}

bool hasPiston(std::uint64_t seed) {
    return seed % 8 == 7;
}

/// The last actor is a door across the whole of a room that stands still.
void addDoors(Level& level, Vec2 centre, Random& random) {
    // A body that is absent holds still, so only a room that stands still is sure to be round it when it comes back.
    if (!level.actors[roomPlace].parts().motion.moves())
        notesOfLast(level).when = terms("a");
    addFlippers(level, centre, random);
    add<RectActor>(level, centre + someDirection(random) * 90).size = {random.between(4, 90), random.between(4, 90)};
    notesOfLast(level).when = terms("!b");
    auto& gate = add<HexagramActor>(level, centre + someDirection(random) * 70);
    gate.solid = true;
    gate.spin = 200 * random.share();
    notesOfLast(level).when = terms("a b");
    const Vec2 along = someDirection(random);
    const Vec2 middle = centre + leftOf(along) * random.between(-110, 110);
    addWall(level, middle - along * 900, middle + along * 900);
    notesOfLast(level).when = terms("b");
}

/// Which side of the door each mover is on, by its actor's place. The player is the first actor.
std::map<int, bool> sidesOf(const World& world) {
    const Segment door = world.scene->parts.back().line;
    std::map<int, bool> sides;
    if (!world.isAway())
        sides[0] = cross(door.delta(), world.player - door.a) > 0;
    for (const Body& body : world.bodySet.bodies())
        sides[*body.actor] = cross(door.delta(), body.at - door.a) > 0;
    return sides;
}

/// By the crossing number, which shares no code with the collision tests.
bool isInside(const Parts& room, Vec2 point, const Moment& moment) {
    const Vec2 p = room.motion.poseAt(moment).unplace(point);
    bool inside = false;
    for (const Segment& edge : room.edges())
        if ((edge.a.y > p.y) != (edge.b.y > p.y) && p.x < edge.a.x + (p.y - edge.a.y) / edge.delta().y * edge.delta().x)
            inside = !inside;
    return inside;
}

Vec2 someCentre(Random& random) {
    const double distant = random.chance(0.2) ? 990'000 : 3000;
    return {distant + random.share(), distant + random.share()};
}

/// A level with the player and the room, which is clear for 110 px round its centre.
Level roomAt(Vec2 centre, Random& random) {
    const double inner = random.between(110, 130);
    Level level = fieldWithPlayer(centre + someDirection(random) * 55,
                                  {std::floor(centre.x) + 3000, std::floor(centre.y) + 3000});
    level.header.lives = 1'000'000;
    PolygonActor room;
    const int spikes = 3 + random.below(10);
    for (int i = 0; i < 2 * spikes; ++i)
        room.points << Rotation::degrees(-180.0 * i /
                                         spikes)({i % 2 == 0 ? inner : random.between(inner, 3 * inner), 0});
    room.angle = random.between(0, 360);
    room.isFall = random.chance(0.25);
    add(level, centre, room);
    return level;
}

void addBodies(Level& level, Vec2 centre, Random& random) {
    for (int i = 0; i < 7; ++i) {
        const Vec2 at = centre + someDirection(random) * 55;
        if (random.chance(0.5))
            add<CircleActor>(level, at).radius = random.between(1, 12);
        else
            add<RectActor>(level, at).size = {random.between(2, 24), random.between(2, 24)};
        const Vec2 way = someDirection(random);
        level.actors.back().set(Role::Velocity, way * (limits::speed * someShare(random)));
    }
}

Level validated(Level level) {
    for (const Actor& actor : level.actors)
        if (const auto fault = faultIn(actor))
            qFatal("%s", qPrintable(*fault));
    if (const auto fault = faultInGroups(level.actors))
        qFatal("%s", qPrintable(*fault));
    return level;
}

/// Whether a mover's centre is in a block, by the sides of its corners.
bool isInABlock(const World& world, Vec2 point) {
    return std::ranges::any_of(world.scene->parts, [&](const Parts& block) {
        if (block.look != Look::Block || !block.motion.moves())
            return false;
        const Pose pose = block.motion.poseAt(world.moment());
        if (block.hull.radius > 0)
            return distance(pose.place(block.centre), point) < block.hull.radius;
        const auto sides = block.turnedBox().sidesAbout(block.centre);
        return std::ranges::all_of(
            sides, [&](const Segment& side) { return cross(side.delta(), pose.unplace(point) - side.a) > 0; });
    });
}

} // namespace

Level machineRoom(std::uint64_t seed) {
    Random random(seed);
    const Vec2 centre = someCentre(random);
    Level level = roomAt(centre, random);
    int members = 1;
    if (random.chance(0.5)) {
        // The polygon stays, to tell the inside by.
        for (const Parts room = level.actors.back().parts(); const Segment& edge : room.edges()) {
            addWall(level, edge.a, edge.b).isFall = room.traits.oneWay;
            ++members;
        }
        std::get<PolygonActor>(level.actors[roomPlace].data).solid = false;
    }
    if (const int kind = random.below(4); kind < 2) {
        // It leaves room for any mover on every side.
        if (kind == 0)
            add<RectActor>(level, centre).size = {random.between(2, 36), random.between(2, 20)};
        else
            add<CircleActor>(level, centre).radius = random.between(1, 20);
        moveAtRandom(level.actors.back(), 9, random);
        ++members;
    }
    nestAtRandom(level, members, 1 + random.below(3), centre, random);
    paceTo(level, limits::speed * std::max(0.01, someShare(random)));

    const Vec2 start = level.parts()[roomPlace].centreAt({});
    level.actors[0].position += start - centre;
    addBodies(level, start, random);
    addFlippers(level, centre, random);
    return validated(std::move(level));
}

Level closedRoom(std::uint64_t seed, Doors doors) {
    Random random(seed);
    const Vec2 centre = someCentre(random);
    Level level = roomAt(centre, random);
    const double outer = level.actors.back().parts().reachFrom(centre) + safetyMargin;
    const int motion = seed % 8 < 6 ? random.below(4) : 0;
    const double speed = limits::speed * someShare(random) / (motion == 3 ? 2 : 1);
    if ((motion & 1) != 0)
        level.actors.back().set(Role::Spin, std::min(limits::spin, speed / outer / radiansPerDegree) *
                                                (random.chance(0.5) ? 1 : -1));
    if ((motion & 2) != 0) {
        const double seconds = random.between(0.01, 0.15) + (speed < 1000 ? 1 : 0);
        moveLast(level, someDirection(random) * (speed * seconds), seconds);
    }

    if (seed % 8 == 6) {
        auto& wheel = add<HexagramActor>(level, centre);
        wheel.radius = 35;
        wheel.solid = true;
        wheel.spin = limits::spin * someShare(random);
    }
    if (hasPiston(seed)) {
        addWall(level, centre + Vec2{-400, -500}, centre + Vec2{random.between(-450, -350), 500});
        moveLast(level, {800, 0}, 800 / (limits::speed * std::max(0.02, someShare(random))));
    }
    addBodies(level, centre, random);
    if (doors == Doors::ComeAndGo)
        addDoors(level, centre, random);
    return validated(std::move(level));
}

void playClosedRoom(std::uint64_t seed, int ticks, RoomResult& result) {
    const RoomResult before = result;
    const bool isMachine = seed / 16 % 2 == 1;
    const bool hasDoors = !isMachine && seed / 8 % 2 == 1;
    World world = worldOf(isMachine ? machineRoom(seed) : closedRoom(seed, hasDoors ? Doors::ComeAndGo : Doors::None));
    const Parts& room = world.scene->parts[roomPlace];
    const Replay keys = randomKeys(seed, ticks, 20);
    bool leftBehind = false;
    for (bool fine = true; fine && world.tick < ticks;) {
        const auto movers = [&] {
            return static_cast<int>(world.bodySet.bodies().size() + world.absentBodies.size()) +
                   (world.isAway() ? 0 : 1);
        };
        const int living = movers();
        const bool watchesDoor = hasDoors && !room.motion.travels();
        const std::map<int, bool> sides = watchesDoor ? sidesOf(world) : std::map<int, bool>();
        const Events events = tick(world, keys.keysAt(world.tick));
        const bool returned = events.has(Event::Return);
        result.doorsShut += events.has(Event::DoorShuts) ? 1 : 0;
        if (watchesDoor && world.presence().has(static_cast<int>(world.scene->parts.size()) - 1))
            for (const auto& side : sidesOf(world))
                result.escapes += sides.contains(side.first) && sides.at(side.first) != side.second ? 1 : 0;
        ((hasPiston(seed) && !isMachine) || hasDoors ? result.realCrushes : result.crushesWithRoom) +=
            living + (returned ? 1 : 0) - movers();
        result.moverTicks += living;
        result.inMachines += isMachine ? living : 0;
        result.clocksSet += std::ranges::count_if(
            world.clocks, [&](const Clock& clock) { return clock.since > 0 && clock.since == world.time() - 1; });
        // A crushed player returns to its start, which a travelling room has left behind.
        leftBehind = leftBehind || (returned && (isMachine || room.motion.travels()));
        const auto isOut = [&](Vec2 at) { return !isInside(room, at, world.moment()) || isInABlock(world, at); };
        if (!world.isAway() && !leftBehind && isOut(world.player))
            ++result.escapes;
        for (const Body& body : world.bodySet.bodies()) {
            if (isOut(body.at))
                ++result.escapes;
            if (std::abs(length(body.velocity) / body.speed - 1) > 1e-9)
                ++result.speedChanges;
        }
        fine = result.escapes == before.escapes && result.crushesWithRoom == before.crushesWithRoom &&
               result.speedChanges == before.speedChanges;
        if (!fine && !result.firstBadSeed)
            result.firstBadSeed = seed;
    }
}

} // namespace kekkai
