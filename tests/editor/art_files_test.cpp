#include "art_files.h"
#include "building.h"
#include "decoding.h"
#include "designer.h"
#include "files.h"
#include "level_json.h"
#include "pictures.h"
#include "suite.h"

#include <QClipboard>
#include <QDirIterator>
#include <QMimeData>

namespace kekkai {

namespace {

constexpr Box frame{{200, 100}, {300, 200}};

/// A level with one picture, saved in a folder of its own.
QString writeLevel(const FreshHome& home, const QString& file, const QString& folder = "game") {
    Level level = fieldWithPlayer({24, 24});
    addImage(level, file, frame);
    QDir().mkpath(home.path(folder));
    writeBytes(home.path(folder + "/level.json"), levelBytes(level));
    return home.path(folder + "/level.json");
}

QColor colorIn(const Level& level, Vec2 at = frame.centre()) {
    return pictureOf(level, {512, 384}).pixelColor(static_cast<int>(at.x), static_cast<int>(at.y));
}

QString faultOf(const Level& level, const QString& file) {
    return faultInFile(level.files.value(file).asset, Medium::Picture).value_or(QString());
}

void drop(Designer& designer, const QString& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    QWidget* canvas = designer.window().canvas().viewport();
    QDragEnterEvent enter(canvas->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent event(canvas->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(canvas, &enter);
    QCoreApplication::sendEvent(canvas, &event);
}

Vec2 cornerOfSelection(Designer& designer) {
    return designer.document().parts()[designer.document().selection().front()].bounds.low + Vec2{3, 3};
}

void saveAs(Designer& designer, const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    chooseFile(path);
    designer.command("Save As…");
    designer.awaitKeyboard();
}

QByteArray svg(const QByteArray& inside, const QByteArray& before = {}) {
    return before +
           json("<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
                "width='10' height='10'><rect width='10' height='10' fill='blue'/>") +
           inside + "</svg>";
}

} // namespace

/// The pictures that a level names: reading them, and bringing them along.
class ArtFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindOfPictureShows_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("PNG") << "a.png" << pictureBytes(Qt::blue);
        QTest::newRow("JPEG") << "a.JPG" << pictureBytes(Qt::blue, {16, 16}, "JPEG");
        QTest::newRow("a JPEG that is named PNG") << "a.png" << pictureBytes(Qt::blue, {16, 16}, "JPEG");
        QTest::newRow("SVG") << QStringLiteral("地図 1.svg") << svg({});
        QTest::newRow("SVG with a BOM") << "a.svg"
                                        << svg({}, "\xef\xbb\xbf<?xml version=\"1.0\"?>\r\n<!-- map -->\r\n");
    }

    void everyKindOfPictureShows() {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const FreshHome home;
        const QString path = writeLevel(home, "art\\" + file);
        QDir().mkpath(home.path("game/art"));
        writeBytes(home.path("game/art/" + file), bytes);
        const QColor seen = colorIn(loadLevel(path).content);
        QVERIFY2(seen.blue() > 240 && seen.red() < 15, qPrintable(seen.name()));
    }

    void aLevelReadsNothingOutsideItsFolder() {
        const FreshHome home;
        writeBytes(home.path("secret.png"), pictureBytes(Qt::red));
        writeLevel(home, "none.png");
        QVERIFY(QFile::link(home.path("secret.png"), home.path("game/link.png")));
        QVERIFY(QFile::link(home.path(""), home.path("game/up")));
        for (const QString& file :
             QStringList{"../secret.png", "..\\secret.png", "a/../../secret.png", home.path("secret.png"), "link.png",
                         "up/secret.png", ":/icons/image.svg"}) {
            const Level level = loadLevel(writeLevel(home, file)).content;
            QCOMPARE(faultOf(level, file), "It is outside the level's folder.");
            QVERIFY(colorIn(level) != Qt::red);
        }
    }

