#include "designer.h"
#include "disk.h"
#include "files.h"
#include "gamer.h"
#include "pack_exits.h"
#include "ranking/ranking.h"
#include "replay_json.h"
#include "settings.h"
#include "suite.h"

namespace kekkai {

namespace {

bool takesThePearl(Gamer& gamer) {
    return gamer.chooses("Skip > Start") && gamer.walks(Button::Down) && gamer.walks(Button::Right);
}

/// Once the last miss is over.
bool givesUp(Gamer& gamer) {
    const int lives = gamer.campaign().world().lives;
    const std::int64_t since = gamer.campaign().world().tick;
    return QTest::qWaitFor([&] { return gamer.campaign().world().tick > since + std::int64_t{2} * ticksPerSecond; },
                           30000) &&
           gamer.pauses() && gamer.chooses("Give Up a Life") &&
           QTest::qWaitFor([&] { return gamer.campaign().world().lives < lives; }, 30000);
}

} // namespace

class WholeGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBranchingPackIsPlayedToEachEnding_data() {
        QTest::addColumn<int>("hand");
        for (int hand = 0; const char* name : {"keys", "mouse", "finger", "pad"})
            QTest::newRow(name) << hand++;
    }

    void aBranchingPackIsPlayedToEachEnding() {
        QFETCH(const int, hand);
        const FreshHome home;
        Gamer gamer({Game::of(pearlRoad())}, static_cast<Gamer::Hand>(hand));
        QCOMPARE(gamer.window().windowTitle(), "The Pearl Road");
        QVERIFY(gamer.shows("The Pearl Road") && gamer.shows("By Kitsune") && !gamer.shows("Continue"));
        QVERIFY(gamer.chooses("Start") && gamer.sees("The sea has lost its pearl."));
        QVERIFY(gamer.chooses("Next > Next") && gamer.sees("Two gates.") && gamer.chooses("Start"));
        QCOMPARE(gamer.campaign().world().lives, 2);
        QVERIFY(gamer.pauses() && gamer.chooses("Resume"));
        QVERIFY(gamer.walks(Button::Right) && gamer.walks(Button::Down));
        QVERIFY(gamer.sees("You come home.") && gamer.chooses("Next"));
        QVERIFY(gamer.sees("Made by hand.") && !gamer.shows("Skip") && gamer.chooses("Next"));
        QVERIFY(gamer.sees("Home Again") && gamer.chooses("Leave > Levels"));
        QVERIFY(gamer.sees("2  Shore") && !gamer.page().contains("Grotto") && !gamer.shows("★"));

        if (static_cast<Gamer::Hand>(hand) == Gamer::Hand::Pad)
            gamer.replug();
        QVERIFY(gamer.chooses("Back > New Game") && takesThePearl(gamer) && gamer.walks(Button::Right));
        QVERIFY(gamer.sees("The tide turns.") && gamer.chooses("Next > Next") && gamer.sees("You found it!"));
        QVERIFY(gamer.chooses("Next") && gamer.sees("The Sea's Thanks"));
        const std::int64_t ticks = gamer.campaign().ticksPlayed();

        QVERIFY(gamer.chooses("See the Ranking"));
        const std::vector<RankedRun> runs = Ranking(gamer.window().game().key).read().runs;
        QCOMPARE(runs.size(), size_t{2});
        // Both rows have one name, so the shorter run is taken away.
        QVERIFY(QFile::remove(runs[runs[0].replays.size() == 3 ? 1 : 0].file));
        QVERIFY(gamer.chooses("Back > Ranking > Anonymous") && gamer.sees("The Sea's Thanks"));
        QVERIFY(gamer.window().frontend().session()->isWatched() && !gamer.window().frontend().session()->mismatch());
        QCOMPARE(gamer.campaign().ticksPlayed(), ticks);
    }

    void progressIsSavedAsItIsWonAndOutlastsAnEdition() {
        const FreshHome home;
        {
            Gamer gamer({Game::of(pearlRoad())});
            QVERIFY(gamer.chooses("Start") && takesThePearl(gamer));
        }
        Pack edition = pearlRoad();
        pin(edition);
        edition.name.en = "The Pearl Road, Revised";
        Level shore = *edition.levels[2].level;
        shore.header.name.en = "Beach";
        shore.actors[2].position.x += 8;
        edition.levels[2].level = std::make_shared<const Level>(shore);
        std::swap(edition.levels[1], edition.levels[2]);
        Gamer gamer({Game::of(edition)});
        QVERIFY(gamer.chooses("Levels") && gamer.sees("2  Beach") && gamer.shows("★  Grotto"));
        QCOMPARE(gamer.page().count("|Best 0:0"), 2);
        QVERIFY(gamer.chooses("Back > Continue") && gamer.walks(Button::Right) && gamer.sees("The tide turns."));
    }

