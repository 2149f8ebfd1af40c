#include "building.h"
#include "check.h"
#include "designer.h"
#include "disk.h"
#include "player_window.h"
#include "replay_json.h"
#include "settings.h"
#include "suite.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QtWidgets>

namespace kekkai {

namespace {

/// Two levels, each cleared by a few steps to the right.
Game shortGame() {
    Level level = fieldWithPlayer({100, 100});
    add<GemActor>(level, {120, 100});
    add<GoalActor>(level, {150, 100});
    level.header.lives = 1;
    Pack pack = Pack::of(level);
    pack.levels.push_back(pack.levels[0]);
    return Game::of(pack);
}

struct Player {
    PlayerWindow window;

    explicit Player(const Game& game = shortGame()) : window({game}) {
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window did not become active.");
    }
    QWidget* visible(const QString& name) const {
        QCoreApplication::processEvents();
        const auto all = window.findChildren<QWidget*>(name);
        const auto found =
            std::find_if(all.begin(), all.end(), [](const QWidget* widget) { return widget->isVisible(); });
        return found == all.end() ? nullptr : *found;
    }
    QString textOf(const QString& name) const {
        return visible(name) ? visible(name)->property("text").toString() : QString();
    }
    const Campaign& campaign() const { return window.playScreen().campaign(); }
};

/// Gives each request on loopback the same answer, closes, and keeps what was sent.
struct ScoreServer : QTcpServer {
    QByteArray request;

    explicit ScoreServer(const QByteArray& answer) {
        listen(QHostAddress::LocalHost);
        settings::scoreUrl.set(QStringLiteral("http://127.0.0.1:%1/scores").arg(serverPort()));
        connect(this, &QTcpServer::newConnection, this, [=, this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [=, this] {
                if (!(request += socket->readAll()).endsWith('}'))
                    return;
                socket->write(answer);
                socket->disconnectFromHost();
            });
        });
    }
};

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPackIsPlayedToItsEndingByKeyboardAlone() {
        const FreshHome home;
        const ScoreServer server("HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n");
        const Player player;
        pressKeys("Shift+Tab Shift+Tab");
        typeText("<b>\"花子\"");
        pressKeys("Return Return");
        QTest::keyPress(player.window.windowHandle(), Qt::Key_D);
        QTRY_COMPARE_WITH_TIMEOUT(player.textOf("heading"), "All Clear!", 30000);
        QTest::keyRelease(player.window.windowHandle(), Qt::Key_D);
        QTRY_VERIFY(player.textOf("detail").contains("was sent"));
        QVERIFY(server.request.startsWith("POST /scores"));
        QVERIFY(server.request.endsWith(json("{'name': '<b>\\'花子\\'', 'score': 200}")));
        QCOMPARE(settings::unlocked(shortGame().key).get(), 2);

        pressKeys("Return");
        const auto* ranking = static_cast<QTreeWidget*>(player.visible("ranking"));
        QCOMPARE(ranking->topLevelItem(0)->text(1), "<b>\"花子\"");
        pressKeys("Return");
        QTRY_COMPARE_WITH_TIMEOUT(player.textOf("heading"), "All Clear!", 30000);
        QCOMPARE(player.campaign().world().score, 200);
        QCOMPARE(Ranking(shortGame().key).read().runs.size(), size_t{1});
    }

