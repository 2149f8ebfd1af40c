#include "art_files.h"
#include "building.h"
#include "cell_packing.h"
#include "disk.h"
#include "level_json.h"
#include "pictures.h"
#include "suite.h"
#include "svg.h"
#include "tiled_maps.h"

#include <QPainter>
#include <QProcess>
#include <QStandardPaths>

namespace kekkai {

namespace {

std::vector<Cell> someCells(int count, std::uint32_t flips = 0xe0000000) {
    Random random(3);
    std::vector<Cell> cells(count);
    for (Cell& cell : cells)
        if (const std::uint32_t number = random.below(17); number > 0)
            cell.bits = number | (static_cast<std::uint32_t>(random.below(16)) << 28 & flips);
    return cells;
}

QImage sceneryOf(Level level) {
    std::erase_if(level.actors, [](const Actor& actor) { return !actor.isScenery(); });
    return pictureOf(level, QSize(qRound(level.header.width), qRound(level.header.height)));
}

/// The share of the pixels that differ visibly, away from the level's frame.
double unlikeness(const QImage& ours, const QImage& theirs) {
    QImage flat(theirs.size(), QImage::Format_RGB32);
    flat.fill(Qt::black);
    QPainter(&flat).drawImage(0, 0, theirs);
    const QRect shared = (ours.rect() & flat.rect()).adjusted(2, 2, -2, -2);
    double unlike = 0;
    for (int y = shared.top(); y <= shared.bottom(); ++y)
        for (int x = shared.left(); x <= shared.right(); ++x) {
            const QRgb a = ours.pixel(x, y);
            const QRgb b = flat.pixel(x, y);
            unlike += std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) > 12
                          ? 1
                          : 0;
        }
    return unlike / shared.width() / shared.height();
}

QImage rasterized(const MapFolder& folder, const QString& map) {
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    QProcess::execute("tmxrasterizer", {"--no-smoothing", folder.filePath(map), folder.filePath("theirs.png")});
    return QImage(folder.filePath("theirs.png"));
}

QString faultIn(const MapFolder& folder, const QString& map) {
    try {
        loadAny(QDir(folder.path()).filePath(map));
    } catch (const FileError& error) {
        return error.message();
    }
    return {};
}

const Tiles& tilesIn(const Level& level) {
    return std::get<TilesActor>(level.actors.at(0).data).tiles;
}

QByteArray packedLayer(const QByteArray& data, const QByteArray& compression,
                       const QByteArray& size = "width='20' height='15'") {
    return tilesetTmx() + "<layer name='Cave' " + size + "><data encoding='base64' compression='" + compression +
           "'>\n  " + data + "\n</data></layer>";
}

QByteArray tmjWith(const QByteArray& layer, const QByteArray& members = {}) {
    return "{'width': 20, 'height': 15, 'tilewidth': 16, 'tileheight': 16, " + members +
           "'tilesets': [{'firstgid': 1, 'image': 'sheet.png', 'tilewidth': 16, 'tileheight': 16}], 'layers': [{" +
           layer + ", 'type': 'tilelayer', 'name': 'Cave', 'width': 20, 'height': 15}]}";
}

} // namespace

