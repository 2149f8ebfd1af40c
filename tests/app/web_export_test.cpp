#include "art_files.h"
#include "building.h"
#include "decoding.h"
#include "designer.h"
#include "files.h"
#include "replay_json.h"
#include "suite.h"
#include "tones.h"
#include "web/bare_media.h"
#include "web/web_page.h"

#include <QBuffer>
#include <QDesktopServices>
#include <QDropEvent>
#include <QMimeData>
#include <QRegularExpression>

namespace kekkai {

namespace {

/// The page's text, and all that its data blocks hold.
QByteArray unpacked(const QByteArray& page) {
    QByteArray all = page;
    for (const QRegularExpressionMatch& block :
         QRegularExpression("stream. id=.(\\w+).>([^<]*)").globalMatch(QString(page))) {
        const QByteArray bytes = QByteArray::fromBase64(block.captured(2).toLatin1());
        all += block.captured(1) == "bundle" ? qUncompress(QByteArray("\0\1\0\0", 4) + bytes) : bytes;
    }
    return all;
}

QByteArray signedPicture(const char* format) {
    QImage image(20, 10, QImage::Format_RGB32);
    image.fill(Qt::darkCyan);
    image.setText("Author", "alice");
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data() + "alice";
}

Level road() {
    Level level = fieldWithPlayer({40, 40});
    level.header.lives = 5;
    addWall(level, {0, 100}, {200, 100}).harmful = true;
    add<GoalActor>(level, {300, 40});
    return level;
}

Replay runOf(const Level& level, std::uint64_t seed, std::vector<Replay::Input> inputs, int ticks) {
    return stampedFor(sceneOf(level), {{.seed = seed}, ticks, std::move(inputs), {}});
}

void dropOn(QWidget& window, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QCoreApplication::sendEvent(window.windowHandle(), &drop);
}

} // namespace

class WebExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void picturesAndSoundsLoseTheirTagsAndNothingElse() {
        for (const char* format : {"PNG", "JPEG"}) {
            const AssetPtr picture = Asset::of(signedPicture(format));
            QVERIFY(picture->bytes.count("alice") == 2 && !barePicture(*picture).contains("alice"));
            QCOMPARE(pictureIn(*Asset::of(barePicture(*picture))).image, pictureIn(*picture).image);
        }
        for (const SoundFormat& format : soundFormats()) {
            const AssetPtr sound = encodedTone(format, "alice");
            QVERIFY2(sound->bytes.contains("alice") && !bareSound(*sound).contains("alice"), format.name);
            const auto bare = recordingIn(*Asset::of(bareSound(*sound)));
            QVERIFY2(bare && bare->samples == recordingIn(*sound)->samples, format.name);
            for (qsizetype size = 13; size < 400; size += 3)
                QVERIFY(bareSound(*Asset::of(sound->bytes.left(size))).size() < size + 8);
        }
    }

    void aPageHoldsNothingOfTheDesignersMachine() {
        if (whyNoWebPage())
            QSKIP("This build cannot export a page.");
        const FreshHome home;
        Level level = road();
        level.header.name.en = "A Road";
        addImage(level, "alice/photo.png", {{0, 0}, {20, 10}}, signedPicture("PNG"));
        addImage(level, "alice.svg", {{0, 0}, {20, 10}},
                 "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8' id='alice'><!-- alice --><rect "
                 "width='8' height='8'/></svg>");
        addImage(level, "alice/lost.png", {{0, 0}, {20, 10}});
        notesOfLast(level).name = "alice";
        QVERIFY(QDir().mkpath(home.path("alice")));
        exportLevel(level, home.path("alice/alice.json"));
        const FreshHome::Result result = home.kekkai("convert alice/alice.json alice/game.html");
        QCOMPARE(result.status, 0);
        QVERIFY(result.messages.contains("lost.png"));
        const QByteArray all = unpacked(readBytes(home.path("alice/game.html")));
        QVERIFY(all.count("A Road") > 1 && all.count("IHDR") == 2);
        QVERIFY(!all.contains("alice") && !all.contains(home.path("").toUtf8()));
    }