    void theMouseAloneStepsPausesAndLosesAndAFailedPostLosesNoScore() {
        const FreshHome home;
        const ScoreServer server("HTTP/1.1 500 Broken\r\nContent-Length: 0\r\n\r\n");
        const Player player;
        clickOn(player.visible("primary"));
        clickOn(player.visible("Down"));
        QTRY_VERIFY(player.campaign().world().player.y > 100);
        clickOn(player.visible("Pause"));
        clickOn(player.visible("Restart the Level"));
        QCOMPARE(player.campaign().world().player.y, 100.0);
        clickOn(player.visible("Pause"));
        clickOn(player.visible("Give Up a Life"));
        QTRY_COMPARE_WITH_TIMEOUT(player.textOf("heading"), "Game Over", 30000);
        QTRY_VERIFY(player.textOf("detail").contains("HTTP 500"));
        QCOMPARE(Ranking(shortGame().key).read().runs.at(0).name, "Anonymous");
        clickOn(player.visible("Leave"));
        clickOn(player.visible("Settings"));
        clickOn(player.visible("日本語"));
        QCOMPARE(player.textOf("heading"), "設定");
        pressKeys("F11");
        QVERIFY(player.window.isFullScreen());
    }

    void theArrowKeysChooseAPack() {
        const FreshHome home;
        PlayerWindow window(builtInGames());
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        pressKeys("Shift+Tab Right Tab Return");
        QCOMPARE(window.playScreen().pack().name.en, "The Eight Wards");
    }

    void leavingTheWindowPauses() {
        const FreshHome home;
        const Player player;
        pressKeys("Return");
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(player.textOf("heading"), "Paused");
    }

    void aPlaytestDoesNotEnterTheRanking() {
        const FreshHome home;
        Player player;
        player.window.playtest(1);
        pressKeys("G");
        QTRY_COMPARE_WITH_TIMEOUT(player.textOf("heading"), "Game Over", 30000);
        QVERIFY(Ranking(shortGame().key).read().runs.empty());
    }

    void theRankingSurvivesTwoWritersAndSetsDamageAside() {
        const FreshHome home;
        const auto write = [] {
            for (int i = 0; i < 20; ++i)
                Ranking("pack").add({"a", i, 1, false, 60, QDateTime::currentDateTime(), {Replay{}}});
        };
        std::thread second(write);
        write();
        second.join();
        const QString first = Ranking("pack").read().runs.at(0).file;
        const QByteArray damaged = readBytes(first).left(40);
        writeBytes(first, damaged);
        writeBytes(first + "-newer.json", json("{'format': 'kekkai-run', 'version': 2}"));
        QFile::copy(sourcePath("tests/data/version-1/ranked-run.json"), first + "-frozen.json");
        const Ranking::Table table = Ranking("pack").read();
        QCOMPARE(table.runs.size(), size_t{40});
        QCOMPARE(table.runs[0].name, "凍結");
        QCOMPARE(table.warnings.size(), 1);
        QCOMPARE(readBytes(first + ".damaged"), damaged);
        QVERIFY(QFile::exists(first + "-newer.json"));
    }

    /// Remake a solution with: kekkai solve LEVEL --stage N -o tests/data/solutions/PACK-LEVEL.json
    void everyBuiltInLevelIsSoundNamedAndWinnable() {
        for (const Game& game : builtInGames()) {
            QVERIFY(game.pack->levels.size() >= 8 || game.pack->loop);
            for (int stage = 1; const Pack::Entry& entry : game.pack->levels) {
                const ScenePtr scene = sceneOf(*entry.level);
                Progress progress;
                QVERIFY2(check(scene, progress).problems.empty(), qPrintable(entry.path));
                QVERIFY(!entry.level->header.name.en.isEmpty() && !entry.level->header.name.ja.isEmpty());
                const Replay replay =
                    loadWith(sourcePath("tests/data/solutions/" + game.key + '-' + entry.path), parseReplays)
                        .content.front();
                const World last = playedOut(scene, replay);
                QCOMPARE(replay.start.stage, stage++);
                QVERIFY2(last.status == Status::Cleared && last.lives == scene->rules.lives &&
                             !mismatchOf(replay, *scene, &last),
                         qPrintable(entry.path));
            }
        }
    }

    void aScoreIsPostedOnceWhateverTheServerDoes_data() {
        QTest::addColumn<QByteArray>("answer");
        QTest::newRow("closes") << QByteArray();
        QTest::newRow("speaks another protocol") << QByteArray("SSH-2.0-Other\r\n");
    }

