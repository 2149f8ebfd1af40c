#include "mazes.h"

namespace kekkai {

namespace {

void divide(Maze& maze, int first, int second, Random& random, double ledgeShare) {
    const Vec2 middle = (maze.middleOf(first) + maze.middleOf(second)) / 2;
    // Drawn along this, a ledge lets through from the first room to the second.
    const Vec2 along = -leftOf(unit(maze.middleOf(second) - maze.middleOf(first)));
    const auto at = [&](double offset) { return middle + along * offset; };
    if (random.chance(0.22)) {
        addWall(maze.level, at(-32), at(32));
        return;
    }
    addWall(maze.level, at(-32), at(-20));
    addWall(maze.level, at(20), at(32));
    const bool oneWay = random.chance(ledgeShare);
    const bool forwards = random.chance(0.6);
    if (oneWay)
        addLedge(maze.level, at(forwards ? -20 : 20), at(forwards ? 20 : -20));
    if (!oneWay || forwards)
        maze.exits[first].push_back(second);
    if (!oneWay || !forwards)
        maze.exits[second].push_back(first);
}

} // namespace

Maze maze(std::uint64_t seed, int columns, int rows, int gems, double ledgeShare) {
    Random random(seed);
    const int rooms = columns * rows;
    Maze result{fieldWithPlayer({32, 32}, Vec2{1.0 * columns, 1.0 * rows} * Maze::roomSize),
                columns,
                std::vector<std::vector<int>>(rooms),
                {},
                rooms - 1};
    for (int room = 0; room < rooms; ++room) {
        if (room % columns + 1 < columns)
            divide(result, room, room + 1, random, ledgeShare);
        if (room + columns < rooms)
            divide(result, room, room + columns, random, ledgeShare);
    }
    for (int gem = 0; gem < gems; ++gem) {
        result.gemRooms.push_back(random.below(rooms));
        add<GemActor>(result.level, result.middleOf(result.gemRooms.back()) + Vec2{gem * 0.25, 0});
    }
    add<GoalActor>(result.level, result.middleOf(result.goalRoom)).radius = 8;
    return result;
}

Level firstMenagerie(Mode mode) {
    Level level = fieldWithPlayer({256, 200});
    level.header.mode = mode;
    level.header.name = {QStringLiteral("Menagerie"), QStringLiteral("見本"), {}};
    level.header.lives = 100'000;
    level.header.safeTalk = false;
    addWall(level, {60, 60}, {200.5, 90.25});
    addLedge(level, {330, 100}, {340, 290});
    addWall(level, {100, 250}, {110, 330});
    moveLast(level, {90, 0});
    addWall(level, {420, 20}, {500, 60}).harmful = true;
    auto& blade = add<PolygonActor>(level, {420, 300});
    blade.points = {{-50, 0}, {50, 0.1}};
    blade.spin = -75;
    auto& blob = add<PolygonActor>(level, {90, 170});
    blob.points = {{-30, -20}, {30, -25}, {20, 30}, {-25, 20}};
    blob.smooth = blob.isFall = true;
    moveLast(level, {0, 20}).movePhase = 0.3;
    auto& star = add<StarActor>(level, {260, 320});
    star.solid = true;
    star.spin = 40;
    add<HexagramActor>(level, {250, 110}).spin = 1700;
    add<RectActor>(level, {420, 160}).size.x = 44;
    add<RectActor>(level, {200, 150}).velocity.x = 95;
    add<CircleActor>(level, {180, 240}).radius = 12;
    addBall(level, {300, 40}, 6, {130, 210});
    addBall(level, {40, 340}, 3, {2000, -1500});
    add<EnemyActor>(level, {470, 220}).velocity.y = 66;
    add<NpcActor>(level, {290, 160}).messages = {{{QStringLiteral("Hello"), QStringLiteral("こんにちは"), {}}},
                                                 {{QStringLiteral("Bye"), {}, {}}}};
    add<GemActor>(level, {220, 210});
    add<GemActor>(level, {-100, 30});
    add<CheckpointActor>(level, {290, 230});
    add<GoalActor>(level, {480, 360});
    return level;
}

Level wiredMenagerie(Mode mode) {
    Level level = firstMenagerie(mode);
    level.header.safeTalk = true;
    add<KeyActor>(level, {240, 240});
    notesOfLast(level).sets = terms("red");
    addWall(level, {140, 120}, {140, 230});
    notesOfLast(level).when = terms("!red");
    add<LeverActor>(level, {220, 170});
    notesOfLast(level).toggles = terms("青");
    add<RectActor>(level, {270, 250}).size = {30, 20};
    notesOfLast(level).when = terms("青 !timed");
    addBall(level, {60, 280}, 7, {90, -60});
    notesOfLast(level).when = terms("!青");
    add<ZoneActor>(level, {300, 200}).plate = true;
    notesOfLast(level).holds = terms("held");
    addLedge(level, {180, 300}, {240, 270});
    moveLast(level, {0, 12});
    notesOfLast(level).when = terms("held");
    add<ZoneActor>(level, {200, 200}).caption = {QStringLiteral("Hurry"), QStringLiteral("急げ"), {}};
    notesOfLast(level).sets = terms("timed !met");
    notesOfLast(level).forSeconds = 1.5;
    add<PortalActor>(level, {170, 270}).destination = {400, 90};
    add<PortalActor>(level, {400, 90}).destination = {170, 270};
    add<NpcActor>(level, {250, 150}).messages = {{{QStringLiteral("Who?"), {}, {}}, terms("!met")},
                                                 {{QStringLiteral("Again!"), {}, {}}, terms("met")}};
    notesOfLast(level).sets = terms("met");
    add<GemActor>(level, {120, 100}).optional = true;
    notesOfLast(level).when = terms("red");
    add<StarActor>(level, {300, 260}).radius = 20;
    notesOfLast(level).toggles = terms("青");
    return level;
}

Level dressed(Level level) {
    level.header.theme = ThemeName::Garden;
    level.header.background = {0xff88bb66};
    level.header.music = {"ink"};
    level.header.screen = Aspect::Wide;
    for (Actor& actor : level.actors)
        for (const auto& [key, value] :
             std::initializer_list<std::pair<const char*, Value>>{{"fill", Tint{0x80336699}},
                                                                  {"lineWidth", 1.5},
                                                                  {"person", Person::Fox},
                                                                  {"texture", FileRef{"planks"}}})
            if (const Field* field = actor.type().fields.find(key); field && actor.id % 2 == 1)
                field->set(actor, value);

    add<FloorActor>(level, {100, 100}).points = {{-60, -40}, {70, -50}, {20, 60}};
    notesOfLast(level).texture = {"water"};
    auto& roof = add<ImageActor>(level, {300, 200});
    roof.file = {"roof.png"};
    roof.size = {90, 40};
    roof.angle = 90;
    roof.front = roof.flipped = true;
    notesOfLast(level).when = terms("!held !only-scenery");
    add<TextActor>(level, {256, 30}).text = {QStringLiteral("Welcome"), QStringLiteral("ようこそ"), {}};
    groupLast(level, 1, {256, 40}).spin = 10;
    notesOfLast(level).movesWhen = terms("red !timed");
    TileGrid grid{2,
                  2,
                  {{16, 0}, {0, 16}},
                  {{.tileSize = {8, 8}, .columns = 2, .count = 4, .drawnSize = {16, 16}}},
                  {{1}, {0}, {4 | Cell::flippedDown}, {2}}};
    grid.finish();
    add<TilesActor>(level, {60, 300}).tiles = {std::make_shared<const TileGrid>(std::move(grid)), {"sheet.png"}};
    return level;
}

Level menagerie(Mode mode) {
    Level level = wiredMenagerie(mode);
    auto& paddle = add<RectActor>(level, {380, 60});
    paddle.size = {60, 8};
    paddle.angle = 20;
    paddle.spin = -50;
    add<CircleActor>(level, {340, 60}).harmful = true;
    add<GemActor>(level, {360, 90}).optional = true;
    groupLast(level, 3, {360, 60}).spin = 30;
    notesOfLast(level).movesWhen = terms("!青");
    addWall(level, {300, 120}, {330, 125});
    groupLast(level, 2, {330, 90});
    Travelling& round = moveLast(level, {-40, 90}, 5);
    round.via = {{-90, 10}};
    round.moveMode = MoveMode::Loop;
    round.moveEase = true;
    round.movePhase = 0.2;

    add<EnemyActor>(level, {60, 350});
    auto& lamp = add<PolygonActor>(level, {60, 350});
    lamp.points = {{8, 0}, {40, -12}, {40, 12}};
    lamp.solid = false;
    lamp.harmful = true;
    groupLast(level, 2, {60, 350});
    Travelling& patrol = moveLast(level, {150, -30}, 4);
    patrol.via = {{100, 10}};
    patrol.moveWait = 0.3;
    patrol.moveFace = true;

    add<RectActor>(level, {240, 280}).size = {40, 10};
    moveLast(level, {0, 60}, 0.7).moveMode = MoveMode::Hold;
    notesOfLast(level).movesWhen = terms("timed");
    notesOfLast(level).moveFace = true;
    add<NpcActor>(level, {230, 190}).messages = {{{QStringLiteral("Wait for me."), {}, {}}}};
    moveLast(level, {70, 30}, 3);
    add<CheckpointActor>(level, {200, 120});
    moveLast(level, {40, 0});
    auto& ramp = add<RectActor>(level, {150, 200});
    ramp.size = {12, 50};
    ramp.angle = 35;
    groupLast(level, 1, {150, 200});
    notesOfLast(level).when = terms("!held");
    return dressed(std::move(level));
}

std::vector<GoldenRun> goldenRuns() {
    const auto keys = [](std::uint64_t seed) { return randomKeys(seed, 36'000, 30); };
    Level small = wiredMenagerie(Mode::Field);
    small.header.scale = 0.5;
    return {{firstMenagerie(Mode::Field), keys(1), "d62241cd93847fb6"},
            {firstMenagerie(Mode::Field), keys(2), "18491cee6fc3655b"},
            {firstMenagerie(Mode::Enclose), keys(1), "c2d5dd91369962c3"},
            {firstMenagerie(Mode::Enclose), keys(2), "41f3aa680d90d4c7"},
            {wiredMenagerie(Mode::Field), keys(1), "22dbc721a40ad134"},
            {wiredMenagerie(Mode::Enclose), keys(1), "457ee112a8c2d857"},
            {small, keys(2), "7efd5be05df001a5"},
            {menagerie(Mode::Field), keys(1), "d926e4e168fd2247"},
            {menagerie(Mode::Enclose), keys(1), "788c997b2474b5c3"}};
}

} // namespace kekkai