    void aPageWithNoArtIsSmall() {
        if (whyNoWebPage())
            QSKIP("This build cannot export a page.");
        const QByteArray page = webPageBytes(loadPack(sourcePath("resources/levels/field/pack.json")).content, {});
        QVERIFY(page.size() < 500'000 && qCompress(page, 9).size() < 150'000);
    }

    void theEditorExportsAPageOrSaysWhyItCannot() {
        const FreshHome home;
        Designer designer(road());
        auto* action = designer.find<QAction>("file.export.html");
        if (whyNoWebPage()) {
            QVERIFY(!action->isEnabled() && action->text().contains("WebAssembly toolchain"));
            exportLevel(road(), home.path("road.json"));
            const FreshHome::Result result = home.kekkai("convert road.json road.html");
            QVERIFY(result.status == 2 && result.messages.contains("WebAssembly toolchain"));
            return;
        }
        chooseFile(home.path("road"));
        action->trigger();
        QVERIFY(readBytes(home.path("road.html")).startsWith("<!DOCTYPE html>"));
        designer.awaitKeyboard();
        designer.open(home.copy("version-2/game.json"));
        designer.window().workspace().current().isPlaceholder = true;
        QDesktopServices::setUrlHandler("file", this, "noteAddress");
        pressKeys("Ctrl+Shift+F5");
        QDesktopServices::unsetUrlHandler("file");
        QVERIFY(readBytes(m_opened.toLocalFile()).contains("<title>The Pearl Road</title>"));
    }

    void aFolderOfReplaysShowsWherePlayersDiedAndGaveUp() {
        const FreshHome home;
        const Level level = road();
        Level other = level;
        other.header.width += 8;
        const Replay cleared = runOf(level, 1, {{0, Key::Right}}, 200);
        const std::vector<std::pair<QString, std::vector<Replay>>> files{
            {"ann.json", {runOf(other, 1, {}, 5), cleared}},
            {"ann-earlier.json", {runOf(level, 1, {{0, Key::Right}}, 20)}},
            {"more/ben.json",
             {runOf(level, 2, {{0, Key::Down}, {40, {}}, {200, Key::Right}, {230, Key::GiveUp}, {231, {}}}, 400)}}};
        QVERIFY(QDir().mkpath(home.path("runs/more")));
        for (const auto& file : files)
            writeBytes(home.path("runs/" + file.first), replayBytes(file.second));
        exportLevel(level, home.path("runs/level.json"));
        writeBytes(home.path("runs/cut.json"), replayBytes({&cleared, 1}).left(70));

        Designer designer(level);
        const PlayersRuns& runs = designer.window().canvas().playersRuns();
        const QImage before = designer.window().canvas().grab().toImage();
        QString said;
        answerMessage("OK", &said);
        dropOn(designer.window(), home.path("runs"));
        QTRY_COMPARE(runs.summary(), "Players' runs: 2 · Cleared: 1 · × Died: 1 · ⚑ Gave up: 2");
        QVERIFY(said.contains("cut.json") && designer.window().canvas().grab().toImage() != before);
        const Ghost& ben = runs.routes()[1].ghost;
        QVERIFY(runs.routes()[1].file == "ben.json" && ben.misses[0].y > 80 &&
                ben.givenUp == std::vector({Vec2{100, 40}}));

        designer.awaitKeyboard();
        designer.drag({300, 40}, {320, 200});
        QVERIFY(designer.document().isModified() && runs.routes().size() == 2);
        designer.window().manager().openUntitled(fieldWithPlayer({9, 9}));
        QTRY_VERIFY(runs.summary().startsWith("No player's run"));
        designer.command("Hide Players' Runs");
        QVERIFY(runs.summary().isEmpty());
    }

public Q_SLOTS:
    void noteAddress(const QUrl& address) { m_opened = address; }

private:
    QUrl m_opened;
};

KEKKAI_SUITE(WebExportTest)

} // namespace kekkai

#include "web_export_test.moc"
