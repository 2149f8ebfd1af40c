#include "big_levels.h"

#include "built_in.h"
#include "edits/adding.h"
#include "mazes.h"

namespace kekkai {

namespace {

Level withWalls(double side, int count, const std::function<Segment(Random&)>& wall) {
    Random random(1);
    Level level = fieldWithPlayer({20, 20}, {side, side});
    add<GoalActor>(level, {20, 200});
    for (int i = 0; i < count; ++i) {
        const Segment line = wall(random);
        addWall(level, {std::round(line.a.x), std::round(line.a.y)}, {std::round(line.b.x), std::round(line.b.y)});
    }
    return level;
}

Level shortWallsIn(double side, double spread, int count) {
    return withWalls(side, count, [&](Random& random) {
        const Vec2 from = somewhereIn({{100, 100}, {spread, spread}}, random);
        return Segment{from, from + someDirection(random) * 40};
    });
}

double sideFor(int count) {
    return std::round(200 + 64 * std::sqrt(count));
}

} // namespace

Level scatteredWalls(int count) {
    return shortWallsIn(sideFor(count), sideFor(count) - 40, count);
}

Level denseClump(int count) {
    return shortWallsIn(4096, 500, count);
}

Level longDiagonals(int count) {
    const double side = sideFor(count);
    return withWalls(side, count, [&](Random& random) {
        const double offset = random.between(100, side / 2);
        return Segment{{offset, 100}, {offset + side / 2 - random.below(50), side}};
    });
}

Level onePolygon(int points) {
    Level level = withWalls(4096, 0, {});
    auto& polygon = add<PolygonActor>(level, {2048, 2048});
    for (int i = 0; i < points; ++i)
        polygon.points << Rotation::degrees(360.0 * i / points)({1800 + 60 * Rotation::degrees(7.0 * i).sin, 0});
    polygon.spin = 5;
    return level;
}

Level nearlyEmptyWorld(int count) {
    Level level = shortWallsIn(limits::coordinate, sideFor(count), count);
    for (int i = 1; i < 10; ++i)
        addWall(level, {1e5 * i, 9e5}, {1e5 * i + 50, 9e5});
    return level;
}

Level crowdedScreen(int count) {
    Random random(1);
    Level level = fieldWithPlayer({20, 20});
    for (int i = 0; i < count; ++i) {
        auto& hexagram = add<HexagramActor>(level, somewhereIn(level.header.bounds(), random));
        hexagram.radius = 12;
        hexagram.spin = random.between(20, 200);
        const Vec2 at = somewhereIn(level.header.bounds(), random);
        addBall(level, at, 2, someDirection(random) * 120);
    }
    return level;
}

Level ordinaryLevel() {
    const Maze rooms = maze(5, 11, 11, 10, 0.1);
    Level level = rooms.level;
    level.header.lives = 1000;
    level.actors.resize(std::min<size_t>(level.actors.size(), 450), Actor());
    Random random(2);
    for (int i = 0; i < 50; ++i) {
        const Vec2 at = rooms.middleOf(1 + 2 * i);
        if (i % 3 == 0) {
            addBall(level, at, 5, someDirection(random) * 120);
        } else if (i % 3 == 1) {
            addWall(level, at - Vec2{8, 8}, at + Vec2{-8, 8});
            moveLast(level, {16, 0});
        } else {
            add<HexagramActor>(level, at) = {{{true}, {0, 60}, {}, 10}};
        }
    }
    while (level.actors.size() < 500)
        add<CheckpointActor>(level, rooms.middleOf(random.below(121)));
    return level;
}

Level repeatedLevel(int level, int copies) {
    Level copy = *builtInGames().front().pack->levels[level].level;
    const Vec2 size = copy.header.bounds().size();
    const int columns = static_cast<int>(std::ceil(std::sqrt(copies)));
    Level whole = copy;
    whole.header.width *= columns;
    whole.header.height *= columns;
    LevelDocument document(whole);
    std::erase_if(copy.actors,
                  [](const Actor& actor) { return actor.parts().traits.start || actor.parts().traits.goal; });
    for (int place = 1; place < copies; ++place) {
        const int row = place / columns;
        paste(document, copy, Vec2{size.x * (place % columns + 0.5), size.y * (row + 0.5)}, 8, Tr::later("Paste"));
    }
    return document.level();
}

Pack repeatedGame(int times) {
    const Pack once = *builtInGames().front().pack;
    Pack pack = once;
    pack.levels.clear();
    for (int round = 0; round < times; ++round) {
        for (Pack::Entry entry : once.levels) {
            const auto renamed = [&](const QString& id) {
                return id.isEmpty() || id.startsWith(u"end") ? id : id + QString::number(round);
            };
            entry.path.clear();
            entry.placing.id = renamed(entry.placing.id);
            entry.placing.next = renamed(entry.placing.next);
            for (QString& exit : entry.placing.exits)
                exit = renamed(exit);
            pack.levels.push_back(std::move(entry));
        }
    }
    return pack;
}

} // namespace kekkai
