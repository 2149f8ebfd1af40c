#include "check.h"
#include "field_reach.h"
#include "files.h"
#include "mazes.h"
#include "solver.h"
#include "suite.h"

#include <set>

namespace kekkai {

namespace {

Report checked(const Level& level) {
    Progress progress;
    return check(*sceneOf(level), progress);
}

QString codesOf(const Level& level) {
    QStringList codes;
    for (const Problem& problem : checked(level).problems)
        if (!problem.isIntended(level))
            codes << keyOf(problem.code);
    return codes.join(u' ');
}

/// Solves the level, and plays the answer back to see that it clears with no miss.
Solution::Verdict solved(const Level& level, double seconds = 600) {
    Progress progress;
    const ScenePtr scene = sceneOf(level);
    const Solution solution = solve(scene, {}, seconds, progress);
    const World last = playedOut(scene, solution.replay);
    const bool clears = last.status == Status::Cleared && last.lives == level.header.lives;
    return solution.verdict == Solution::Verdict::Solved && !clears ? Solution::Verdict::Cancelled : solution.verdict;
}

/// A search of the room graph, over pairs of a room and the gems in hand.
struct RoomSearch {
    using State = std::pair<int, unsigned>;
    const Maze& maze;

    State entering(int room, unsigned gems) const {
        for (size_t gem = 0; gem < maze.gemRooms.size(); ++gem)
            gems |= maze.gemRooms[gem] == room ? 1U << gem : 0;
        return {room, gems};
    }
    std::set<State> from(State start) const {
        std::set<State> seen{start};
        for (std::vector<State> pending{start}; !pending.empty();) {
            const State state = pending.back();
            pending.pop_back();
            for (const int room : maze.exits[state.first])
                if (seen.insert(entering(room, state.second)).second)
                    pending.push_back(entering(room, state.second));
        }
        return seen;
    }
    bool wins(State state) const { return from(state).contains({maze.goalRoom, (1U << maze.gemRooms.size()) - 1}); }
};

/// Two rooms, joined only by a corridor at an angle that is `spare` px wider than the player needs.
Level corridor(double degrees, double spare) {
    const Vec2 along = Rotation::degrees(degrees)({1, 0});
    const Vec2 side = leftOf(along);
    const Vec2 middle{256, 192};
    Level level = fieldWithPlayer(middle - along * 110 + side * 40);
    for (const double sign : {-1.0, 1.0}) {
        const Vec2 edge = middle + side * (sign * (personHull.extentAlong(side) + spare / 2));
        addWall(level, edge - along * 40, edge + along * 40);
        addWall(level, edge, edge + side * (sign * 400));
    }
    add<GoalActor>(level, middle + along * 120);
    return level;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mazesAgreeWithTheRoomGraph() {
        int winnable = 0;
        int withTraps = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            const Maze rooms = maze(seed, 6, 5, static_cast<int>(seed % 4), 0.4);
            const RoomSearch search{rooms};
            std::set<int> reached;
            std::set<int> hopeful;
            for (const RoomSearch::State& state : search.from(search.entering(0, 0))) {
                reached.insert(state.first);
                if (search.wins(state))
                    hopeful.insert(state.first);
            }
            const Report report = checked(rooms.level);
            for (const Actor& actor : rooms.level.actors) {
                if (const Traits traits = actor.parts().traits; !traits.pickup && !traits.goal)
                    continue;
                const bool reported =
                    std::any_of(report.problems.begin(), report.problems.end(), [&](const Problem& p) {
                        return p.code == Code::Unreachable && p.at == actor.position;
                    });
                QCOMPARE(reported, !reached.contains(rooms.roomAt(actor.position)));
            }
            const auto reach = FieldReach::of(*sceneOf(rooms.level), {}, Progress());
            for (int room = 0; room < std::ssize(rooms.exits); ++room) {
                const int cell = reach->mesh().cellAt(rooms.middleOf(room)).value();
                QCOMPARE(reach->isReached(cell), reached.contains(room));
                QCOMPARE(reach->isTrap(cell), reached.contains(room) && !hopeful.contains(room));
            }
            QCOMPARE(solved(rooms.level), hopeful.empty() ? Solution::Verdict::Impossible : Solution::Verdict::Solved);
            if (hopeful.empty())
                continue;
            QCOMPARE(codesOf(rooms.level).contains("trap"), hopeful != reached);
            ++winnable;
            withTraps += hopeful != reached ? 1 : 0;
        }
        QVERIFY(winnable > 15 && winnable < 55 && withTraps > 5);
    }

    void slantedCorridorsAreJudgedToATenthOfAPixel() {
        for (const double degrees : {0.0, 7.0, 30.0, 45.0, 62.0, 90.0, 155.0}) {
            QCOMPARE(codesOf(corridor(degrees, -0.1)), "unreachable");
            QCOMPARE(codesOf(corridor(degrees, 0.1)), "");
            QCOMPARE(solved(corridor(degrees, 0.1)), Solution::Verdict::Solved);
        }
    }

