#include "building.h"
#include "check.h"
#include "decoding.h"
#include "designer.h"
#include "disk.h"
#include "gamer.h"
#include "pack/check_pack.h"
#include "ranking/ranking.h"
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
    void aFinishedGameIsRankedAndPostedUnderTheTypedName() {
        const FreshHome home;
        const ScoreServer server("HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n");
        Gamer gamer({shortGame()});
        QVERIFY(gamer.chooses("Your name: Anonymous"));
        typeText("<b>\"花子\"");
        pressKeys("Return");
        QVERIFY(gamer.chooses("Start") && gamer.walks(Button::Right) && gamer.walks(Button::Right));
        QVERIFY(gamer.sees("All Clear!"));
        QTRY_VERIFY(gamer.page().contains("was sent"));
        QVERIFY(server.request.startsWith("POST /scores"));
        QVERIFY(server.request.endsWith(json("{'name': '<b>\\'花子\\'', 'score': 200}")));
        QVERIFY(gamer.chooses("See the Ranking > <b>\"花子\"") && gamer.sees("All Clear!"));
        QCOMPARE(gamer.campaign().world().score, 200);
        QCOMPARE(Ranking(shortGame().key).read().runs.size(), size_t{1});
    }

    void aNameIsSpeltWithAPad() {
        const FreshHome home;
        Gamer gamer({shortGame()}, Gamer::Hand::Pad);
        QVERIFY(gamer.chooses("Your name: Anonymous > K > X > Erase > abc > o > Done"));
        QCOMPARE(settings::playerName.get(), "Ko");
    }

    void theMouseAloneStepsPausesAndLosesAndAFailedPostLosesNoScore() {
        const FreshHome home;
        const ScoreServer server("HTTP/1.1 500 Broken\r\nContent-Length: 0\r\n\r\n");
        Gamer gamer({shortGame()}, Gamer::Hand::Mouse);
        QVERIFY(gamer.chooses("Start"));
        clickOn(gamer.window().viewport(), QPoint(68, 364));
        QTRY_VERIFY(gamer.campaign().world().player.y > 100);
        QVERIFY(gamer.pauses() && gamer.chooses("Restart the Level"));
        QCOMPARE(gamer.campaign().world().player.y, 100.0);
        QVERIFY(gamer.pauses() && gamer.chooses("Give Up a Life") && gamer.sees("Game Over"));
        QTRY_VERIFY(gamer.page().contains("HTTP 500"));
        QCOMPARE(Ranking(shortGame().key).read().runs.at(0).name, "Anonymous");
        QVERIFY(gamer.chooses("Leave > Settings > Language") && gamer.sees("設定"));
        pressKeys("F11");
        QVERIFY(gamer.window().isFullScreen());
    }

    void leavingTheWindowPauses() {
        const FreshHome home;
        Gamer gamer({shortGame()});
        QVERIFY(gamer.chooses("Start"));
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(gamer.sees("Paused"));
    }

    void aPlaytestKeepsNoRankingAndNoProgress() {
        const FreshHome home;
        {
            Gamer gamer({shortGame()});
            gamer.window().playtest(gamer.window().frontend().game().stages.startOf(0));
            QVERIFY(gamer.walks(Button::Right) && gamer.walks(Button::Right) && gamer.sees("All Clear!"));
        }
        QVERIFY(Ranking(shortGame().key).read().runs.empty());
        QVERIFY(!Gamer({shortGame()}).shows("Continue"));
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

    /// Remake a solution with: kekkai solve PACK --stage N -o tests/data/solutions/PACK-LEVEL.json
    void everyBuiltInLevelIsSoundNamedAndWinnable() {
        for (const Game& game : builtInGames()) {
            QVERIFY(game.pack->levels.size() >= 8 || game.pack->loop);
            Progress whole;
            QVERIFY(PackChecker(faultInFile, 0).check(game.pack, whole).findings.empty());
            for (int stage = 1; const Pack::Entry& entry : game.pack->levels) {
                const ScenePtr scene = sceneOf(*entry.level);
                Progress progress;
                // A level that reads a lasting flag is sound only in its pack.
                QVERIFY2(!game.pack->lasting.empty() || check(scene, progress).problems.empty(),
                         qPrintable(entry.path));
                QVERIFY(!entry.level->header.name.en.isEmpty() && !entry.level->header.name.ja.isEmpty());
                const Replay replay =
                    loadWith(sourcePath("tests/data/solutions/" + game.key + '-' + entry.path), parseReplays)
                        .content.front();
                const World last = playedOut(scene, replay);
                QCOMPARE(replay.start.level.value_or(replay.start.stage), stage++);
                QVERIFY2(last.status == Status::Cleared &&
                             last.lives == replay.start.lives.value_or(scene->rules.lives) &&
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
        const Gamer gamer({shortGame()});
        pressKeys("Return G");
        QTRY_VERIFY_WITH_TIMEOUT(gamer.page().contains("could not be sent"), 30000);
        QCOMPARE(server.request.count("POST /"), 1);
        QVERIFY(gamer.page().contains("The server gave no HTTP answer.|"));
    }

    void aServerThatNeverAnswersIsSaidToBeLate() {
        const FreshHome home;
        QTcpServer silent;
        silent.listen(QHostAddress::LocalHost);
        settings::scoreUrl.set(QStringLiteral("http://127.0.0.1:%1/").arg(silent.serverPort()));
        const Gamer gamer({shortGame()});
        pressKeys("Return G");
        QTRY_VERIFY_WITH_TIMEOUT(gamer.page().contains("could not be sent"), 30000);
        QVERIFY(gamer.page().contains("The server did not answer in time.|"));
    }

    void aStageWaitsBehindItsTitleUntilAKeyOrItsTime() {
        const FreshHome home;
        Gamer gamer({shortGame()});
        gamer.window().setSpeed(1);
        pressKeys("Return");
        QTest::qWait(300);
        QCOMPARE(gamer.campaign().world().tick, 0);
        QTRY_VERIFY(gamer.campaign().world().tick > 0);
    }

    void aRunFromALaterStageIsMarkedWithWhereItBegan() {
        const FreshHome home;
        Ranking(shortGame().key).add({"a", 100, 2, true, 60, QDateTime::currentDateTime(), {Replay{}}});
        settings::unlocked(shortGame().key).set(2);
        Gamer gamer({shortGame()});
        QVERIFY(gamer.chooses("Continue") && gamer.walks(Button::Right) && gamer.sees("Cleared from Stage 2"));
        QVERIFY(gamer.chooses("See the Ranking") && gamer.shows("2 → end"));
        QCOMPARE(gamer.page().count("|All clear|"), 1);
    }

    void theInstructionsAreThoseOfTheChosenLevel() {
        const FreshHome home;
        Pack pack = *shortGame().pack;
        pack.levels.push_back({{}, std::make_shared<const Level>(Level::blank(Mode::Enclose))});
        settings::unlocked(Game::of(pack).key).set(3);
        Gamer gamer({Game::of(pack)});
        QVERIFY(gamer.chooses("Levels"));
        QVERIFY(gamer.page().contains("|Draw loops") && !gamer.page().contains("Space"));
        pressKeys("Left");
        QVERIFY(gamer.page().contains("|Take every gem"));
    }
};

KEKKAI_SUITE(GameTest)

} // namespace kekkai

#include "game_test.moc"
