#include "closed_rooms.h"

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

/// A zone that covers all and exists only while its own timer is off flips two flags for ever. The last actor is a
/// door across the whole of a room that stands still.
void addDoors(Level& level, Vec2 centre, Random& random) {
    // A body that is absent holds still, so only a room that stands still is sure to be round it when it comes back.
    if (!level.actors[roomPlace].parts().motion.moves())
        notesOfLast(level).when = terms("a");
    for (const QString flag : {"a", "b"}) {
        add<ZoneActor>(level, centre).size = {9000, 9000};
        Notes& clock = notesOfLast(level);
        clock.when = terms("!wait-" + flag);
        clock.sets = terms("wait-" + flag);
        clock.toggles = terms(flag);
        clock.forSeconds = random.between(0.02, 0.6);
    }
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
bool encloses(const Parts& room, Vec2 point, double time) {
    const Vec2 p = room.motion.poseAt(time).unplace(point, room.centre);
    bool inside = false;
    for (const Segment& edge : room.edges())
        if ((edge.a.y > p.y) != (edge.b.y > p.y) && p.x < edge.a.x + (p.y - edge.a.y) / edge.delta().y * edge.delta().x)
            inside = !inside;
    return inside;
}

} // namespace

Level closedRoom(std::uint64_t seed, Doors doors) {
    Random random(seed);
    const double distant = random.chance(0.2) ? 990'000 : 3000;
    const Vec2 centre{distant + random.share(), distant + random.share()};
    const double inner = random.between(110, 130);
    const auto spot = [&] { return centre + someDirection(random) * 55; };
    Level level = fieldWithPlayer(spot(), {distant + 3000, distant + 3000});
    level.header.lives = 1'000'000;

    PolygonActor room;
    const int spikes = 3 + random.below(10);
    double outer = inner;
    for (int i = 0; i < 2 * spikes; ++i) {
        const double radius = i % 2 == 0 ? inner : random.between(inner, 3 * inner);
        room.points << Rotation::degrees(-180.0 * i / spikes)({radius, 0});
        outer = std::max(outer, radius);
    }
    room.angle = random.between(0, 360);
    room.isFall = random.chance(0.25);
    const int motion = seed % 8 < 6 ? random.below(4) : 0;
    const double speed = limits::speed * someShare(random) / (motion == 3 ? 2 : 1);
    if ((motion & 1) != 0)
        room.spin = std::min(limits::spin, speed / outer / radiansPerDegree) * (random.chance(0.5) ? 1 : -1);
    if ((motion & 2) != 0) {
        room.moveSeconds = random.between(0.01, 0.15) + (speed < 1000 ? 1 : 0);
        const Vec2 travel = someDirection(random) * (speed * room.moveSeconds);
        room.travel.x = travel.x;
        room.travel.y = travel.y;
    }
    add(level, centre, room);
    if (seed % 8 == 6) {
        auto& wheel = add<HexagramActor>(level, centre);
        wheel.radius = 35;
        wheel.solid = true;
        wheel.spin = limits::spin * someShare(random);
    }
    if (hasPiston(seed)) {
        LineActor& piston = addWall(level, centre + Vec2{-400, -500}, centre + Vec2{random.between(-450, -350), 500});
        piston.travel.x = 800;
        piston.moveSeconds = 800 / (limits::speed * std::max(0.02, someShare(random)));
    }
    for (int i = 0; i < 7; ++i) {
        const Vec2 at = spot();
        if (random.chance(0.5))
            add<CircleActor>(level, at).radius = random.between(1, 12);
        else
            add<RectActor>(level, at) = {{}, {}, {random.between(2, 24), random.between(2, 24)}};
        const Vec2 way = someDirection(random);
        level.actors.back().set(Role::Velocity, way * (limits::speed * someShare(random)));
    }
    if (doors == Doors::ComeAndGo)
        addDoors(level, centre, random);
    for (const Actor& actor : level.actors)
        if (const auto fault = faultIn(actor))
            qFatal("%s", qPrintable(*fault));
    return level;
}

void playClosedRoom(std::uint64_t seed, int ticks, RoomResult& result) {
    const RoomResult before = result;
    const bool hasDoors = seed / 8 % 2 == 1;
    World world = worldOf(closedRoom(seed, hasDoors ? Doors::ComeAndGo : Doors::None));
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
        (hasPiston(seed) || hasDoors ? result.realCrushes : result.crushesWithRoom) +=
            living + (returned ? 1 : 0) - movers();
        result.moverTicks += living;
        // A crushed player returns to its start, which a travelling room has left behind.
        leftBehind = leftBehind || (returned && room.motion.travels());
        if (!world.isAway() && !leftBehind && !encloses(room, world.player, world.time()))
            ++result.escapes;
        for (const Body& body : world.bodySet.bodies()) {
            if (!encloses(room, body.at, world.time()))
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