    void anSvgReadsNoOtherFile() {
        const FreshHome home;
        const QByteArray secret = home.path("secret.png").toUtf8();
        writeBytes(secret, pictureBytes(Qt::red));
        writeBytes(home.path("red.css"), "rect { fill: red }");
        const QString path = writeLevel(home, "a.svg");
        const auto colorOf = [&](const QByteArray& bytes) {
            writeBytes(home.path("game/a.svg"), bytes);
            return colorIn(loadLevel(path).content);
        };
        const auto image = [](const QByteArray& name, const QByteArray& link) {
            return svg("<image width='10' height='10' " + name + "='" + link + "'/>");
        };
        QDir().mkpath(home.path("game/#"));
        const QString before = QDir::currentPath();
        const auto goBack = qScopeGuard([&] { QDir::setCurrent(before); });
        QDir::setCurrent(home.path("game"));
        for (const QByteArray& link : QByteArrayList{secret, "file://" + secret, "../secret.png", "#/../../secret.png",
                                                     "data:image/../.." + secret})
            for (const char* name : {"href", "xlink:href"})
                QCOMPARE(colorOf(image(name, link)), QColor(Qt::blue));
        QCOMPARE(
            colorOf(svg({}, "<?xml-stylesheet type=\"text/css\" href=\"" + home.path("red.css").toUtf8() + "\"?>")),
            QColor(Qt::blue));
        QCOMPARE(colorOf(image("href", "data:image/png;base64," + pictureBytes(Qt::green).toBase64())),
                 QColor(Qt::green));
    }

    void aPicturePastTheLimitIsRefusedByItsHeader() {
        const FreshHome home;
        const QString path = writeLevel(home, "a.png");
        writeBytes(home.path("game/a.png"), pictureBytes(Qt::red, {8193, 1}).left(64));
        QCOMPARE(faultOf(loadLevel(path).content, "a.png"),
                 QStringLiteral("The picture is 8193 × 1, past the limit of 8192 px a side."));
        QVERIFY(QFile::resize(home.path("game/a.png"), limits::assetBytes + 1));
        QCOMPARE(faultOf(loadLevel(path).content, "a.png"), "The file is larger than the limit of 64 MB.");
    }

    void aMissingOrDamagedPictureIsAProblemAndNothingIsLost() {
        const FreshHome home;
        const QString path = writeLevel(home, "a.png");
        const QByteArray before = readBytes(path);
        for (const QByteArray& damaged : {QByteArray(), QByteArray("no picture"), pictureBytes(Qt::red).left(60)}) {
            if (!damaged.isEmpty())
                writeBytes(home.path("game/a.png"), damaged);
            QVERIFY(home.kekkai("check game/level.json").out.contains("missing-file"));
            Designer designer;
            designer.open(path);
            const Level& level = designer.document().level();
            QVERIFY(pictureOf(level, {512, 384}) != pictureOf(fieldWithPlayer({24, 24}), {512, 384}));
            pressKeys("Ctrl+A Right Left Ctrl+S");
            QVERIFY(!designer.document().isModified());
            QCOMPARE(readBytes(path), before);
            QCOMPARE(QFileInfo(home.path("game/a.png")).size(), damaged.size());
        }
    }

    void aPictureReloadsWhenItComesChangesAndGoes() {
        const FreshHome home;
        Designer designer;
        designer.open(writeLevel(home, "a.png"));
        const auto shown = [&] {
            return designer.window().grab().toImage().pixelColor(designer.windowPoint({230, 130}));
        };
        for (const QColor color : {Qt::red, Qt::green}) {
            writeBytes(home.path("game/a.png"), pictureBytes(color));
            QTRY_COMPARE_WITH_TIMEOUT(shown(), color, 20000);
        }
        QFile::remove(home.path("game/a.png"));
        QTRY_VERIFY_WITH_TIMEOUT(shown() != Qt::green, 20000);
        QVERIFY(!designer.document().isModified());
    }

