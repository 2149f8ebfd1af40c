#include "digest.h"
#include "disk.h"
#include "files.h"
#include "level_json.h"
#include "mazes.h"
#include "suite.h"
#include "tiled_maps.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace kekkai {

namespace {

/// Its objects alone, with no guesses.
Loaded<Level> plainly(const QString& path) {
    Loaded<Opened> loaded = loadAny(path, {.plain = true});
    auto& level = std::get<Level>(loaded.content.content);
    level.header.tiled = {};
    return {level, loaded.warnings};
}

Loaded<Level> fixture(const char* name) {
    return plainly(sourcePath("tests/data/tiled/") + name);
}

Box boundsOf(const Level& level, const QString& name) {
    const auto found =
        std::ranges::find_if(level.actors, [&](const Actor& actor) { return actor.notes().name == name; });
    return found == level.actors.end() ? Box{} : found->parts().restBounds();
}

bool isNear(const Box& a, const Box& b) {
    return distance(a.low, b.low) + distance(a.high, b.high) < 1e-6;
}

struct ObjectFolder : MapFolder {
    Loaded<Level> tmx(const QByteArray& objects, const QByteArray& tilesets = {},
                      const QByteArray& layout = "tilewidth='16'") const {
        put("a.tmx", "<map width='20' height='15' tileheight='16' " + layout + '>' + tilesets + "<objectgroup>" +
                         objects + "</objectgroup></map>");
        return plainly(filePath("a.tmx"));
    }
    Loaded<Level> tmj(const QByteArray& objects, const QByteArray& members = {}) const {
        put("a.tmj", "{'type': 'map', 'width': 20, 'height': 15, 'tilewidth': 16, 'tileheight': 16, " + members +
                         "'layers': [{'type': 'objectgroup', 'objects': [" + objects + "]}]}");
        return plainly(filePath("a.tmj"));
    }
};

/// Long digits, layers out of order, odd ids, and data that Tiled has no type for.
Level awkwardLevel() {
    Level level = menagerie(Mode::Field);
    level.header.width = 515.5;
    level.header.layers = QStringList{"Back <&>", "前"};
    addWall(level, {1.0 / 3, 104.28571428571429}, {123456.789, 0.1});
    add<StarActor>(level, {99.9, 50}) = {{{true}, {33.3, 0}, {}, 21.7}, 12, 3};
    addWall(level, {8, 8}, {8, 16});
    moveLast(level, {100.0 / 3, 0});
    std::swap(level.actors.back(), level.actors[level.actors.size() - 2]);
    level.actors[2].layer = level.actors[5].layer = 1;
    level.actors[3].id = 9'000'000'000;
    level.actors[4].editNotes() = {
        {},
        {},
        {},
        {},
        {},
        {},
        {},
        0,
        "a \"name\"\n\x01",
        {0x80ff0000},
        {membersOf(json("{'crlf': 'a\\r\\nb', 'z': [1, {'a': null}], 'harmful': 'no', 'n': 12345678901234567890}"))},
        {"gap"},
        {{"extra", "1"}}};
    return level;
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shapesLandWhereTiledDrawsThem() {
        const Loaded<Level> loaded = fixture("shapes.tmx");
        const Level& level = loaded.content;
        QVERIFY((level.header.bounds() == Box{{}, {320, 160}}));
        QVERIFY(isNear(boundsOf(level, "turned"), {{90, 50}, {100, 90}}));
        QVERIFY(isNear(boundsOf(level, "oval"), {{200, 20}, {260, 40}}));
        QVERIFY(isNear(boundsOf(level, "nested"), {{16, 29}, {46, 49}}));
        QVERIFY(isNear(boundsOf(level, "templated"), {{150, 100}, {170, 110}}));
        QVERIFY(isNear(boundsOf(level, "hero"), Box::around({40, 120}, personHull.half)));
        QVERIFY(isNear(boundsOf(level, "tile gem"), Box::around({288, 120}, 8)));
        QVERIFY(levelBytes(level).contains(
            json("'isFall': true, 'name': 'nested', 'properties': {'class': 'cliff', 'hp': 3, "
                 "'kekkai.types': {'hp': 'int'}}, 'layer': 'Outer/Inner'")));
        QVERIFY(isNear(boundsOf(level, "centred gem"), Box::around({100, 100}, 8)));
        QVERIFY(isNear(boundsOf(level, "traced goal"), {{10, 60}, {50, 100}}));
        QVERIFY(isNear(boundsOf(level, "flat circle"), {{200, 60}, {300, 70}}));
        QVERIFY(levelBytes(level).contains(json("'messages': ['Hello'], 'name': 'guide'}")));
        const QString warnings = loaded.warnings.join(u'\n');
        QVERIFY2(warnings.contains("tile layers (1)") && warnings.contains("text objects (1)"), qPrintable(warnings));
    }

    void oldInfiniteIsometricJsonWithAnXmlTemplate() {
        const Level level = fixture("isometric.tmj").content;
        QVERIFY(isNear(boundsOf(level, "diamond"), {{96, 0}, {160, 32}}));
        QVERIFY(isNear(boundsOf(level, "templated"), {{128, 0}, {148, 15}}));
        QVERIFY(isNear(boundsOf(level, "turned"), {{112, 32}, {128, 64}}));
        QVERIFY(level.actors[0].parts().traits.harmful);
    }

    void ordinaryVariantsReadAlike() {
        const QDir folder(sourcePath("tests/data/tiled"));
        const QByteArray clean = readBytes(folder.filePath("shapes.tmx"));
        for (const QByteArray& variant :
             QByteArrayList{"\xef\xbb\xbf" + clean, QByteArray(clean).replace("\n", "\r\n"),
                            QByteArray(clean).replace("rotation=", "Rotation=").replace("\"player\"", "\"PLAYER\"")})
            QVERIFY(std::get<Level>(parseAny(variant, folder).content.content) ==
                    std::get<Level>(parseAny(clean, folder).content.content));
        QVERIFY_THROWS_EXCEPTION(FileError, parseAny(QByteArray(clean).replace("x=\"200\"", "x=\"200,5\""), folder));
        QVERIFY_THROWS_EXCEPTION(FileError, parseAny(clean.left(clean.size() / 2), folder));
    }

    void anExportImportsAsTheSameLevel() {
        const QTemporaryDir folder;
        for (const Level& level : {menagerie(Mode::Enclose), awkwardLevel(), Level{}}) {
            for (const char* name : {"a.tmx", "a.tmj"}) {
                exportLevel(level, folder.filePath(name));
                QCOMPARE(levelBytes(loadLevel(folder.filePath(name)).content), levelBytes(level));
            }
        }
    }

    void anEditMadeInTiledWinsOverTheExactCopy() {
        const QTemporaryDir folder;
        exportLevel(awkwardLevel(), folder.filePath("a.tmx"));
        const QByteArray edited = readBytes(folder.filePath("a.tmx")).replace("x=\"99.9\"", "x=\"140\"");
        Level expected = awkwardLevel();
        expected.actors.back().position.x = 140;
        QCOMPARE(levelBytes(std::get<Level>(parseAny(edited, {}).content.content)), levelBytes(expected));
    }

    void editingOnePropertyInTiledKeepsTheOthers() {
        const QTemporaryDir folder;
        Level level = Level::blank(Mode::Field);
        const QByteArray data =
            json("{'color': 'mine', 'hp': 31, 'loot': {'a': [1, 2]}, 'n': null, 'uid': 12345678901234567891}");
        level.actors[0].editNotes().properties.members = membersOf(data);
        exportLevel(level, folder.filePath("a.tmx"));
        const Loaded<Opened> back =
            parseAny(readBytes(folder.filePath("a.tmx")).replace("value=\"31\"", "value=\"32\""), {});
        QCOMPARE(std::get<Level>(back.content.content).actors.at(0).notes().properties.members,
                 membersOf(QByteArray(data).replace("31", "32")));
    }

    void aLevelThatHasBeenThroughTiledPlaysToTheSameHash() {
        const QString tiled = QStandardPaths::findExecutable("tiled");
        if (tiled.isEmpty())
            QSKIP("Tiled is not installed.");
        const QTemporaryDir folder;
        qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
        const Level level = awkwardLevel();
        const Replay keys = randomKeys(1, 2000, 20);
        for (const char* ours : {"a.tmx", "a.tmj"}) {
            for (const char* theirs : {"b.tmx", "b.json"}) {
                exportLevel(level, folder.filePath(ours));
                QCOMPARE(QProcess::execute(tiled, {"--export-map", QFileInfo(theirs).suffix(), folder.filePath(ours),
                                                   folder.filePath(theirs)}),
                         0);
                const Level back = loadLevel(folder.filePath(theirs)).content;
                QCOMPARE(levelBytes(back).split('\n'), levelBytes(level).split('\n'));
                QCOMPARE(digestOf(playedOut(sceneOf(back), keys)), digestOf(playedOut(sceneOf(level), keys)));
            }
        }
    }

    void anOpenPolygonThatEndsWhereItBeganKeepsItsLastEdge() {
        const QTemporaryDir folder;
        Level level;
        PolygonActor& polygon = add<PolygonActor>(level, {100, 100});
        polygon.points = {{0, 0}, {80, 0}, {80, 64}, {0, 0}};
        polygon.closed = false;
        exportLevel(level, folder.filePath("a.tmx"));
        writeBytes(folder.filePath("a.tmx"), readBytes(folder.filePath("a.tmx")).replace(" 80,64", " 96,72"));
        const Parts parts = loadLevel(folder.filePath("a.tmx")).content.actors.at(0).parts();
        QCOMPARE(parts.edges().size(), size_t{3});
        QVERIFY((parts.edges().back() == Segment{{196, 172}, {100, 100}}));
    }

    void aCapsuleHasRoundEnds() {
        const ObjectFolder folder;
        const Level level =
            folder.tmx("<object id='1' x='32' y='32' width='40' height='120'><capsule/></object>").content;
        QVERIFY(level ==
                folder.tmj("{'id': 1, 'x': 32, 'y': 32, 'width': 40, 'height': 120, 'capsule': true}").content);
        const Parts parts = level.actors[0].parts();
        QVERIFY(isNear(parts.restBounds(), {{32, 32}, {72, 152}}));
        for (const Segment& edge : parts.edges())
            QCOMPARE_NEAR(distance(edge.a, Box{{52, 52}, {52, 132}}.nearest(edge.a)), 20.0, 1e-5);
    }

    void eachOrientationHasTiledsSize() {
        const ObjectFolder folder;
        const QByteArray post = "<object id='1' x='0' y='0'><polyline points='0,0 0,160'/></object>";
        const Level leaning = folder.tmx(post, {}, "tilewidth='16' orientation='oblique' skewx='8'").content;
        QVERIFY(leaning == folder
                               .tmj("{'id': 1, 'x': 0, 'y': 0, 'polyline': [{'x': 0, 'y': 0}, {'x': 0, 'y': 160}]}",
                                    "'orientation': 'oblique', 'skewx': 8,")
                               .content);
        QVERIFY(leaning.actors[0].parts().line.b == (Vec2{80, 160}) &&
                leaning.header.bounds().size() == (Vec2{440, 240}));
        QVERIFY(folder.tmx(post, {}, "tilewidth='16' orientation='oblique' skewx='-8'").content.actors[0].position ==
                (Vec2{120, 0}));
        QCOMPARE(folder.tmx({}, {}, "tilewidth='32' orientation='hexagonal' hexsidelength='7'").content.header.height,
                 169.0);
        QVERIFY_THROWS_EXCEPTION(FileError, folder.tmx({}, {}, "tilewidth='16' orientation='polar'"));
    }

    void aTileObjectTakesAfterItsTile() {
        const ObjectFolder folder;
        const Level level =
            folder
                .tmx("<object id='1' gid='6' x='100' y='100'/>"
                     "<object id='2' gid='2147483654' x='100' y='100' width='64' height='48'><properties><property "
                     "name='harmful' value='false'/></properties></object>",
                     "<tileset firstgid='5' tilewidth='64' tileheight='64'><tileoffset x='-16' y='12'/><tile id='1' "
                     "type='rect'>"
                     "<properties><property name='harmful' type='bool' value='true'/></properties><image width='32' "
                     "height='24'/></tile></tileset>")
                .content;
        QVERIFY(isNear(level.actors[0].parts().restBounds(), {{84, 88}, {116, 112}}));
        QVERIFY(isNear(level.actors[1].parts().restBounds(), {{68, 76}, {132, 124}}));
        QVERIFY(level.actors[0].parts().traits.harmful && !level.actors[1].parts().traits.harmful);
        QVERIFY(level.actors[0] == folder
                                       .tmj("{'id': 1, 'gid': 6, 'type': '', 'x': 100, 'y': 100}",
                                            "'tilesets': [{'firstgid': 5, 'tileoffset': {'x': -16, 'y': 12}, 'tiles': "
                                            "[{'id': 1, 'type': 'rect', 'imagewidth': 32, 'imageheight': 24,"
                                            "'properties': [{'name': 'harmful', 'type': 'bool', 'value': true}]}]}],")
                                       .content.actors[0]);
    }

    void aTemplateHasItsOwnTilesetAndMayBeMissing() {
        const ObjectFolder folder;
        QDir(folder.path()).mkdir("kit");
        folder.put("kit/middle.tsx", "<tileset tilewidth='32' tileheight='32' objectalignment='center'/>");
        folder.put("kit/gem.tx", "<template><tileset firstgid='1' source='middle.tsx'/><object template='gem.tx' "
                                 "type='gem' gid='1'/></template>");
        const Loaded<Level> loaded =
            folder.tmx("<object template='kit/gem.tx' x='100' y='100'/><object template='gone.tx' x='9' y='9'/>");
        QVERIFY(loaded.content.actors.size() == 1 && loaded.content.actors[0].position == (Vec2{100, 100}));
        QVERIFY(loaded.warnings.join(u' ').contains("\"gone.tx\" is missing"));
    }

    void messagesComeFromAListOrFromAnyText() {
        const ObjectFolder folder;
        const auto messagesOf = [&](const QByteArray& property) {
            return levelBytes(folder
                                  .tmx("<object type='npc'><properties><property name='messages' " + property +
                                       "</property></properties></object>")
                                  .content);
        };
        QVERIFY(messagesOf("type='list'><item value='Hello'/><item value='Goodbye'/>")
                    .contains(json("['Hello', 'Goodbye']")));
        QVERIFY(messagesOf("value='[Guard] Halt!'>").contains(json("['[Guard] Halt!']")));
    }

    void propertiesKeepTheirTypesThereAndBack() {
        const ObjectFolder folder;
        const Level level =
            folder
                .tmx("<object id='1' type='gem'><properties><property name='c' type='color' value='#ff102030'/>"
                     "<property name='f' type='file' value='a.png'/><property name='i' type='int' value='3'/><property "
                     "name='o' type='object' value='1'/>"
                     "<property name='e' propertytype='Mood' value='glad'/><property name='loot' type='list'><item "
                     "type='int' value='3'/><item value='key'/></property>"
                     "<property name='s' type='class' propertytype='Stats'><properties><property name='hp' type='int' "
                     "value='3'/></properties></property>"
                     "</properties></object>")
                .content;
        QVERIFY2(levelBytes(level).contains(json("'loot': [3, 'key'], 'o': 1, 's': {'hp': 3}")), levelBytes(level));
        for (const char* name : {"b.tmx", "b.tmj"}) {
            exportLevel(level, folder.filePath(name));
            QCOMPARE(levelBytes(loadLevel(folder.filePath(name)).content), levelBytes(level));
        }
        const QByteArray tmx = readBytes(folder.filePath("b.tmx"));
        for (const char* typed : {"'c' type='color'", "'f' type='file'", "'i' type='int'", "'o' type='object'",
                                  "type='string' propertytype='Mood'", "<item type='int' value='3'/>",
                                  "type='class' propertytype='Stats'", "'hp' type='int'"})
            QVERIFY2(tmx.contains(json(typed)), typed);
    }

    void listsAndClassesNest() {
        const Level level = fixture("props.tmx").content;
        QVERIFY(levelBytes(level).contains(json("'seats': [{'tint': '#ff804020'}, [true]]")));
        const QTemporaryDir folder;
        for (const char* name : {"a.tmx", "a.tmj"}) {
            exportLevel(level, folder.filePath(name));
            QVERIFY(loadLevel(folder.filePath(name)).content == level);
        }
    }
};

KEKKAI_SUITE(TiledTest)

} // namespace kekkai

#include "tiled_test.moc"
