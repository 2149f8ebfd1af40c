#include "families.h"

#include "dungeons.h"
#include "mazes.h"

namespace kekkai {

namespace {

void addHazard(Level& level, Vec2 at, Vec2 size) {
    auto& hazard = add<RectActor>(level, at);
    hazard.size = size;
    hazard.harmful = true;
}

void addGuard(Level& level, Vec2 from, Vec2 to, double speed, Random& random) {
    add<EnemyActor>(level, from);
    moveLast(level, to - from, distance(from, to) / speed).movePhase = random.share();
}

void addBouncer(Level& level, Vec2 at, Random& random) {
    add<EnemyActor>(level, at).velocity = someDirection(random) * random.between(50, 110);
}

/// A wall right across the level, but for a doorway.
void addPartition(Level& level, Vec2 doorway, double width) {
    addWall(level, {doorway.x, 0}, doorway - Vec2{0, width / 2});
    addWall(level, doorway + Vec2{0, width / 2}, {doorway.x, level.header.height});
}

/// So many halls of 320 px in a row, with a goal in the last. `furnish` is given the right edge of each other.
template <class Furnish>
Level gallery(int halls, Furnish furnish) {
    Level level = fieldWithPlayer({30, 192}, {320.0 * halls, 384});
    for (int hall = 1; hall < halls; ++hall)
        furnish(level, 320.0 * hall);
    add<GoalActor>(level, {level.header.width - 40, 192});
    return level;
}

Level longRoad(Random& random) {
    return gallery(50, [&](Level& level, double x) {
        addPartition(level, {x, random.between(50, 334)}, random.between(40, 90));
        add<CircleActor>(level, {x - random.between(120, 200), random.between(60, 324)}).radius =
            random.between(15, 50);
        if (random.chance(0.4))
            add<GemActor>(level, {x - 40, random.between(20, 364)});
        if (random.chance(0.3))
            addGuard(level, {x + 50, 20}, {x + 50, 364}, 100, random);
    });
}

Level meadow(Random& random, int bouncers) {
    Level level = fieldWithPlayer({40, 40}, {4096, 4096});
    const Box ground = level.header.bounds().grown(-120);
    std::vector<Vec2> trees;
    for (int i = 0; i < 300; ++i)
        add<CircleActor>(level, trees.emplace_back(somewhereIn(ground, random))).radius = random.between(10, 40);
    const auto clearing = [&] {
        Vec2 at;
        do
            at = somewhereIn(ground, random);
        while (std::ranges::any_of(trees, [&](Vec2 tree) { return distance(tree, at) < 60; }));
        return at;
    };
    for (int i = 0; i < 100; ++i)
        add<GemActor>(level, clearing());
    for (int i = 0; i < bouncers; ++i)
        addBouncer(level, clearing(), random);
    add<GoalActor>(level, clearing());
    return level;
}

/// It has one way between any two cells. Each guard walks a straight passage, and leaves room to pass.
Level labyrinth(Random& random, int columns, int rows, double cell, int guards) {
    const auto middleOf = [&](int place) {
        const int row = place / columns;
        return Vec2{place % columns + 0.5, row + 0.5} * cell;
    };
    Level level = fieldWithPlayer(middleOf(0), Vec2{1.0 * columns, 1.0 * rows} * cell);
    const int cells = columns * rows;
    std::vector<int> cameFrom(cells, -1);
    cameFrom[0] = 0;
    for (int at = 0, dug = 1; dug < cells;) {
        std::vector<int> ways;
        for (const int next : {at - 1, at + 1, at - columns, at + columns})
            if (next >= 0 && next < cells && cameFrom[next] < 0 && distance(middleOf(at), middleOf(next)) == cell)
                ways.push_back(next);
        const int next = ways.empty() ? cameFrom[at] : ways[random.below(static_cast<int>(ways.size()))];
        if (!ways.empty()) {
            cameFrom[next] = at;
            ++dug;
        }
        at = next;
    }
    for (int at = 0; at < cells; ++at)
        for (const int next : {at + 1, at + columns})
            if (const Vec2 way = middleOf(next) - middleOf(at);
                next < cells && length(way) == cell && cameFrom[at] != next && cameFrom[next] != at)
                addWall(level, middleOf(at) + (way + leftOf(way)) / 2, middleOf(at) + (way - leftOf(way)) / 2);
    for (int i = 0; i < guards; ++i) {
        const int first = 2 * columns + random.below(cells - 2 * columns);
        int last = cameFrom[first];
        for (const int step = last - first; cameFrom[last] == last + step && last + step > 0;)
            last += step;
        addGuard(level, middleOf(first), middleOf(last), random.between(40, 100), random);
    }
    for (int i = 0; i < 10; ++i)
        add<GemActor>(level, middleOf(random.below(cells)));
    add<GoalActor>(level, middleOf(cells - 1));
    return level;
}

Level movingDoors(Random& random) {
    return gallery(12, [&](Level& level, double x) {
        const Vec2 doorway{x, random.between(100, 284)};
        addPartition(level, doorway, 64);
        addWall(level, doorway - Vec2{0, 32}, doorway + Vec2{0, 32}).harmful = random.chance(0.5);
        Travelling& path = moveLast(level, {0, 64}, random.between(0.4, 3));
        path.movePhase = random.share();
        path.moveWait = random.between(0, 2);
        for (int press = 0; press < 2; ++press) {
            addHazard(level, {x - 100 - 70 * press, 40}, {30, 80});
            moveLast(level, {0, 304}, random.between(1.2, 2.5)).movePhase = random.share();
        }
        add<GemActor>(level, {x - 135, random.between(40, 344)});
    });
}

Level timedDoors(Random& random) {
    return gallery(12, [&](Level& level, double x) {
        const Vec2 doorway{x, random.between(50, 334)};
        const Vec2 trigger{x - random.between(100, 260), random.between(40, 344)};
        const QString flag = QString::number(x);
        addPartition(level, doorway, 48);
        addWall(level, doorway - Vec2{0, 24}, doorway + Vec2{0, 24});
        notesOfLast(level).when = terms('!' + flag);
        random.chance(0.5) ? void(add<LeverActor>(level, trigger)) : void(add<ZoneActor>(level, trigger));
        notesOfLast(level).sets = terms(flag);
        notesOfLast(level).forSeconds = distance(trigger, doorway) / 120 * random.between(1.15, 1.5) + 0.2;
        add<GemActor>(level, {x - random.between(40, 280), random.between(40, 344)});
    });
}

/// Each shaft is full of harm but for the car, which joins a doorway at its foot to one at its head.
Level lifts(Random& random) {
    return gallery(6, [&](Level& level, double x) {
        const double rise = random.between(120, 240) * (random.chance(0.5) ? 1 : -1);
        const double foot = 192 - rise / 2;
        addPartition(level, {x - 64, foot}, 56);
        addPartition(level, {x, foot + rise}, 56);
        for (const double side : {-1, 1}) {
            addHazard(level, {x - 32, foot + side * 240}, {56, 400});
            add<RectActor>(level, {x - 32, foot + side * 36}).size = {60, 8};
        }
        groupLast(level, 4, {x - 32, foot});
        Travelling& path = moveLast(level, {0, rise}, random.between(1.5, 4));
        path.moveWait = random.between(0.5, 1.5);
        path.movePhase = random.share();
        add<GemActor>(level, {x - 160, random.between(40, 344)});
    });
}

/// Revolving doors, drums with one opening, and blades round a gem.
Level wheels(Random& random) {
    return gallery(8, [&](Level& level, double x) {
        const Vec2 hub{x, 192};
        addPartition(level, hub, 184);
        auto& wheel = add<PolygonActor>(level, hub);
        wheel.closed = false;
        wheel.spin = random.between(20, 50) * (random.chance(0.5) ? 1 : -1);
        wheel.angle = random.between(0, 360);
        wheel.harmful = random.chance(0.5);
        if (random.chance(0.5))
            wheel.points = {{-90, 0}, {90, 0}, {0, 0}, {0, -90}, {0, 90}};
        else
            for (int degrees = 36; degrees <= 324; degrees += 18)
                wheel.points << Rotation::degrees(degrees)({90, 0});
        add<GemActor>(level, hub + Vec2{0, 50});
    });
}

Level terraces(Random& random) {
    Level level = fieldWithPlayer({512, 30}, {1024, 3200});
    for (int terrace = 1; terrace < 16; ++terrace) {
        auto& ledge = add<PolygonActor>(level, {0, 200.0 * terrace});
        ledge.closed = false;
        ledge.isFall = true;
        ledge.smooth = random.chance(0.5);
        for (int x = 1024; x >= 0; x -= 128)
            ledge.points << Vec2{1.0 * x, random.between(-35, 35)};
        for (int gem = 0; gem < 3; ++gem)
            add<GemActor>(level, {random.between(30, 994), 200.0 * terrace - 100});
    }
    add<GoalActor>(level, {512, 3150});
    return level;
}

Level arena(Random& random) {
    Level level = fieldWithPlayer({30, 30}, {768, 576});
    const Box middle = level.header.bounds().grown(-100);
    for (int i = 0; i < 25; ++i)
        addBouncer(level, somewhereIn(middle, random), random);
    for (int i = 0; i < 20; ++i)
        add<GemActor>(level, somewhereIn(level.header.bounds().grown(-20), random));
    add<GoalActor>(level, {730, 540});
    return level;
}

/// Smooth rocks, of which some harm, with tight ways between.
Level caves(Random& random) {
    constexpr int side = 12;
    constexpr double pitch = 160;
    Level level = fieldWithPlayer({16, 16}, Vec2{pitch, pitch} * side);
    for (int place = 0; place < side * side; ++place) {
        const int row = place / side;
        const Vec2 corner = Vec2{1.0 * (place % side), 1.0 * row} * pitch;
        auto& rock = add<PolygonActor>(level, corner + Vec2{pitch, pitch} / 2);
        rock.smooth = true;
        rock.harmful = random.chance(0.3);
        for (int point = 0; point < 7; ++point)
            rock.points << Rotation::degrees(point * 360.0 / 7)({random.between(40, 66), 0});
        if (random.chance(0.2))
            add<GemActor>(level, corner + Vec2{pitch - 14, pitch - 14});
    }
    add<GoalActor>(level, level.header.bounds().high - Vec2{16, 16});
    return level;
}

Level town(Random& random) {
    Level level = fieldWithPlayer({8, 8}, {1920, 1920});
    level.header.scale = 0.5;
    for (int house = 0; house < 400; ++house) {
        const int row = house / 20;
        const Vec2 middle = Vec2{house % 20 + 0.5, row + 0.5} * 96;
        auto& walls = add<PolygonActor>(level, middle);
        walls.closed = false;
        walls.angle = 90 * random.below(4);
        walls.points = {{8, 32}, {32, 32}, {32, -32}, {-32, -32}, {-32, 32}, {-8, 32}};
        if (random.chance(0.1))
            add<GemActor>(level, middle);
        if (random.chance(0.08) && house > 40)
            addGuard(level, middle - Vec2{48, 48}, middle + Vec2{48, -48}, 40, random);
    }
    add<GoalActor>(level, {1900, 1900});
    return level;
}

Level enclosure(Random& random, int walls) {
    Level level = Level::blank(Mode::Enclose);
    level.header.enemies = 3 + random.below(5);
    level.header.targetPercent = walls == 0 ? 75 : 65;
    for (int i = 0; i < walls; ++i) {
        const Vec2 at = somewhereIn(level.header.bounds().grown(-80), random);
        if (distance(at, level.actors.front().position) > 70)
            addWall(level, at, at + someDirection(random) * 40).harmful = random.chance(0.3);
    }
    return level;
}

std::uint64_t seedFrom(Random& random) {
    return random.below(1'000'000);
}

} // namespace

std::span<const LevelFamily> levelFamilies() {
    static const std::vector<LevelFamily> families{
        {"Roads of 16,000 px", longRoad},
        {"Meadows of 4,096 px, 100 gems", [](Random& random) { return meadow(random, 0); }},
        {"The same with 40 enemies", [](Random& random) { return meadow(random, 40); }},
        {"Mazes of 40 × 30", [](Random& random) { return labyrinth(random, 40, 30, 48, 0); }},
        {"The same with loops and ledges",
         [](Random& random) { return maze(seedFrom(random), 40, 30, 8, 0.15).level; }},
        {"Mazes of 16 × 12, 30 guards", [](Random& random) { return labyrinth(random, 16, 12, 80, 30); }},
        {"Dungeons of 100 rooms", [](Random& random) { return Dungeon(seedFrom(random), {10, 10, 12, 30}).level; }},
        {"The same with traps", [](Random& random) { return Dungeon(seedFrom(random), {10, 10, 12, 30, 12}).level; }},
        {"Moving doors and presses", movingDoors},
        {"Timed doors", timedDoors},
        {"Lifts", lifts},
        {"Wheels", wheels},
        {"Terraces of curved ledges", terraces},
        {"Arenas of 25 enemies", arena},
        {"Caves", caves},
        {"Towns of 400 houses, at half scale", town},
        {"Enclose, open", [](Random& random) { return enclosure(random, 0); }},
        {"Enclose, with walls and harm", [](Random& random) { return enclosure(random, 6); }}};
    return families;
}

Level ledgeLevel(std::uint64_t seed) {
    Random random(seed);
    const Box screen{{}, {512, 384}};
    Level level = fieldWithPlayer(somewhereIn(screen.grown(-20), random));
    for (int lines = 1 + random.below(4); lines > 0; --lines) {
        auto& line = add<PolygonActor>(level, somewhereIn(screen.grown(-40), random));
        line.closed = false;
        line.isFall = random.chance(0.8);
        line.smooth = random.chance(0.4);
        const Vec2 direction = someDirection(random);
        const Vec2 along = direction * random.between(60, 400);
        const int spans = 1 + random.below(4);
        for (int point = 0; point <= spans; ++point)
            line.points << along * (2.0 * point / spans - 1) + leftOf(along) * random.between(-0.2, 0.2);
    }
    for (int rings = random.below(3); rings > 0; --rings) {
        auto& ring = add<PolygonActor>(level, somewhereIn(screen, random));
        ring.isFall = random.chance(0.8);
        ring.smooth = random.chance(0.8);
        const double turn = random.chance(0.7) ? 60 : -60;
        const double radius = random.between(20, 90);
        for (int point = 0; point < 6; ++point)
            ring.points << Rotation::degrees(turn * point)({radius * random.between(0.7, 1.2), 0});
    }
    for (int gems = random.below(3); gems > 0; --gems)
        add<GemActor>(level, somewhereIn(screen, random));
    add<GoalActor>(level, somewhereIn(screen, random));
    return level;
}

} // namespace kekkai