    void aDroppedFileIsCopiedBesideTheLevelAndNeverOverAnother() {
        const FreshHome home;
        Designer designer;
        designer.open(writeLevel(home, "map.png"));
        writeBytes(home.path("game/map.png"), pictureBytes(Qt::red));
        writeBytes(home.path("map.png"), pictureBytes(Qt::green));
        drop(designer, home.path("map.png"));
        drop(designer, home.path("map.png"));
        pressKeys("Ctrl+S");
        QCOMPARE(QDir(home.path("game")).entryList(QDir::Files), (QStringList{"level.json", "map-2.png", "map.png"}));
        QCOMPARE(readBytes(home.path("game/map.png")), pictureBytes(Qt::red));
        QCOMPARE(readBytes(home.path("game/map-2.png")), pictureBytes(Qt::green));
        QCOMPARE(readBytes(home.path("game/level.json")).count("map-2.png"), 2);

        writeBytes(home.path("broken.png"), "no picture");
        drop(designer, home.path("broken.png"));
        QCOMPARE(designer.actors().size(), size_t{4});
        QVERIFY2(designer.hint().contains("\"broken.png\" cannot be used."), qPrintable(designer.hint()));
    }

    void saveAsAndPasteBringFilesAlong() {
        const FreshHome home;
        writeLevel(home, "picture.png", "other");
        writeBytes(home.path("other/picture.png"), pictureBytes(Qt::red));
        Designer designer;
        QGuiApplication::clipboard()->setImage(QImage::fromData(pictureBytes(Qt::green, {40, 40})));
        designer.moveTo({100, 300});
        pressKeys("Ctrl+V");
        const Vec2 at = cornerOfSelection(designer);
        for (const char* path : {"first/a.json", "other/a.json"}) {
            saveAs(designer, home.path(path));
            QCOMPARE(colorIn(loadLevel(home.path(path)).content, at), QColor(Qt::green));
            QVERIFY(!designer.document().isModified());
        }

        designer.open(home.path("first/a.json"));
        pressKeys("Ctrl+A Ctrl+C");
        designer.open(home.path("other/level.json"));
        designer.command("Paste in Place");
        pressKeys("Ctrl+S");
        const Level both = loadLevel(home.path("other/level.json")).content;
        QCOMPARE(colorIn(both), QColor(Qt::red));
        QCOMPARE(colorIn(both, at), QColor(Qt::green));
        QCOMPARE(QDir(home.path("other")).entryList({"*.png"}).size(), 2);
    }

    void aRecoveryCopyHoldsAPictureThatHasNoFileYet() {
        const FreshHome home;
        Designer designer;
        writeBytes(home.path("map.png"), pictureBytes(Qt::green, {40, 40}));
        drop(designer, home.path("map.png"));
        QFile::remove(home.path("map.png"));
        const auto copy = [&] {
            return QDirIterator(home.path("data"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories).next();
        };
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(copy()).fileName() == "1.json", 20000);
        QCOMPARE(colorIn(loadLevel(copy()).content, cornerOfSelection(designer)), QColor(Qt::green));
    }

    void aPackInOneFileKeepsEachLevelsOwnPictures() {
        const FreshHome home;
        writeLevel(home, "map.png", "game/a");
        writeLevel(home, "map.png", "game/b");
        writeBytes(home.path("game/a/map.png"), pictureBytes(Qt::red));
        writeBytes(home.path("game/b/map.png"), pictureBytes(Qt::green));
        writeBytes(home.path("game/pack.json"),
                   json("{'format': 'kekkai-pack', 'version': 1, 'levels': ['a/level.json', 'b/level.json']}"));
        QCOMPARE(home.kekkai("convert game/pack.json one.json").status, 0);
        QFile::remove(home.path("game/b/map.png"));
        QVERIFY(home.kekkai("convert game/pack.json two.json").messages.contains("\"map.png\" cannot be used."));
        QVERIFY(QDir(home.path("game")).removeRecursively());
        const Pack pack = loadPack(home.path("one.json")).content;
        QCOMPARE(colorIn(*pack.levels[0].level), QColor(Qt::red));
        QCOMPARE(colorIn(*pack.levels[1].level), QColor(Qt::green));
    }

