#include "building.h"
#include "check.h"
#include "disk.h"
#include "level_json.h"
#include "overlap.h"
#include "suite.h"
#include "tiled/reimport.h"
#include "tiled/solid_ground.h"
#include "tiled_maps.h"

namespace kekkai {

namespace {

template <class Data>
std::vector<Actor> all(const Level& level) {
    std::vector<Actor> found;
    std::ranges::copy_if(level.actors, std::back_inserter(found),
                         [](const Actor& actor) { return std::holds_alternative<Data>(actor.data); });
    return found;
}

Actor& named(Level& level, const char* name) {
    return *std::ranges::find_if(level.actors, [&](const Actor& actor) { return actor.notes().name == name; });
}

Vec2 afterHolding(const Level& level, Keys keys, int ticks = 400) {
    World world = worldOf(level);
    run(world, keys, ticks);
    return world.player;
}

QStringList problemsOf(const Level& level) {
    Progress progress;
    QStringList codes;
    for (const Problem& problem : check(sceneOf(level), progress).problems)
        codes << keyOf(problem.code);
    return codes;
}

/// As "name: what", parted by commas.
QString guessesOf(const Loaded<Opened>& loaded) {
    QStringList rows;
    for (const ImportRow& row : loaded.content.rows)
        if (row.verdict)
            rows << row.name + ": " + keyOf(row.verdict->becomes);
    return rows.join(", ");
}

QByteArray objectsTmx(const QByteArray& name, const QByteArray& objects, const QByteArray& attributes = {}) {
    return "<objectgroup name='" + name + "' " + attributes + '>' + objects + "</objectgroup>";
}

QByteArray box(int id, const QByteArray& attributes, const QByteArray& inner = {}, int x = 200) {
    return "<object id='" + QByteArray::number(id) + "' " + attributes + " x='" + QByteArray::number(x) +
           "' y='32' width='16' height='16'>" + inner + "</object>";
}

QByteArray flag(const QByteArray& name, const QByteArray& value = "true") {
    return "<properties><property name='" + name + "' type='bool' value='" + value + "'/></properties>";
}

QByteArray shapeOn(int tile, const QByteArray& attributes) {
    return "<tile id='" + QByteArray::number(tile) + "'><objectgroup><object " + attributes + "/></objectgroup></tile>";
}

QByteArray spawnAt(int x, int y) {
    return objectsTmx("Things", "<object id='90' name='Spawn' x='" + QByteArray::number(x) + "' y='" +
                                    QByteArray::number(y) + "'><point/></object>");
}

void reimport(Level& level, const Level& fresh, bool isWhole = true) {
    ActorId next = 1000 + level.header.tiled.highestId();
    Change change = reimporting(level, fresh, isWhole, [&] { return next++; });
    apply(level, change);
}

/// By the crossings of a ray, whichever way round it goes.
bool isInside(std::span<const Vec2> corners, Vec2 point) {
    bool inside = false;
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % corners.size()];
        inside ^= (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return inside;
}

TiledMap someGrid(Random& random) {
    TiledMap map;
    map.orientation = static_cast<Orientation>(random.below(5));
    map.tiles = {8, 8};
    map.tileSize = {16, random.chance(0.5) ? 16.0 : 10.0};
    map.hexSide = map.orientation == Orientation::Hexagonal ? 3 + random.below(4) : 0;
    map.staggeredAlongX = random.chance(0.5);
    map.staggersEven = random.chance(0.5);
    map.skew = {4.0 * random.below(3), -2.0 * random.below(2)};
    return map;
}

} // namespace

/// What a map that Kekkai did not make becomes.
class MapImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void outlinesBoundTheUnionAndNothingElse() {
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const CellLattice lattice = latticeOf(someGrid(random), {random.below(3) - 1, random.below(3) - 1});
            SolidGround ground(lattice, {8, 8});
            std::vector<std::vector<Vec2>> solids;
            for (int cell = 0; cell < 64; ++cell) {
                if (!random.chance(0.4))
                    continue;
                ground.addCell(cell % 8, cell / 8);
                for (auto& corners = solids.emplace_back(); const Vec2 corner : lattice.outline)
                    corners.push_back(lattice.footOf(cell % 8, cell / 8) + corner);
            }
            // On a coarse grid, so that sides often lie along one another.
            const auto somePoint = [&](int steps) {
                return Vec2{4.0 * random.below(steps), 4.0 * random.below(steps)};
            };
            for (int shape = random.below(30); shape > 0; --shape) {
                const Vec2 at = somePoint(30);
                const auto corners = Box{at, at + somePoint(6) + Vec2{4, 4}}.corners();
                const std::vector<Vec2> points = random.chance(0.6) ? std::vector(corners.begin(), corners.end())
                                                                    : std::vector{corners[2], corners[1], corners[0]};
                ground.add({solids.emplace_back(points)});
            }
            const auto isSolid = [&](Vec2 point) {
                return std::ranges::any_of(solids, [&](const auto& corners) { return isInside(corners, point); });
            };
            std::vector<Segment> edges;
            for (const Outline& outline : ground.outlines()) {
                QVERIFY2(outline.closed, QByteArray::number(seed));
                for (size_t i = 0; i < outline.points.size(); ++i)
                    edges.push_back({outline.points[i], outline.points[(i + 1) % outline.points.size()]});
            }
            for (const Segment& edge : edges)
                if (const Vec2 at = lerp(edge.a, edge.b, 0.4371); length(edge.delta()) > 0.5)
                    QVERIFY2(isSolid(at - edge.arrow() * 0.005) && !isSolid(at + edge.arrow() * 0.005),
                             QByteArray::number(seed));
            for (int probe = 0; probe < 200; ++probe) {
                const Vec2 point = somewhereIn({{-30, -30}, {170, 170}}, random);
                QVERIFY2(encloses(edges, point) == isSolid(point) && ground.contains(point) == isSolid(point),
                         QByteArray::number(seed));
            }
        }
    }

    void markedTilesMakeOneRing() {
        const MapFolder folder;
        const QByteArray tiles = tilesetTmx(shapeOn(0, "x='0' y='0' width='16' height='16'") + "<tile id='1'>" +
                                            flag("Collides") + "</tile>");
        const QByteArray ring = tileLayerTmx("Tile Layer 1", {"11111", "23332", "23332", "11111"});
        for (const bool hasPicture : {true, false}) {
            if (!hasPicture)
                QFile::remove(folder.filePath("sheet.png"));
            const Level level = folder.level(tiles + ring, "width='5' height='4'");
            const std::vector<Actor> walls = all<PolygonActor>(level);
            QVERIFY(walls.size() == 2 && walls[0].edgeCount() == 4 && walls[1].edgeCount() == 4);
            QCOMPARE(walls[0].notes().invisible, hasPicture);
            QCOMPARE_NEAR(distance(afterHolding(level, Key::Right | Key::Down), {59, 41}), 0.0, 0.05);
        }
    }

    void shapesDrawnByHandLeaveNoSeam() {
        const MapFolder folder;
        const QByteArray tiles = tilesetTmx(shapeOn(0, "x='0.1' y='8.97' width='15.7' height='7.1'") +
                                            shapeOn(1, "x='-0.2' y='8.7' width='16' height='7'") +
                                            shapeOn(2, "x='0' y='0' width='16' height='7.25'"));
        const std::vector<Cell> row{{1}, {2}, {1}, {3 | Cell::flippedDown}, {2}, {2}, {1}, {1}};
        const Level level = folder.level(tiles + tileLayerTmx("Edge", 8, row, "offsety='32'") + spawnAt(8, 20));
        QVERIFY(all<PolygonActor>(level).size() == 1 && all<PolygonActor>(level)[0].edgeCount() == 4);
        QVERIFY(afterHolding(level, Key::Right | Key::Down, 160).x > 110);
    }

    void layersAreKnownByTheirNames() {
        const MapFolder folder;
        for (const char* name :
             {"Collision", "COLLISIONS", "trees_blocking", "WallLayer", "Solid 2", "Obstacles", "当たり判定", "壁"})
            QCOMPARE(guessesOf(folder.open(tilesetTmx() + tileLayerTmx(name, {"1"}))),
                     name + QStringLiteral(": walls"));
        for (const char* name : {"Ground", "water_nonblocking", "No Collision", "wall decorations", "Wallpaper"})
            QCOMPARE(guessesOf(folder.open(tilesetTmx() + tileLayerTmx(name, {"1"}))),
                     name + QStringLiteral(": scenery"));
        QCOMPARE(guessesOf(folder.open(tilesetTmx() + "<group name='g'>" + flag("solid") + tileLayerTmx("a", {"1"}) +
                                       "</group>" + tileLayerTmx("Events", {"1"}) +
                                       tileLayerTmx("draft", {"1"}, "visible='0'") +
                                       tileLayerTmx("Collision", {".1"}, "visible='0'"))),
                 "g/a: walls, Events: zones, draft: nothing, Collision: walls");
        QCOMPARE(
            guessesOf(folder.open(tilesetTmx() + tileLayerTmx("Walls", {"111"}) + tileLayerTmx("Collision", {"11."}))),
            "Walls: scenery, Collision: walls");
        QCOMPARE(
            guessesOf(folder.open(tilesetTmx() + tileLayerTmx("Walls", {"111"}) + objectsTmx("Collision", box(1, "")))),
            "Walls: walls, Collision: walls");
    }

    void objectsAreKnownByTheirNamesAndTheirCompany() {
        const MapFolder folder;
        QCOMPARE(guessesOf(folder.open(objectsTmx("Obstacles", box(1, "name='wall'") + box(2, "name='zombie'") +
                                                                   box(3, "name='PLAYER'")))),
                 "wall: walls, zombie: zones, PLAYER: player");
        QCOMPARE(
            guessesOf(folder.open(
                objectsTmx("boundaries", box(1, "") + box(2, "name='bed'") + box(3, "type='Trigger'"), "visible='0'") +
                objectsTmx("Things", box(4, "name='imp'") + box(5, "name='statue'", flag("solid"))))),
            "boundaries: walls, bed: walls, Trigger: zones, imp: zones, statue: walls");
        QCOMPARE(guessesOf(folder.open(objectsTmx("Things", box(1, "name='north side'") + box(2, "name='chest'") +
                                                                box(3, "visible='0'") + box(4, "type='gem'")))),
                 "north side: walls, chest: zones, (hidden): nothing, gem: actors");
        for (const char* spawn : {"name='player'", "name='PLAYER_START'", "type='SpawnPoint'", "name='mainPlayer'",
                                  "class='hero'", "name='Start Position'", "name='スタート'"}) {
            const Level level = folder.level(objectsTmx("o", box(1, "name='enemy spawn'") + box(2, spawn, {}, 40)));
            QVERIFY2(all<PlayerActor>(level).size() == 1 && all<PlayerActor>(level)[0].position == (Vec2{48, 40}),
                     spawn);
        }
    }

    void aTriggerInADoorStopsNothingAndKeepsItsClass() {
        const MapFolder folder;
        Level level = folder.level(
            objectsTmx("Collision", "<object id='1' x='128' y='0' width='16' height='32'/><object id='2' x='128' "
                                    "y='48' width='16' height='192'/>") +
            objectsTmx("o", box(3, "name='bell' type='event'", flag("locked"), 128) + box(4, "type='goal'")) +
            spawnAt(20, 40));
        QCOMPARE(problemsOf(level), QStringList());
        World world = worldOf(level);
        QVERIFY(run(world, Key::Right, 300).has(Event::Cleared));
        QCOMPARE(named(level, "bell").notes().properties.members,
                 membersOf(json("{'class': 'event', 'locked': true}")));
        exportLevel(level, folder.filePath("b.tmx"));
        QVERIFY(readBytes(folder.filePath("b.tmx")).contains(json("name='bell' type='event'")));
        QVERIFY(loadLevel(folder.filePath("b.tmx")).content == level);
    }

    void aDoorOfOneTileCanBeWalkedOnAnyGrid() {
        const MapFolder folder;
        const QByteArray rooms =
            tileLayerTmx("Collision", {"111111111", "1...1...1", "1...1...1", "1.......1", "1...1...1", "11.111.11",
                                       "1...1...1", "1...1...1", "1...1...1", "111111111"});
        const QByteArray floor = tileLayerTmx("Floor", QByteArrayList(10, "222222222"));
        for (const char* layout :
             {"", "tilewidth='8' tileheight='8'", "tilewidth='48' tileheight='32'",
              "orientation='isometric' tilewidth='64' tileheight='32'", "orientation='oblique' skewx='8'",
              "orientation='hexagonal' tilewidth='28' tileheight='32' hexsidelength='16'"}) {
            const QByteArray tiles = tilesetTmx({}, "tilerendersize='grid'");
            QVERIFY2(problemsOf(folder.level(tiles + floor + rooms, layout)).isEmpty(), layout);
        }
    }

    void thePlayerStartsInTheLargestRoomAndTheCheckNamesTheOthers() {
        const MapFolder folder;
        const QByteArrayList walls{"11111111111111", "1....1...11111", "1....1...11111",
                                   "1....1...11111", "1....111111111", "11111111111111"};
        const Level level = folder.level(tilesetTmx() + tileLayerTmx("Floor", QByteArrayList(6, "22222222222222")) +
                                             tileLayerTmx("Walls", walls),
                                         "width='60' height='40'");
        QVERIFY((Box{{24, 24}, {72, 72}}.contains(all<PlayerActor>(level).at(0).position)));
        Progress progress;
        const Problems problems = check(sceneOf(level), progress).problems;
        QVERIFY(problems.size() == 1 && problems[0].code == Code::SealedRoom &&
                (Box{{96, 16}, {144, 64}}.contains(problems[0].at)));
    }

    void aTileObjectBringsItsShapes() {
        const MapFolder folder;
        const Level level =
            folder.level(tilesetTmx(shapeOn(0, "x='0' y='12' width='4' height='4'")) +
                         objectsTmx("o", "<object id='1' gid='2147483649' x='100' y='100' width='32' height='32'/>"));
        QVERIFY((all<PolygonActor>(level).at(0).parts().bounds == Box{{124, 92}, {132, 100}}));
        QCOMPARE(all<ImageActor>(level).size(), size_t{1});
    }

    void choicesOverruleGuesses() {
        const MapFolder folder;
        const QByteArray map =
            tilesetTmx() + tileLayerTmx("Walls", {"11"}) + tileLayerTmx("Lava", {"...22"}) +
            objectsTmx("o", box(1, "name='imp'") + box(2, "name='cat'", {}, 40) + box(3, "name='spawn'"));
        const ImportChoices choices{{{"Walls", Becomes::Scenery}, {"Lava", Becomes::Zones}, {"o", Becomes::Walls}},
                                    {{"cat", Becomes::Player}, {"spawn", Becomes::Nothing}},
                                    2};
        Level level = folder.level(map, {}, choices);
        QVERIFY(all<PolygonActor>(level).empty() && all<RectActor>(level).size() == 1 && level.header.scale == 2);
        QVERIFY((all<ZoneActor>(level).at(0).parts().bounds == Box{{48, 0}, {80, 16}}));
        QVERIFY(all<PlayerActor>(level).at(0).position.x == 48);
        QVERIFY(parseLevel(levelBytes(level)).content.header.tiled.choices.classes == choices.classes);
    }

    void reimportTakesTheMapsChangesAndKeepsTheDesigners() {
        const MapFolder folder;
        const auto import = [&](const QByteArray& row, const QByteArray& objects, const QByteArray& more = {}) {
            return folder.level(tilesetTmx() + more + tileLayerTmx("Walls", {row}, "id='1'") +
                                objectsTmx("Events", objects));
        };
        const QByteArray same = box(3, "name='moved'") + box(4, "name='deleted'");
        Level level = import("1..1", box(1, "name='wired'") + box(2, "name='gone'") + same);
        const Level untouched = level;
        reimport(level, untouched);
        QCOMPARE(levelBytes(level), levelBytes(untouched));

        named(level, "wired").editNotes().sets = terms("bell");
        named(level, "moved").position = {9, 99};
        std::erase_if(level.actors, [](const Actor& actor) { return actor.notes().name == "deleted"; });
        level.actors.back().position = {77, 77};
        add<GemActor>(level, {50, 50});
        level.actors.back().id = 500;
        level.actors.back().layer = 1;
        const ActorId wired = named(level, "wired").id;
        reimport(level, import("1.11", box(1, "name='wired' type='alarm'", {}, 100) + same + box(5, "name='new'"),
                               tileLayerTmx("Ground", {"2222"}, "id='7'")));

        QCOMPARE(level.header.layers, (QStringList{"Ground", "Walls", "Events", "Tile walls"}));
        QVERIFY(named(level, "wired").id == wired && named(level, "wired").position.x == 108 &&
                named(level, "wired").notes().sets == terms("bell"));
        QCOMPARE(named(level, "wired").notes().properties.members, membersOf(json("{'class': 'alarm'}")));
        QVERIFY(named(level, "moved").position == (Vec2{9, 99}) && named(level, "new").layer == 2 &&
                all<ZoneActor>(level).size() == 3);
        QVERIFY(all<GemActor>(level).at(0).layer == 2 && all<PlayerActor>(level).at(0).position == (Vec2{77, 77}));
        QVERIFY(all<PolygonActor>(level).size() == 2 && all<PolygonActor>(level)[1].parts().bounds.size().x == 32);
        QVERIFY(parseLevel(levelBytes(level)).content == level);
    }

    void whenAnInfiniteMapGrowsAllMovesTogether() {
        const MapFolder folder;
        Level level = folder.level(objectsTmx("Events", box(1, "name='a'", {}, 0)), "infinite='1'");
        add<GemActor>(level, {8, 40});
        level.actors.back().id = 500;
        reimport(level,
                 folder.level(objectsTmx("Events", box(1, "name='a'", {}, 0) + box(2, "", {}, -64)), "infinite='1'"));
        QVERIFY(named(level, "a").position == (Vec2{72, 40}) && all<GemActor>(level).at(0).position == (Vec2{72, 40}));
    }

    void whatLooksLikeAWallOrAStartMayNotBe() {
        const MapFolder folder;
        const QByteArray tiles = tilesetTmx("<tile id='1'>" + flag("collides") + "</tile>");
        QCOMPARE(
            guessesOf(folder.open(tiles + tileLayerTmx("Walls", {"1112"}) + "<group name='Walls and floors'>" +
                                  tileLayerTmx("Ground", {"1"}) + "</group>" + tileLayerTmx("Above Player", {"2"}) +
                                  objectsTmx("Bounds", "<object id='1' width='320' height='240'/>") +
                                  objectsTmx("o", box(2, "name='stairs'")))),
            "Walls: walls, Walls and floors/Ground: scenery, Above Player: scenery, Bounds: zones, stairs: zones");
        for (const QByteArray& layers : QByteArrayList{
                 objectsTmx("EnemySpawns", box(1, "type='SpawnPoint'")) + objectsTmx("PlayerSpawn", box(2, "", {}, 40)),
                 objectsTmx("o", box(1, "type='Spawn' name='goblin'") + box(2, "name='player_spawn_south'", {}, 40)),
                 objectsTmx("Spawns", box(1, "")) + objectsTmx("Player", box(2, "name='Link'", {}, 40))})
            QVERIFY2(all<PlayerActor>(folder.level(layers)).at(0).position.x == 48, layers);
    }

    void anotherGamesEnemyKeepsItsTileAndItsProperties() {
        const MapFolder folder;
        const Level level = folder.level(
            tilesetTmx() + objectsTmx("o", box(1, "type='Enemy' gid='6'",
                                               "<properties><property name='color' value='dark_green'/><property "
                                               "name='vx' value='fast'/></properties>")));
        const Notes notes = all<EnemyActor>(level).at(0).notes();
        QCOMPARE(notes.properties.members, membersOf(json("{'color': 'dark_green', 'vx': 'fast'}")));
        QCOMPARE(level.files[notes.sprite.path].asset->size, QSize(16, 16));
    }

    void templatesCannotMultiplyWithoutLimit() {
        const MapFolder folder;
        folder.put("big.tx", "<template><object><polygon points='" + QByteArray("1,2 ").repeated(50'000) +
                                 "'/></object></template>");
        QVERIFY_THROWS_EXCEPTION(
            FileError,
            folder.open(tilesetTmx("<tile id='0'><objectgroup>" +
                                   QByteArray("<object template='big.tx'/>").repeated(100) + "</objectgroup></tile>")));
    }

    void reimportGoesFieldByField() {
        const MapFolder folder;
        const auto import = [&](const QByteArray& row, const QByteArray& value, const QByteArray& more = {}) {
            return folder.level(tilesetTmx() + tileLayerTmx("Walls", {row}) +
                                objectsTmx("Events", box(1, "name='a'", flag("open", value)) + more));
        };
        Level level = import("11..1", "true");
        level.header.width = 640;
        level.actors.back().id = 500;
        named(level, "a").editNotes().properties.members.push_back({"mine", "1"});
        named(level, "a").editNotes().name = "b";
        Actor& lava = *std::ranges::find_if(level.actors, [](const Actor& actor) { return actor.has(Role::Points); });
        std::get<PolygonActor>(lava.data).harmful = true;
        lava.editNotes().name = "lava";
        reimport(level, import("111.1", "false", box(2, "name='spawn'")));
        QCOMPARE(named(level, "b").notes().properties.members, membersOf(json("{'open': false, 'mine': 1}")));
        QVERIFY(named(level, "lava").parts().traits.harmful && named(level, "lava").parts().bounds.size().x == 48 &&
                all<PolygonActor>(level).size() == 2);
        QVERIFY(level.header.width == 640 && all<PlayerActor>(level).size() == 1);

        const std::vector<Actor> before = level.actors;
        reimport(level, folder.level({}), false);
        QVERIFY(level.actors == before);
    }
};

KEKKAI_SUITE(MapImportTest)

} // namespace kekkai

#include "map_import_test.moc"