    void aRetryBeginsTheLevelAgainWithItsLastingFlags() {
        const FreshHome home;
        Gamer gamer({Game::of(pearlRoad())});
        QVERIFY(gamer.chooses("Start") && takesThePearl(gamer));
        QTRY_COMPARE(gamer.campaign().levelIndex(), 2);
        QVERIFY(givesUp(gamer) && givesUp(gamer) && gamer.sees("Game Over") && gamer.chooses("Retry"));
        QCOMPARE(gamer.campaign().world().lives, 2);
        QVERIFY(gamer.walks(Button::Right) && gamer.sees("The tide turns."));
    }

    void withUnlimitedLivesNoGameIsOver() {
        const FreshHome home;
        Pack pack = pearlRoad();
        pack.lives = 1;
        pack.hasUnlimitedLives = true;
        Gamer gamer({Game::of(pack)});
        QVERIFY(gamer.chooses("Start > Skip > Start"));
        QVERIFY(givesUp(gamer) && givesUp(gamer) && gamer.walks(Button::Right));
    }

    void thePauseMenuSetsTheVolumeAndTheLanguage() {
        const FreshHome home;
        settings::volume.set(50);
        Gamer gamer({Game::of(pearlRoad())});
        QVERIFY(gamer.chooses("Start > Skip > Start") && gamer.pauses());
        pressKeys("Down Down Down Left Left Down Right");
        QCOMPARE(settings::volume.get(), 40);
        QVERIFY(gamer.shows("一時停止中"));
        QCOMPARE(gamer.window().windowTitle(), "真珠の道");
    }

    void aLongPageIsPartedAndLosesNothing() {
        const FreshHome home;
        Pack pack = pearlRoad();
        pack.credits = pack.credits.mid(0, 1);
        const QString whole =
            QString("Name\n").repeated(25) + QString("a word ").repeated(200) + QString("字").repeated(500);
        pack.credits[0].en = whole;
        Gamer gamer({Game::of(pack)});
        QVERIFY(gamer.chooses("Credits"));
        QString told;
        while (gamer.shows("Next")) {
            const QString leaf = gamer.page().section(u'|', 2, 2);
            QVERIFY(leaf.count(u'\n') < 9 && leaf.size() < 500);
            told += leaf;
            QVERIFY(gamer.chooses("Next"));
        }
        QCOMPARE(told.simplified().remove(u' '), whole.simplified().remove(u' '));
    }

    void anotherGameIsOpenedFromTheTitle() {
        const FreshHome home;
        Gamer gamer(builtInGames());
        QVERIFY(gamer.chooses("Open a Game > The Eight Wards") && gamer.sees("Levels"));
        QCOMPARE(gamer.window().windowTitle(), "The Eight Wards");
        chooseFile(sourcePath("tests/data/version-2/game.json"));
        QVERIFY(gamer.chooses("Open a Game > A File…") && gamer.sees("The Pearl Road"));
    }

    void aSavedRunKeepsTheAttemptsThatWereRestarted() {
        const FreshHome home;
        Gamer gamer({Game::of(pearlRoad())});
        QVERIFY(gamer.chooses("Start > Skip > Start") && givesUp(gamer) && gamer.pauses() &&
                gamer.chooses("Restart the Level"));
        chooseFile(home.path("run.json"));
        QVERIFY(gamer.pauses() && gamer.chooses("Save the Replay"));
        QTRY_VERIFY(QFile::exists(home.path("run.json")));
        const std::vector<Replay> run = loadWith(home.path("run.json"), parseReplays).content;
        const World first = playedOut(sceneOf(*pearlRoad().levels[0].level), run[0]);
        QVERIFY(run.size() == 2 && first.lives == 1 && !mismatchOf(run[0], *first.scene, &first));
    }
};

KEKKAI_SUITE(WholeGameTest)

} // namespace kekkai

#include "whole_game_test.moc"
