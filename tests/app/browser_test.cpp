#include "art_files.h"
#include "designer.h"
#include "file_uses.h"
#include "files.h"
#include "gamer.h"
#include "mazes.h"
#include "page_gamer.h"
#include "replay_json.h"
#include "state_json.h"
#include "suite.h"
#include "tones.h"
#include "web/web_page.h"

#include <QJsonDocument>

namespace kekkai {

namespace {

QString exported(const FreshHome& home, const Pack& pack, const QString& name = "game.html") {
    PackExport(pack, home.path(name), {}).write();
    return home.path(name);
}

QJsonValue simulated(Browser& browser, const Replay& replay) {
    return browser.run("kekkai.simulate(" + replayBytes({&replay, 1}) + ")");
}

/// The largest difference of a channel, out of 255, once both are too small for antialiasing to matter.
int differenceOf(const QImage& first, const QImage& second) {
    const auto coarse = [](const QImage& image) {
        return image.convertToFormat(QImage::Format_RGB32)
            .scaled(40, 25, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = coarse(first);
    const QImage b = coarse(second);
    int largest = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
    return largest;
}

} // namespace

class BrowserTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (whyNoWebPage() || !Browser::isInstalled()) {
            QVERIFY(!qEnvironmentVariableIsSet("KEKKAI_NEEDS_BROWSER"));
            QSKIP("The tests of exported pages need Chromium, and a build that can export one.");
        }
    }

    void everyGoldenReplayGivesTheDesktopsState() {
        const FreshHome home;
        Browser browser;
        for (const GoldenRun& golden : goldenRuns()) {
            QVERIFY(browser.opens(exported(home, Pack::of(golden.level))));
            const QJsonValue state = simulated(browser, golden.keys);
            QCOMPARE(state["hash"].toString(), golden.hash);
            QCOMPARE(state.toObject(),
                     QJsonDocument::fromJson(stateLine(playedOut(sceneOf(golden.level), golden.keys), {})).object());
        }
        const Replay keys = loadWith(sourcePath("tests/data/version-1/long-run.json"), parseReplays).content.front();
        const QStringList lines =
            QString(readBytes(sourcePath("tests/data/version-1/built-in-hashes.txt"))).trimmed().split(u'\n');
        for (const QString& line : lines.mid(1)) {
            QVERIFY(browser.opens(
                exported(home, loadPack(sourcePath("resources/levels/" + line.section(u' ', 0, 0))).content)));
            QCOMPARE(simulated(browser, keys)["hash"].toString(), line.section(u' ', -1));
        }
        QVERIFY(browser.run("kekkai.simulate({})").toString().contains("needs"));
        QCOMPARE(browser.errors, QStringList());
    }

    void aPackIsPlayedToItsEndingAndProgressOutlastsAReload_data() {
        QTest::addColumn<int>("hand");
        for (int hand = 0; const char* name : {"keys", "mouse", "finger", "pad"})
            QTest::newRow(name) << hand++;
    }

    void aPackIsPlayedToItsEndingAndProgressOutlastsAReload() {
        QFETCH(const int, hand);
        const FreshHome home;
        const QString page = exported(home, pearlRoad());
        Browser browser;
        PageGamer gamer(browser, static_cast<PageGamer::Hand>(hand));
        QVERIFY(browser.opens(page) && gamer.sees("By Kitsune") && browser.run("kekkai.state()").isNull());
        QCOMPARE(browser.run("document.title").toString(), "The Pearl Road");
        QVERIFY(gamer.chooses("Start > Skip > Start") && gamer.walks(Button::Down) && gamer.walks(Button::Right));
        QVERIFY(browser.opens(page) && gamer.chooses("Continue") && gamer.walks(Button::Right));
        QVERIFY(gamer.sees("The tide turns.") && gamer.chooses("Next > Next > Next") && gamer.sees("The Sea's Thanks"));
        QVERIFY(browser.opens(page) && gamer.chooses("Ranking > Anonymous") && gamer.sees("The Sea's Thanks"));
        QVERIFY(!browser.run("kekkai.menu().texts.join()").toString().contains("fit"));
        QCOMPARE(browser.requests, QStringList(3, QUrl::fromLocalFile(page).toString()));

        Pack other = pearlRoad();
        other.id = "another";
        QVERIFY(browser.opens(exported(home, other)) && gamer.chooses("Ranking") && gamer.sees("Back"));
        QVERIFY(browser.run("kekkai.menu().texts.join()").toString().contains("No one has finished"));
        QCOMPARE(browser.errors, QStringList());
    }

    void whatAnEarlierPageStoredIsStillRead() {
        const FreshHome home;
        Browser browser;
        PageGamer gamer(browser);
        browser.inject("Object.assign(localStorage, " +
                       readBytes(sourcePath("tests/data/version-2/browser-storage.json")) + ")");
        QVERIFY(browser.opens(exported(home, pearlRoad())) && gamer.sees("つづきから") && gamer.sees("名前：きつね"));
        QVERIFY(gamer.chooses("ランキング > きつね") && browser.waitsFor("kekkai.state()?.status === 'cleared'"));
    }

