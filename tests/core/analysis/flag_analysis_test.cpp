#include "flags.h"
#include "mazes.h"
#include "suite.h"
#include "verdicts.h"

namespace kekkai {

namespace {

void addDoor(Level& level, double x, const QString& when) {
    addWall(level, {x, 0}, {x, level.header.height});
    notesOfLast(level).when = terms(when);
}

} // namespace

class FlagAnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flagsThatLackAHalfAreNamedWithTheirNearMatch() {
        Level level = fieldWithPlayer({40, 40});
        add<KeyActor>(level, {80, 40});
        notesOfLast(level).sets = terms("Red !never");
        addDoor(level, 200, "!ｒｅｄ");
        addDoor(level, 300, "never");
        QStringList messages;
        const Report report = checked(level);
        for (const Problem& problem : report.problems)
            messages << problem.message().remove(u'"');
        QCOMPARE(messages, QStringList({"The flag Red is set, but nothing reads it.",
                                        "The flag never is read, but nothing sets it.",
                                        "The flag ｒｅｄ is read, but nothing sets it. Did you mean Red?"}));
        Change cure = report.problems.back().cure.value().change(level);
        apply(level, cure);
        QCOMPARE(checked(level).problems.size(), size_t{1});
    }

    /// Whatever random play has reached, the check must not call out of reach.
    void noErrorDeniesWhatPlayHasDone() {
        int errors = 0;
        int takenBeyondWalls = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            Maze rooms = maze(seed, 4, 3, 5, 0.4);
            const Report plain = checked(rooms.level);
            Level& level = rooms.level;
            level.header.lives = 1000;
            level.header.scale = random.chance(0.5) ? 1 : 0.5;
            for (Actor& actor : level.actors)
                if (actor.has(Role::End) && random.chance(0.15))
                    actor.editNotes().when = terms(random.chance(0.5) ? "a" : "!a");
            for (int i = 0; i < 3; ++i) {
                add<ZoneActor>(level, rooms.middleOf(random.below(12)));
                notesOfLast(level).toggles = terms("a");
            }
            add<PortalActor>(level, rooms.middleOf(random.below(12))).destination =
                somewhereIn(level.header.bounds(), random);
            const World last = playedOut(sceneOf(level), randomKeys(seed, 20'000, 25));
            const auto wasReached = [&](const Problem& problem) {
                return problem.severity == Severity::Error &&
                       (last.isTaken(problem.actors.at(0)) || last.status == Status::Cleared);
            };
            const Report report = checked(level);
            QVERIFY2(std::ranges::none_of(report.problems, wasReached), QByteArray::number(qulonglong{seed}));
            errors += report.hasErrors() ? 1 : 0;
            takenBeyondWalls += std::ranges::any_of(plain.problems, wasReached) ? 1 : 0;
        }
        QVERIFY2(errors > 0 && takenBeyondWalls > 5,
                 qPrintable(QStringLiteral("%1 %2").arg(errors).arg(takenBeyondWalls)));
    }

    void theSolverUsesEveryDevice() {
        for (const double scale : {1.0, 0.5}) {
            Level level = fieldWithPlayer({40, 60}, {640, 160});
            level.header.scale = scale;
            add<KeyActor>(level, {20, 140});
            notesOfLast(level).sets = terms("key");
            addDoor(level, 100, "!key");
            add<LeverActor>(level, {140, 20});
            notesOfLast(level).toggles = terms("lever");
            addDoor(level, 200, "!lever");
            add<NpcActor>(level, {240, 140}).messages = {{{"One", {}, {}}}, {{"Two", {}, {}}}};
            notesOfLast(level).sets = terms("met");
            addDoor(level, 300, "!met");
            add<ZoneActor>(level, {330, 20});
            notesOfLast(level).sets = terms("timed");
            notesOfLast(level).forSeconds = 1.5;
            addDoor(level, 400, "!timed");
            add<PortalActor>(level, {440, 140}).destination = {560, 20};
            addWall(level, {500, 0}, {500, 160});
            add<GoalActor>(level, {610, 130});
            QVERIFY(checked(level).problems.empty() && checked(level).outlook == Report::Outlook::UpToTiming);
            QCOMPARE(solved(level), Solution::Verdict::Solved);
        }
    }

    void theEncloseSolverTakesTheKeyThatItNeeds() {
        Level level = Level::blank(Mode::Enclose);
        addDoor(level, 204, "!red");
        add<KeyActor>(level, {100, 100});
        notesOfLast(level).sets = terms("red");
        QVERIFY(!checked(level).hasErrors());
        QCOMPARE(solved(level), Solution::Verdict::Solved);
    }
};

KEKKAI_SUITE(FlagAnalysisTest)

} // namespace kekkai

#include "flag_analysis_test.moc"