    void filesThatAStrangersLevelHoldsAreSavedOnlyInsideItsFolder() {
        const FreshHome home;
        const QByteArray content = pictureBytes(Qt::red).toBase64();
        writeBytes(home.path("sent.json"),
                   levelJson(json("{'type': 'image', 'x': 250, 'y': 150, 'file': '../.profile'}"),
                             json("'files': {'../.profile': '") + content + "\"},")
                       .replace("n\": 1", "n\": 2"));
        Designer designer;
        designer.open(home.path("sent.json"));
        saveAs(designer, home.path("mine/a.json"));
        QVERIFY(!QFile::exists(home.path(".profile")));
        QCOMPARE(QDir(home.path("mine")).entryList(QDir::Files | QDir::Hidden), (QStringList{"a.json", "profile.png"}));
        QCOMPARE(colorIn(loadLevel(home.path("mine/a.json")).content), QColor(Qt::red));
    }

    void everyExportShowsThePictures() {
        const FreshHome home;
        writeLevel(home, "a.png");
        writeBytes(home.path("game/a.png"), pictureBytes(Qt::red));
        QDir().mkpath(home.path("out"));
        for (const char* suffix : {"json", "tmx", "tmj"}) {
            QCOMPARE(home.kekkai(QStringLiteral("convert game/level.json out/a.") + suffix).status, 0);
            QCOMPARE(colorIn(loadLevel(home.path("out/a.") + suffix).content), QColor(Qt::red));
        }
        for (const char* suffix : {"png", "svg"}) {
            QCOMPARE(home.kekkai(QStringLiteral("convert game/level.json out/b.") + suffix).status, 0);
            const QImage image = pictureIn(*Asset::of(readBytes(home.path("out/b.") + suffix))).image;
            QCOMPARE(image.pixelColor(image.width() * 250 / 512, image.height() * 150 / 384), QColor(Qt::red));
        }
    }

    void aHeldPictureThatIsPastALimitIsStillSaved() {
        const FreshHome home;
        const QByteArray wide = pictureBytes(Qt::red, {9000, 1});
        Level level = fieldWithPlayer({24, 24});
        addImage(level, "wide.png", frame, wide);
        writeBytes(home.path("sent.json"), levelBytes(level, level.files));
        QDir().mkpath(home.path("out"));
        QCOMPARE(home.kekkai("convert sent.json out/a.json").status, 0);
        QCOMPARE(readBytes(home.path("out/wide.png")), wide);
    }

    void aSaveThatRenamesAPictureSparesOneInTheHistory() {
        const FreshHome home;
        Designer designer;
        for (const QColor color : {Qt::red, Qt::green}) {
            QGuiApplication::clipboard()->setImage(QImage::fromData(pictureBytes(color, {60, 60})));
            pressKeys("Ctrl+V");
        }
        const Vec2 at = cornerOfSelection(designer);
        pressKeys("Del");
        writeBytes(home.path("picture.png"), pictureBytes(Qt::blue));
        saveAs(designer, home.path("a.json"));
        pressKeys("Ctrl+Z Ctrl+Z Ctrl+S");
        QCOMPARE(colorIn(loadLevel(home.path("a.json")).content, at), QColor(Qt::green));
    }

    void aRememberedTextureFollowsItsFile() {
        const FreshHome home;
        Level level = fieldWithPlayer({24, 24});
        add<RectActor>(level, frame.centre()).size = frame.size();
        notesOfLast(level).texture = {"moss.png"};
        writeBytes(home.path("a.json"), levelBytes(level));
        writeBytes(home.path("moss.png"), pictureBytes(Qt::red));
        Designer designer;
        designer.open(home.path("a.json"));
        designer.click(frame.centre());
        pressKeys("Ctrl+Alt+C");
        writeBytes(home.path("moss.png"), pictureBytes(Qt::green));
        QTRY_COMPARE_WITH_TIMEOUT(colorIn(designer.document().level()), QColor(Qt::green), 20000);
        pressKeys("R");
        designer.drag({320, 256}, {384, 320});
        pressKeys("Ctrl+Alt+V Ctrl+S");
        QCOMPARE(colorIn(loadLevel(home.path("a.json")).content, {350, 290}), QColor(Qt::green));
        QCOMPARE(QDir(home.path("")).entryList({"*.png"}), QStringList{"moss.png"});
    }
};

KEKKAI_SUITE(ArtFilesTest)

} // namespace kekkai

#include "art_files_test.moc"