    void itPlaysWhereStorageIsRefused() {
        const FreshHome home;
        Browser browser;
        PageGamer gamer(browser);
        browser.inject(
            "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})");
        QVERIFY(browser.opens(exported(home, pearlRoad())) && gamer.chooses("Start > Skip > Start"));
        QVERIFY(gamer.walks(Button::Right) && gamer.walks(Button::Down) &&
                gamer.chooses("Next > Next > See the Ranking"));
        QVERIFY(gamer.sees("Anonymous") &&
                browser.run("kekkai.menu().texts.join()").toString().contains("could not store"));
        QCOMPARE(browser.errors, QStringList());
    }

    void twoFingersWalkAndActAtOnce() {
        const FreshHome home;
        const Level level = fieldWithPlayer({40, 40}, {4000, 384});
        Browser browser;
        PageGamer gamer(browser, PageGamer::Hand::Finger);
        QVERIFY(browser.opens(exported(home, Pack::of(level))) && gamer.chooses("Start") &&
                browser.waitsFor("kekkai.state()"));
        QCOMPARE(browser.run("document.querySelector('canvas').width").toInt(), 800);
        browser.touch(Browser::Touch::Start, {{0, gamer.placeOf(Button::Down)}});
        browser.touch(Browser::Touch::Start, {{0, gamer.placeOf(Button::Down)}, {1, gamer.placeOf(Button::Action)}});
        browser.touch(Browser::Touch::Move, {{0, gamer.placeOf(Button::Right)}, {1, gamer.placeOf(Button::Action)}});
        QVERIFY(browser.waitsFor("kekkai.state().player.x > 90"));
        browser.touch(Browser::Touch::End, {});
        gamer.tap(Button::Pause);
        QVERIFY(gamer.chooses("Save the Replay"));
        const auto saved = [&] { return QDir(browser.downloads()).entryInfoList({"*.replay.json"}); };
        QTRY_COMPARE_WITH_TIMEOUT(saved().size(), 1, 30000);
        const Loaded<std::vector<Replay>> file = loadWith(saved().front().filePath(), parseReplays);
        const Replay& run = file.content.front();
        const World last = playedOut(sceneOf(level), run);
        QVERIFY(file.warnings.empty() && run.stamp && !mismatchOf(run, *last.scene, &last) && last.player.x > 90);
        QVERIFY(std::ranges::any_of(
            run.inputs, [](const Replay::Input& input) { return input.keys == (Key::Right | Key::Action); }));
    }

    void itPausesWhenHiddenAndLeavesNoKeyDown() {
        const FreshHome home;
        Browser browser;
        PageGamer gamer(browser);
        QVERIFY(browser.opens(exported(home, Pack::of(fieldWithPlayer({40, 40}, {40000, 384})))) &&
                gamer.chooses("Start"));
        gamer.set(Button::Right, true);
        QVERIFY(browser.waitsFor("kekkai.state()?.player.x > 60"));
        for (const char* state : {"frozen", "active"})
            browser.call("Page.setWebLifecycleState", {{"state", state}});
        browser.call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
        QVERIFY(gamer.sees("Paused") && gamer.chooses("Resume"));
        const QJsonValue before = browser.run("kekkai.state()");
        QVERIFY(browser.waitsFor(QStringLiteral("kekkai.state().tick > %1").arg(before["tick"].toInt() + 10)));
        QCOMPARE(browser.run("kekkai.state().player"), before["player"]);
    }

    void thereAreSixtyTicksASecondAtAnyRefreshRate() {
        const FreshHome home;
        Browser browser;
        browser.inject(
            "let time = 0; performance.now = () => time; requestAnimationFrame = next => window.frame = next;"
            "window.ticksAt = rate => { const first = kekkai.state().tick;"
            "for (let i = 0; i < 2 * rate; ++i) frame(time += 1000 / rate); return kekkai.state().tick - first; }");
        PageGamer gamer(browser);
        QVERIFY(browser.opens(exported(home, Pack::of(fieldWithPlayer({40, 40})))) && gamer.chooses("Start"));
        browser.run("ticksAt(60)");
        for (const int rate : {24, 60, 75, 144})
            QCOMPARE_NEAR(browser.run(QStringLiteral("ticksAt(%1)").arg(rate)).toDouble(), 120.0, 1);
    }

    void theLanguageFollowsTheBrowserAndTheNameIsComposed() {
        const FreshHome home;
        Browser browser;
        browser.call("Emulation.setUserAgentOverride", {{"userAgent", "Test"}, {"acceptLanguage", "ja-JP,en"}});
        PageGamer gamer(browser, PageGamer::Hand::Mouse);
        const QString page = exported(home, pearlRoad());
        QVERIFY(browser.opens(page) && gamer.sees("真珠の道") && gamer.chooses("名前：名無し") && gamer.sees("決定"));
        browser.call("Input.imeSetComposition", {{"text", "きつね"}, {"selectionStart", 3}, {"selectionEnd", 3}});
        browser.setKey("Enter", true);
        browser.call("Input.insertText", {{"text", "狐"}});
        browser.setKey("Enter", false);
        QVERIFY(gamer.sees("決定"));
        browser.setKey("Enter", true);
        browser.setKey("Enter", false);
        QVERIFY(gamer.sees("名前：狐") && gamer.chooses("設定 > 全画面") &&
                browser.waitsFor("document.fullscreenElement"));
        QVERIFY(gamer.chooses("言語") && gamer.sees("Settings") && browser.opens(page) && gamer.sees("Your name: 狐"));
    }

