#include "designer.h"
#include "files.h"
#include "gamer.h"
#include "language.h"
#include "level_json.h"
#include "ranking/ranking.h"
#include "settings.h"
#include "suite.h"

#include <QtWidgets>

namespace kekkai {

namespace {

Game shortPack() {
    return Game::of(loadPack(sourcePath("tests/data/version-1/short-pack.json")).content);
}

} // namespace

/// These files are as release 1.0.0 left them. Every later release must open them whole.
class StoredDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSettingsOfVersionOneStillHold() {
        const FreshHome home;
        home.copy("version-1/Kekkai.conf", "config/Kekkai/Kekkai.conf");
        QCOMPARE(preferredLanguage(), Language::Japanese);
        QCOMPARE(settings::volume.get(), 40);
        QVERIFY(settings::muted.get());
        QCOMPARE(settings::scoreUrl.get(), "http://127.0.0.1:9/scores");
        QCOMPARE(settings::recentFiles.get(), QStringList{"/srv/levels/扉.json"});
        QCOMPARE(settings::openFiles.get().value(0), "/srv/levels/扉.json");
        Designer designer;
        const ViewOptions& options = designer.window().workspace().options();
        QVERIFY(!options.grid && options.reach && options.screenFrame && options.gridStep == 16);
        QVERIFY(designer.find<QDockWidget>("Map")->isHidden() && designer.find<QDockWidget>("Layers")->isVisible());

        chooseLanguage(Language::English);
        {
            Gamer gamer({shortPack()});
            QVERIFY(gamer.shows("Your name: Kitsune") && gamer.chooses("Continue"));
            QCOMPARE(gamer.campaign().levelIndex(), 1);
        }
        // Once it has been opened, what was unlocked outlasts a new edition too.
        Pack edition = *shortPack().pack;
        Level first = *edition.levels[0].level;
        first.actors.back().position.x += 8;
        edition.levels[0].level = std::make_shared<const Level>(first);
        QVERIFY(Game::of(edition).key != shortPack().key);
        QVERIFY(Gamer({Game::of(edition)}).shows("Continue"));
    }

    void theRankingsOfVersionOneStillReplay() {
        const FreshHome home;
        home.copy("version-1/ranking", "data/Kekkai/Kekkai/ranking");
        for (const Game& game : {builtInGames().at(1), shortPack()}) {
            const Ranking::Table table = Ranking(game.key).read();
            QCOMPARE(table.runs.size(), size_t{2});
            for (const RankedRun& run : table.runs) {
                QCOMPARE(run.name, "Kitsune");
                for (const Replay& replay : run.replays) {
                    const World last = playedOut(sceneOf(*game.pack->levels[replay.start.stage - 1].level), replay);
                    QVERIFY(replay.stamp && !mismatchOf(replay, *last.scene, &last));
                    QVERIFY(&replay != &run.replays.back() || last.score == run.score);
                }
            }
        }
    }

    void theRecoveryFilesOfVersionOneAreRestored() {
        const FreshHome home;
        const QDir copies(home.copy("version-1/recovery", "data/Kekkai/Kekkai/recovery") +
                          "/abfeb9d98ddf4425917b70d5b567b1d6");
        const std::array levels{loadLevel(copies.filePath("1.json")).content,
                                loadLevel(copies.filePath("2.json")).content};
        MainWindow window;
        QString said;
        answerDialog("Restore", &said);
        window.begin({});
        QVERIFY(said.contains("/srv/levels/扉.json") && said.contains("無題"));
        const auto& documents = window.workspace().documents();
        QCOMPARE(documents.size(), size_t{2});
        QCOMPARE(documents[0]->file.path, "/srv/levels/扉.json");
        QVERIFY(documents[0]->level() == levels[0] && documents[1]->level() == levels[1]);
        QCOMPARE(levels[0].actors.size() + levels[1].actors.size(), size_t{8});
    }
};

KEKKAI_SUITE(StoredDataTest)

} // namespace kekkai

#include "stored_data_test.moc"
