#include "campaign.h"
#include "digest.h"
#include "ghost.h"
#include "mazes.h"
#include "pack.h"
#include "pack_exits.h"
#include "play_words.h"
#include "replay_json.h"
#include "suite.h"
#include "timeline.h"

namespace kekkai {

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// CI runs this under GCC and Clang, Debug and Release.
    void longRunsGiveTheGoldenHashes() {
        for (const GoldenRun& golden : goldenRuns())
            QCOMPARE(digestText(digestOf(playedOut(sceneOf(golden.level), golden.keys))), golden.hash);
    }

    void theGoldenRunsMeetEveryKindOfEvent() {
        Events events;
        for (const GoldenRun& golden : goldenRuns())
            for (World world = startWorld(sceneOf(golden.level), golden.keys.start); world.tick < golden.keys.ticks;)
                events |= tick(world, golden.keys.keysAt(world.tick));
        for (const Event event : {Event::Key, Event::Switch, Event::DoorOpens, Event::DoorShuts, Event::Teleport,
                                  Event::Countdown, Event::Talk, Event::Seal})
            QVERIFY2(events.has(event), QByteArray::number(static_cast<int>(event)));
    }

    void theMenagerieHasEveryActorType() {
        QSet<size_t> types;
        for (const Actor& actor : menagerie(Mode::Field).actors)
            types << actor.data.index();
        QCOMPARE(types.size(), std::ssize(actorTypes()));
    }

    void rewindingAndReplayingGivesTheStraightRun() {
        for (const Mode mode : {Mode::Field, Mode::Enclose}) {
            const ScenePtr scene = sceneOf(menagerie(mode));
            const Replay keys = randomKeys(9, 4000, 20);
            Timeline timeline(scene, keys.start);
            Random random(4);
            while (timeline.world().tick < keys.ticks) {
                timeline.play(keys.keysAt(timeline.world().tick));
                if (!random.chance(0.004))
                    continue;
                const std::int64_t back = std::max<std::int64_t>(0, timeline.world().tick - random.below(200));
                timeline.seek(back);
                QCOMPARE(timeline.world().tick, back);
            }
            QCOMPARE(digestOf(timeline.world()), digestOf(playedOut(scene, keys)));
            QVERIFY(timeline.keys() == keys);
            QVERIFY(!timeline.marks().empty());
        }
    }

    void aSnapshotOfAHeapOfBodiesRunsOnAlike() {
        Level level = fieldWithPlayer({20, 20});
        for (int i = 0; i < 400; ++i)
            addBall(level, Vec2{250, 200} + Rotation::degrees(137.0 * i)({i / 20.0, 0}), 1,
                    Rotation::degrees(61.0 * i)({20, 0}));
        World world = worldOf(level);
        run(world, {}, 5);
        World copy = world;
        run(world, {}, 20);
        run(copy, {}, 20);
        QCOMPARE(digestOf(copy), digestOf(world));
    }

    void anEditAppearsOnTheNextTickAndSnapshotsKeepTheirRevision() {
        Level level = fieldWithPlayer({100, 100});
        add<GemActor>(level, {120, 100});
        addBall(level, {100, 300}, 5, {60, 0});
        const ScenePtr first = sceneOf(level);
        Timeline timeline(first, {});
        for (int i = 0; i < 20; ++i)
            timeline.play(Key::Right);
        addWall(level, {144, 0}, {144, 200});
        timeline.setScene(sceneOf(level));
        timeline.play({});
        QCOMPARE_NEAR(timeline.world().player.x, 134.0, 0.01);
        QCOMPARE_NEAR(timeline.world().bodySet.bodies().at(0).at.x, 121.0, 1e-9);
        QCOMPARE(timeline.world().gemsLeft, 0);
        timeline.seek(10);
        QCOMPARE(timeline.world().scene, first);
        for (int i = 0; i < 20; ++i)
            timeline.play(Key::Right);
        QCOMPARE_NEAR(timeline.world().player.x, 134.0, 0.01);
    }

    void aLongDragStaysWithinTheBudgetAndCanBeScrubbed() {
        const Maze big = maze(1, 12, 12, 0, 0);
        Timeline timeline(sceneOf(big.level), {});
        for (int i = 0; i < 500; ++i) {
            timeline.setScene(sceneOf(big.level));
            timeline.play({});
        }
        QVERIFY(timeline.bytes() <= size_t{64} << 20);
        timeline.seek(250);
        QCOMPARE_NEAR(static_cast<double>(timeline.world().tick), 250.0, 16);
    }

    void aReplaySaysWhyItNoLongerFits() {
        Level level = menagerie(Mode::Field);
        Replay replay = randomKeys(1, 300, 10);
        replay.start = {5, 2, 3, 400, Vec2{100.5, 20}};
        replay = stampedFor(sceneOf(level), replay);
        QVERIFY(parseReplays(replayBytes({&replay, 1})).content.front() == replay);
        level.actors[1].editNotes().name = "Only a name";
        QVERIFY(!mismatchOf(replay, *sceneOf(level)));
        replay.inputs.clear();
        const World last = playedOut(sceneOf(level), replay);
        QVERIFY(textOf(*mismatchOf(replay, *last.scene, &last)).contains("ends differently"));
        level.actors[1].position.x += 1;
        QVERIFY(textOf(*mismatchOf(replay, *sceneOf(level))).contains("level has changed"));
    }

    void theGhostFollowsAnEditedWall() {
        Level level = fieldWithPlayer({100, 100});
        const Replay keys{{}, 100, {{0, Key::Right}}, {}};
        QCOMPARE(ghostOf(sceneOf(level), keys).end.x, 300.0);
        addWall(level, {200, 0}, {200, 200}).harmful = true;
        QCOMPARE(ghostOf(sceneOf(level), keys).misses.size(), size_t{1});
    }

    void aPackCarriesLivesAndScoreToItsEnding() {
        Level first = fieldWithPlayer({100, 100});
        add<GemActor>(first, {130, 100});
        add<GoalActor>(first, {200, 100});
        Level second = Level::blank(Mode::Enclose);
        second.header.spawnSeconds = 0;
        Pack pack = Pack::of(first);
        pack.levels.push_back({{}, std::make_shared<const Level>(second)});
        Campaign campaign(stagesOf(std::make_shared<const Pack>(pack)), {});
        campaign.tick(Key::GiveUp);
        campaign.restartLevel();
        QCOMPARE(campaign.world().lives, 5);
        campaign.tick(Key::GiveUp);
        while (campaign.levelIndex() == 0)
            campaign.tick(Key::Right);
        QCOMPARE(campaign.world().lives, 4);
        while (campaign.outcome() == Campaign::Outcome::Playing)
            campaign.tick({});
        QCOMPARE(campaign.outcome(), Campaign::Outcome::Ending);
        QCOMPARE(campaign.world().score, 100 + 45'177 + 2 * 2000);
        for (size_t i = 0; i < 2; ++i) {
            const World last = playedOut(sceneOf(*pack.levels[i].level), campaign.replays()[i]);
            QVERIFY(!mismatchOf(campaign.replays()[i], *last.scene, &last));
        }
    }
};

KEKKAI_SUITE(ReplayTest)

} // namespace kekkai

#include "replay_test.moc"