/// Tiles, pictures and words, from a map and back to one.
class TileLookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itLooksAsInTiled_data() {
        QTest::addColumn<QByteArray>("layout");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<double>("allowed");
        const QByteArray flipped = tileLayerTmx("a", 20, someCells(300));
        const QByteArray upright = tilesetTmx() + tileLayerTmx("a", 20, someCells(300, 0xc0000000));
        const auto row = [](const char* name, const QByteArray& layout, const QByteArray& content, double allowed = 0) {
            QTest::newRow(name) << layout << content << allowed;
        };
        row("flips", "", tilesetTmx() + flipped);
        for (const char* order : {"right-down", "right-up", "left-down", "left-up"})
            row(order, "tilewidth='12' tileheight='10' renderorder='" + QByteArray(order) + '\'',
                tilesetTmx() + flipped);
        row("isometric", "orientation='isometric' tileheight='8'", tilesetTmx() + flipped);
        for (const char* stagger : {"staggeraxis='x' staggerindex='odd'", "staggeraxis='x' staggerindex='even'",
                                    "staggeraxis='y' staggerindex='odd'", "staggeraxis='y' staggerindex='even'"}) {
            row("staggered " + QByteArray(stagger), "orientation='staggered' tileheight='8' " + QByteArray(stagger),
                upright);
            row("hexagonal " + QByteArray(stagger), "orientation='hexagonal' hexsidelength='6' " + QByteArray(stagger),
                upright);
        }
        row("hexagons with an odd side", "orientation='hexagonal' hexsidelength='7' staggeraxis='y'", upright);
        row("turned hexagons", "orientation='hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='odd'",
            tilesetTmx() + tileLayerTmx("a", 20, someCells(300, 0xf0000000)), 0.08);
        row("offsets, opacity and tint", "",
            tilesetTmx("<tileoffset x='3' y='-2'/>") + flipped +
                "<group offsetx='5' opacity='0.8' tintcolor='#ff8040'>" +
                tileLayerTmx("b", 20, someCells(300, 0), "offsety='7' opacity='0.75'") + "</group>");
        row("margin, spacing and a clear colour", "",
            "<tileset firstgid='1' name='s' tilewidth='12' tileheight='14' margin='2' spacing='1'><image "
            "source='sheet.png' trans='ffffff' width='64' height='64'/></tileset>" +
                flipped);
        row("a collection", "",
            "<tileset firstgid='1' name='c' tilewidth='64' tileheight='64' columns='0'><tile id='4'><image "
            "source='sheet.png'/></tile></tileset>" +
                tileLayerTmx("a", {".....", "..5..", ".....", "5...5", "....5"}));
        row("objects and a picture", "",
            tilesetTmx() +
                "<imagelayer name='p' offsetx='40' offsety='9' opacity='0.5'><image source='sheet.png'/></imagelayer>"
                "<objectgroup name='o'><object id='1' gid='2147483650' x='100' y='100' width='64' height='48'/><object "
                "id='2' gid='1073741827' x='90' y='90' width='32' height='32' rotation='90'/><object id='3' gid='7' "
                "x='200' y='200'/></objectgroup>");
        row("a picture that repeats", "",
            "<imagelayer name='p' offsetx='10' offsety='9' repeatx='1'><image source='sheet.png'/></imagelayer>");
    }

    void itLooksAsInTiled() {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled is not installed.");
        QFETCH(QByteArray, layout);
        QFETCH(QByteArray, content);
        QFETCH(double, allowed);
        const MapFolder folder;
        const Level level = folder.level(content, layout);
        const QImage theirs = rasterized(folder, "a.tmx");
        QVERIFY(!theirs.isNull());
        QCOMPARE_NEAR(unlikeness(sceneryOf(level), theirs), 0.0, allowed);
        QVERIFY(parseLevel(levelBytes(level)).content == level);
        for (const char* name : {"b.tmx", "b.tmj"}) {
            exportLevel(level, folder.filePath(name));
            QCOMPARE(levelBytes(loadLevel(folder.filePath(name)).content), levelBytes(level));
        }
    }

    void everyEncodingReadsAlike() {
        const MapFolder folder;
        const std::vector<Cell> cells = someCells(300);
        const Tiles expected = tilesIn(folder.level(tilesetTmx() + tileLayerTmx("Cave", 20, cells)));
        QByteArray listed;
        for (const Cell cell : cells)
            listed += cell.bits == 0 ? "<tile/>" : "<tile gid='" + QByteArray::number(cell.bits) + "'/>";
        QVERIFY(tilesIn(folder.level(tilesetTmx() + "<layer width='20' height='15'><data>" + listed +
                                     "</data></layer>")) == expected);
        QProcess gzip;
        writeBytes(folder.filePath("cells"), QByteArray::fromBase64(packCells(cells, Compression::None)));
        gzip.start("gzip", {"-c", folder.filePath("cells")});
        QVERIFY(gzip.waitForFinished());
        for (const auto& packed : {std::pair{"", packCells(cells, Compression::None)},
                                   {"zlib", packCells(cells, Compression::Zlib)},
                                   {"zstd", packCells(cells, Compression::Zstandard)},
                                   {"gzip", gzip.readAll().toBase64()}}) {
            QVERIFY2(tilesIn(folder.level(packedLayer(packed.second, packed.first))) == expected, packed.first);
            folder.put("a.tmj", tmjWith("'encoding': 'base64', 'compression': '" + QByteArray(packed.first) +
                                        "', 'data': '" + packed.second + '\''));
            QVERIFY2(tilesIn(loadLevel(folder.filePath("a.tmj")).content) == expected, packed.first);
        }
        folder.put("a.tmj", tmjWith("'data': [" + csvOf(cells) + ']'));
        QVERIFY(tilesIn(loadLevel(folder.filePath("a.tmj")).content) == expected);
    }

    void anInfiniteMapIsPutTogetherFromItsChunks() {
        const MapFolder folder;
        const QImage expected =
            sceneryOf(folder.level(tilesetTmx() + tileLayerTmx("a", {"12..", "3..4"}), "width='4' height='2'"));
        QCOMPARE(
            sceneryOf(folder.level(tilesetTmx() + "<layer name='a' width='9' height='9'><data encoding='csv'><chunk "
                                                  "x='-3' y='-1' width='3' height='2'>0,1,2,0,3,0</chunk><chunk x='0' "
                                                  "y='0' width='2' height='2'>0,4,0,0</chunk></data></layer>",
                                   "infinite='1'")),
            expected);
        folder.put("a.tmj", tmjWith("'chunks': [{'data': [0, 1, 2, 0, 3, 0], 'x': -3, 'y': -1, 'width': 3, 'height': "
                                    "2}, {'data': [0, 4, 0, 0], 'x': 0, 'y': 0, 'width': 2, 'height': 2}]",
                                    "'infinite': true, "));
        QCOMPARE(sceneryOf(loadLevel(folder.filePath("a.tmj")).content), expected);
    }

    void aBadLayerIsRefusedByName() {
        const MapFolder folder;
        const auto refuses = [&](const QString& map, const char* cause) {
            return faultIn(folder, map).contains("layer \"Cave\"") && faultIn(folder, map).contains(cause);
        };
        const std::vector<Cell> bomb(4'000'000);
        for (const auto& kind :
             {std::pair{"zlib", Compression::Zlib}, {"zstd", Compression::Zstandard}, {"", Compression::None}}) {
            QVERIFY2(refuses(folder.putMap(packedLayer(packCells(bomb, kind.second), kind.first)), "more than the 300"),
                     kind.first);
            QVERIFY2(refuses(folder.putMap(packedLayer(packCells(someCells(299), kind.second), kind.first)),
                             "fewer than the 300"),
                     kind.first);
            QVERIFY2(refuses(folder.putMap(packedLayer("AA*A", kind.first)), "damaged"), kind.first);
        }
        QVERIFY(refuses(folder.putMap(packedLayer(packCells(someCells(300), Compression::Zlib).left(80), "zlib")),
                        "damaged"));
        QVERIFY(refuses(folder.putMap(packedLayer("AAAA", "lzma")), "zlib / gzip / zstd"));
        QVERIFY(
            refuses(folder.putMap(packedLayer("AAAA", "zlib", "width='100000' height='100000'")), "past the limit"));
        QVERIFY(
            refuses(folder.putMap("<layer name='Cave' width='2' height='1'><data encoding='csv'>1,-1</data></layer>"),
                    "damaged"));
        QVERIFY(refuses(
            folder.putMap("<layer name='Cave'><data encoding='csv'><chunk x='0' y='0' width='1' "
                          "height='1'>1</chunk><chunk x='9000' y='9000' width='1' height='1'>1</chunk></data></layer>",
                          "infinite='1'"),
            "past the limit"));
        for (const auto& data : {std::pair{"1, 2", "fewer than"}, {"1, 'x'", "damaged"}, {"1.5", "damaged"}}) {
            folder.put("a.tmj", tmjWith("'data': [" + QByteArray(data.first) + ']'));
            QVERIFY2(refuses("a.tmj", data.second), data.first);
        }
    }

    void picturesComeAlongFromAnywhere() {
        const MapFolder folder;
        QDir(folder.path()).mkpath("maps");
        QDir(folder.path()).mkpath("out");
        QImage(folder.filePath("sheet.png")).save(folder.filePath("old.bmp"));
        folder.put("kit.tsx", tilesetTmx());
        folder.put("secret.txt", "not a picture");
        folder.put(
            "maps/a.tmx",
            "<map width='2' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' source='..\\kit.tsx'/>" +
                tileLayerTmx("a", {"12"}) +
                "<imagelayer><image source='../old.bmp'/></imagelayer><imagelayer><image "
                "source='../secret.txt'/></imagelayer></map>");
        exportLevel(loadLevel(folder.filePath("maps/a.tmx")).content, folder.filePath("out/a.json"));
        QCOMPARE(QDir(folder.filePath("out")).entryList(QDir::Files), (QStringList{"a.json", "old.png", "sheet.png"}));
        const Level saved = loadLevel(folder.filePath("out/a.json")).content;
        QCOMPARE(saved.header.tiled.path, "../maps/a.tmx");
        QVERIFY(saved.files["sheet.png"].asset->isPicture());
        PackExport(Pack::of(saved), folder.filePath("game.json"), {}).write();
        QVERIFY(!readBytes(folder.filePath("game.json")).contains("a.tmx"));
    }

    void anExportShowsItsTilesAndPicturesInTiled() {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled is not installed.");
        const MapFolder folder;
        Level level = folder.level(tilesetTmx() + tileLayerTmx("a", 20, someCells(300)) +
                                   "<objectgroup><object id='1' gid='2147483654' x='100' y='100' width='64' "
                                   "height='48' rotation='90'/></objectgroup>");
        level.actors.pop_back();
        addImage(level, "red.png", {{200, 40}, {260, 80}}, pictureBytes(Qt::red));
        level.actors.back().id = 77;
        level.actors.back().layer = 1;
        for (const char* name : {"b.tmx", "b.tmj"}) {
            exportLevel(level, folder.filePath(name));
            QCOMPARE(unlikeness(sceneryOf(level), rasterized(folder, name)), 0.0);
            QCOMPARE(
                QProcess::execute("tiled", {"--export-map", "tmx", folder.filePath(name), folder.filePath("c.tmx")}),
                0);
            QCOMPARE(levelBytes(loadLevel(folder.filePath("c.tmx")).content), levelBytes(level));
        }
        QVERIFY(svgBytes(level).count("data:image/png") == 3);
    }

    void wordsAreTiledsOwnAndKeepTheirOtherLanguage() {
        const MapFolder folder;
        Level level =
            folder.level("<objectgroup><object id='1' x='10' y='20' width='80' height='40'><text pixelsize='20' "
                         "wrap='1' halign='right' color='#ff0000'>Keep out</text></object></objectgroup>");
        QVERIFY2(levelBytes(level).contains(json(
                     "'type': 'text', 'x': 50, 'y': 40, 'text': 'Keep out', 'size': 20, 'bold': false, 'boxWidth': 4, "
                     "'boxHeight': 2, 'alignX': 'end', 'alignY': 'start', 'wraps': true, 'color': '#ff0000'")),
                 levelBytes(level));
        std::get<TextActor>(level.actors[0].data).text.ja = "立入禁止";
        exportLevel(level, folder.filePath("b.tmx"));
        writeBytes(folder.filePath("b.tmx"),
                   readBytes(folder.filePath("b.tmx")).replace(">Keep out</text>", ">Come in</text>"));
        std::get<TextActor>(level.actors[0].data).text.en = "Come in";
        QCOMPARE(levelBytes(loadLevel(folder.filePath("b.tmx")).content), levelBytes(level));
    }
};

KEKKAI_SUITE(TileLookTest)

} // namespace kekkai

#include "tile_look_test.moc"