    void eachPlainProblemHasACureThatWorks() {
        Level level;
        QCOMPARE(codesOf(level), "no-player");
        const auto cureFirst = [&] {
            Change change = checked(level).problems.at(0).cure.value().change(level);
            apply(level, change);
        };
        cureFirst();
        addWall(level, {250, 100}, {250, 300});
        addWall(level, {250, 300}, {250, 100});
        addWall(level, {250, 98}, {400, 98});
        addWall(level, {50, 50}, {50, 50});
        add<PlayerActor>(level, {30, 300});
        QCOMPARE(codesOf(level), "extra-player start-in-wall zero-length duplicate gap");
        for (int i = 0; i < 5; ++i)
            cureFirst();
        QCOMPARE(codesOf(level), "");
    }

    void anIntendedWarningStaysQuietButAnErrorDoesNot() {
        Level level = fieldWithPlayer({50, 50});
        addWall(level, {100, 100}, {200, 100});
        addWall(level, {150, 103}, {150, 200});
        QCOMPARE(codesOf(level), "gap");
        Change change = checked(level).problems.at(0).markIntended(level);
        apply(level, change);
        QCOMPARE(codesOf(level), "");
        add<GemActor>(level, {-100, 0});
        level.actors.back().editNotes().intended << "unreachable";
        QCOMPARE(codesOf(level), "unreachable");
    }

    void aMovingDoorIsLeftOpenByTheCheckAndTimedByTheSolver() {
        Level level = fieldWithPlayer({50, 200});
        addWall(level, {250, 0}, {250, 160});
        addWall(level, {250, 240}, {250, 384});
        addWall(level, {250, 160}, {250, 240}).harmful = true;
        moveLast(level, {0, -70}, 4);
        auto& blade = add<PolygonActor>(level, {380, 200});
        blade.points = {{-70, 0}, {70, 0}};
        blade.spin = 50;
        blade.harmful = true;
        add<GemActor>(level, {380, 250});
        add<GoalActor>(level, {480, 200});
        QCOMPARE(codesOf(level), "");
        QCOMPARE(checked(level).outlook, Report::Outlook::UpToMovingWalls);
        QCOMPARE(solved(level), Solution::Verdict::Solved);
    }

    void whatAMissOrAMovingWallMayAllowIsNoError() {
        Level level = fieldWithPlayer({50, 200});
        addWall(level, {250, 0}, {250, 384});
        add<GoalActor>(level, {400, 200});
        add<CheckpointActor>(level, {300, 200});
        QVERIFY(checked(level).hasErrors());
        level.actors.back().position.x = 262;
        QCOMPARE(codesOf(level), "unreachable");
        QVERIFY(!checked(level).hasErrors());
        level = fieldWithPlayer({10, 200});
        addWall(level, {15, 0}, {15, 384});
        moveLast(level, {100, 0});
        QCOMPARE(codesOf(level), "start-in-wall");
        QVERIFY(!checked(level).hasErrors());
    }

    void notFoundIsNotImpossible() {
        Level level = fieldWithPlayer({50, 50});
        auto& cage = add<HexagramActor>(level, {300, 200});
        cage.radius = 100;
        cage.solid = true;
        cage.spin = 10;
        add<GoalActor>(level, {300, 200});
        QCOMPARE(solved(level, 0.2), Solution::Verdict::OutOfTime);
    }

    void encloseIsCheckedAndSolved() {
        Level level = Level::blank(Mode::Enclose);
        QCOMPARE(codesOf(level), "");
        QCOMPARE(solved(level), Solution::Verdict::Solved);
        add<GoalActor>(level, {100, 100});
        addWall(level, {228, 0}, {228, 360});
        QCOMPARE(codesOf(level), "unreachable unused");
        QCOMPARE(solved(level), Solution::Verdict::Impossible);
        level.header.targetPercent = 60;
        QCOMPARE(solved(level), Solution::Verdict::Solved);
    }

    void aGoalThatIsTouchedOnTheTickOfAMissCounts() {
        Level level = loadLevel(sourcePath("tests/data/faults/impossible-but-clears.json")).content;
        QCOMPARE(codesOf(level), "");
        QCOMPARE(solved(level), Solution::Verdict::Solved);
        add<GemActor>(level, {249, 192});
        QCOMPARE(solved(level), Solution::Verdict::Solved);
        level.actors[1].position.x = 270;
        QCOMPARE(solved(level), Solution::Verdict::Impossible);

        // A wall can sweep the player through harm and into the goal within one tick.
        level.actors.pop_back();
        addWall(level, {40, 100}, {40, 300});
        moveLast(level, {380, 0}, 0.04);
        QCOMPARE(solved(level), Solution::Verdict::Solved);
    }
};

KEKKAI_SUITE(AnalysisTest)

} // namespace kekkai

#include "analysis_test.moc"