    void soundStartsAtTheFirstGesture() {
        const FreshHome home;
        Browser browser;
        browser.inject(
            "window.heard = []; const start = AudioBufferSourceNode.prototype.start; "
            "AudioBufferSourceNode.prototype.start = function(at) {"
            "heard.push([0, 1].map(side => Math.max(...this.buffer.getChannelData(side)))); start.call(this, at); }");
        Pack pack = pearlRoad();
        QVERIFY(browser.opens(exported(home, pack)));
        browser.screenshot();
        QCOMPARE(browser.run("heard.length").toInt(-1), 0);
        browser.setKey("KeyZ", true);
        QVERIFY(browser.waitsFor("heard.some(([left, right]) => left > 0.01 && left === right)"));
        // A file's tone is on the left alone.
        for (const SoundFormat& format : soundFormats()) {
            pack.music = {"own"};
            pack.files.insert("own", {encodedTone(format)});
            QVERIFY(browser.opens(exported(home, pack)));
            browser.setKey("KeyZ", true);
            QVERIFY2(browser.waitsFor("heard.some(([left, right]) => left > 0.05 && right < 0.01)"), format.name);
        }
        QCOMPARE(browser.errors, QStringList());
    }

    void aDesignersTextStaysText() {
        const FreshHome home;
        const QString text = "</title></script><script>window.hacked = 1</script><!-- @data@ &amp; %1";
        Pack pack = pearlRoad();
        pack.name.en = pack.story[0].en = text;
        Browser browser;
        PageGamer gamer(browser);
        QVERIFY(browser.opens(exported(home, pack)) && gamer.sees(text) && gamer.chooses("Start") &&
                gamer.sees("Skip") && gamer.sees(text));
        QCOMPARE(browser.run("document.title").toString(), text);
        QVERIFY(browser.run("window.hacked").isUndefined() && browser.errors.empty());
    }

    void eachThemeLooksAsOnTheDesktop_data() {
        QTest::addColumn<int>("theme");
        for (int theme = 0; const char* name : {"neon", "shrine", "ink", "garden", "tiles"})
            QTest::newRow(name) << theme++;
    }

    /// With KEKKAI_SCREENSHOTS set to a folder, the pairs are left there.
    void eachThemeLooksAsOnTheDesktop() {
        QFETCH(const int, theme);
        const FreshHome home;
        Level level = theme < 4 ? dressed(menagerie(Mode::Field))
                                : loadLevel(sourcePath("tests/data/version-2/imported.json")).content;
        level.header.theme = static_cast<ThemeName>(theme % 4);
        level.header.name.en = "Twins";
        level.header.intro = {};
        ZoneActor& plate = add<ZoneActor>(level, {440, 250});
        plate.plate = true;
        plate.size = {64, 64};
        notesOfLast(level).color = {0xffff00ff};
        static const AssetFile blots = paintedLevel(ThemeName::Neon, {900, 400}).files["folk.png"];
        for (const FileUse& use : fileUsesOf(level))
            level.files.insert(use.path, blots);
        addImage(level, "photo.jpg", {{200, 120}, {260, 170}}, pictureBytes(Qt::magenta, {64, 64}, "JPEG"));
        Browser browser;
        browser.setScreen({1280, 800});
        browser.inject("let time = 0; performance.now = () => time; const real = requestAnimationFrame; "
                       "window.requestAnimationFrame = next => real(() => next(time))");
        PageGamer visitor(browser);
        QVERIFY(browser.opens(exported(home, Pack::of(level))) && visitor.chooses("Start"));
        for (int frame = 0; frame < 5; ++frame)
            browser.run("time += 90; new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
        const QImage onPage = browser.screenshot();

        Gamer gamer({Game::of(Pack::of(level))});
        gamer.window().resize(1280, 800);
        QVERIFY(gamer.chooses("Start"));
        gamer.window().setSpeed(0);
        while (gamer.window().frontend().session()->titleLeft() > 0.73)
            gamer.window().frontend().session()->tick({}, false);
        QTest::qWait(100);
        const QImage onDesktop = gamer.window().grab().toImage();
        if (const QString folder = qEnvironmentVariable("KEKKAI_SCREENSHOTS"); !folder.isEmpty()) {
            onPage.save(folder + u'/' + QTest::currentDataTag() + "-page.png");
            onDesktop.save(folder + u'/' + QTest::currentDataTag() + "-desktop.png");
        }
        qInfo("They differ by up to %d of 255.", differenceOf(onPage, onDesktop));
        QVERIFY(differenceOf(onPage, onDesktop) < 24);
        QCOMPARE(browser.errors, QStringList());
    }
};

KEKKAI_SUITE(BrowserTest)

} // namespace kekkai

#include "browser_test.moc"
