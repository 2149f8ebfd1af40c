#include "digest.h"
#include "files.h"
#include "level_json.h"
#include "mazes.h"
#include "suite.h"

#include <QProcess>
#include <QStandardPaths>

namespace kekkai {

namespace {

Loaded<Level> fixture(const char* name) {
    return loadLevel(sourcePath("tests/data/tiled/") + name);
}

Box boundsOf(const Level& level, const QString& name) {
    const auto found = std::find_if(level.actors.begin(), level.actors.end(),
                                    [&](const Actor& actor) { return actor.notes().name == name; });
    return found == level.actors.end() ? Box{} : found->parts().restBounds();
}

bool isNear(const Box& a, const Box& b) {
    return distance(a.low, b.low) + distance(a.high, b.high) < 1e-6;
}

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
        {membersOf(json("{'z': [1, {'a': null}], 'harmful': 'no', 'n': 12345678901234567890}"))},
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
        QVERIFY(levelBytes(level).contains(json(
            "'isFall': true, 'name': 'nested', 'properties': {'class': 'cliff', 'hp': 3}, 'layer': 'Outer/Inner'")));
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
            QVERIFY(std::get<Level>(parseAny(variant, folder).content.content) == fixture("shapes.tmx").content);
        QVERIFY_THROWS_EXCEPTION(FileError, parseAny(QByteArray(clean).replace("x=\"200\"", "x=\"200,5\""), folder));
        QVERIFY_THROWS_EXCEPTION(FileError, parseAny(clean.left(clean.size() / 2), folder));
        QVERIFY_THROWS_EXCEPTION(FileError, parseAny(clean, QDir::temp()));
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
};

KEKKAI_SUITE(TiledTest)

} // namespace kekkai

#include "tiled_test.moc"