    void aScoreIsPostedOnceWhateverTheServerDoes() {
        QFETCH(const QByteArray, answer);
        const FreshHome home;
        const ScoreServer server(answer);
        const Player player;
        pressKeys("Return G");
        QTRY_VERIFY_WITH_TIMEOUT(player.textOf("detail").contains("could not be sent"), 30000);
        QCOMPARE(server.request.count("POST /"), 1);
        QVERIFY(player.textOf("detail").endsWith("The server gave no HTTP answer."));
    }

    void aServerThatNeverAnswersIsSaidToBeLate() {
        const FreshHome home;
        QTcpServer silent;
        silent.listen(QHostAddress::LocalHost);
        settings::scoreUrl.set(QStringLiteral("http://127.0.0.1:%1/").arg(silent.serverPort()));
        const Player player;
        pressKeys("Return G");
        QTRY_VERIFY_WITH_TIMEOUT(player.textOf("detail").contains("could not be sent"), 30000);
        QVERIFY(player.textOf("detail").endsWith("The server did not answer in time."));
    }

    void aStageWaitsBehindItsTitleUntilAKeyOrItsTime() {
        const FreshHome home;
        const Player player;
        pressKeys("Return");
        QTest::qWait(300);
        QCOMPARE(player.campaign().world().tick, 0);
        QTRY_VERIFY(player.campaign().world().tick > 0);
    }

    void aRunFromALaterStageIsMarkedWithWhereItBegan() {
        const FreshHome home;
        Ranking(shortGame().key).add({"a", 100, 2, true, 60, QDateTime::currentDateTime(), {Replay{}}});
        settings::unlocked(shortGame().key).set(2);
        const Player player;
        pressKeys("Return");
        QTest::keyPress(player.window.windowHandle(), Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(!player.textOf("heading").isEmpty(), 30000);
        QTest::keyRelease(player.window.windowHandle(), Qt::Key_Right);
        QCOMPARE(player.textOf("heading"), "Cleared from Stage 2");
        pressKeys("Return");
        const auto* ranking = static_cast<QTreeWidget*>(player.visible("ranking"));
        QCOMPARE(ranking->currentItem()->text(3), "2 → end");
        QCOMPARE(ranking->findItems("All clear", Qt::MatchExactly, 3).size(), 1);
    }

    void theRankingsColumnsAlignInEveryRow() {
        const FreshHome home;
        for (int i = 0; i < 2; ++i)
            Ranking(shortGame().key).add({"H", 100, 1, false, 60, QDateTime::currentDateTime(), {Replay{}}});
        const Player player;
        clickOn(player.visible("Ranking"));
        const auto* ranking = static_cast<QTreeWidget*>(player.visible("ranking"));
        const auto nameStart = [&](int row) {
            const QImage cell =
                ranking->viewport()->grab(ranking->visualRect(ranking->model()->index(row, 1))).toImage();
            int x = 0;
            while (x < cell.width() && cell.pixelColor(x, cell.height() / 2).lightness() < 140)
                ++x;
            return x;
        };
        QCOMPARE_NEAR(1.0 * nameStart(1), 1.0 * nameStart(0), 1);
    }

    void theInstructionsAreThoseOfTheChosenLevel() {
        const FreshHome home;
        Pack pack = *shortGame().pack;
        pack.levels.push_back({{}, std::make_shared<const Level>(Level::blank(Mode::Enclose))});
        settings::unlocked(Game::of(pack).key).set(3);
        const Player player(Game::of(pack));
        QVERIFY(player.textOf("note").startsWith("Draw loops") && !player.textOf("note").contains("Space"));
        pressKeys("Left");
        QVERIFY(player.textOf("note").startsWith("Take every gem"));
    }
};

KEKKAI_SUITE(GameTest)

} // namespace kekkai

#include "game_test.moc"
