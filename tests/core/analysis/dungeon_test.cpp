#include "room_search.h"
#include "suite.h"
#include "verdicts.h"

namespace kekkai {

namespace {

using Kind = Dungeon::Thing::Kind;

/// Holds the check and the solver to a search of one dungeon's rooms.
class Audit {
public:
    explicit Audit(const Dungeon& dungeon)
        : m_dungeon(dungeon), m_scene(sceneOf(dungeon.level)), m_clean(dungeon, false), m_reckless(dungeon, true),
          m_report(checked(dungeon.level)) {}

    /// What they disagree on. It counts each verdict in `tally`.
    QStringList run(std::map<Code, int>& tally) {
        const bool anyUnreached = std::ranges::any_of(m_dungeon.things, [&](const auto& thing) {
            return (thing.kind == Kind::Gem || thing.kind == Kind::Goal) && !m_clean.canTouch(thing.actor);
        });
        for (const Dungeon::Thing& thing : m_dungeon.things) {
            if (thing.kind == Kind::Gem || thing.kind == Kind::Goal) {
                const Problem* problem = find(Code::Unreachable, thing.actor);
                const bool isAlone = !m_clean.canTouch(thing.actor);
                const bool isAfterGems = !anyUnreached && !m_clean.canWin() && thing.actor == m_scene->goals.front();
                expect((problem != nullptr) == (isAlone || isAfterGems), "unreachable");
                expect(!problem || (problem->severity == Severity::Warning) ==
                                       (isAlone ? m_reckless.canTouch(thing.actor) : m_reckless.canWin()),
                       "severity");
            } else if (thing.kind == Kind::Key || thing.kind == Kind::Lever) {
                const bool isSpare = RoomSearch(m_dungeon, false, thing.actor).canWin();
                expect(find(Code::Skippable, thing.actor) ? isSpare : !isSpare || !worksDoor(thing), "skippable");
            }
        }
        // Where something is out of reach, that is all that is said of a level that cannot be cleared.
        if (m_clean.canWin() || !anyUnreached)
            auditDooms(Code::Trap, m_clean);
        if (m_reckless.canWin() || !anyUnreached)
            auditDooms(Code::Softlock, m_reckless);
        expect((m_report.outlook == Report::Outlook::Proven) == (!m_clean.canGetStuck() && !m_reckless.canGetStuck()),
               "proof");
        expect(solved(m_dungeon.level, 60) ==
                   (m_clean.canWin() ? Solution::Verdict::Solved : Solution::Verdict::Impossible),
               "solution");
        for (const Code code : {Code::Unreachable, Code::Trap, Code::Softlock, Code::Skippable})
            tally[code] += find(code) ? 1 : 0;
        return m_faults;
    }

private:
    void expect(bool agrees, const QString& what) {
        if (!agrees)
            m_faults << what;
    }

    const Problem* find(Code code, std::optional<int> actor = {}) const {
        for (const Problem& problem : m_report.problems)
            if (problem.code == code && (!actor || problem.actors.at(0) == actor))
                return &problem;
        return nullptr;
    }

    bool worksDoor(const Dungeon::Thing& thing) const {
        return std::ranges::any_of(m_dungeon.doorways, [&](const Dungeon::Doorway& door) {
            return door.when && door.kind != Dungeon::Doorway::Kind::Open &&
                   door.when->flag == (thing.sets ? thing.sets->flag : thing.toggles);
        });
    }

    void auditDooms(Code code, const RoomSearch& search) {
        expect((find(code) != nullptr) == search.canGetStuck(), keyOf(code));
        for (const Problem& problem : m_report.problems) {
            if (problem.code != code)
                continue;
            Progress progress;
            const Solution way = solveInto(m_scene, {}, code, problem.actors.at(0), 2, progress);
            const World last = playedOut(m_scene, way.replay);
            expect(way.verdict == Solution::Verdict::Solved && search.isStuck(search.stateOf(last)) &&
                       (code == Code::Softlock || last.lives == m_dungeon.level.header.lives),
                   QStringLiteral("the way into %1 by %2").arg(keyOf(code)).arg(problem.actors.at(0)));
        }
    }

    const Dungeon& m_dungeon;
    ScenePtr m_scene;
    RoomSearch m_clean;
    RoomSearch m_reckless;
    Report m_report;
    QStringList m_faults;
};

} // namespace

class DungeonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyVerdictAndWitnessAgreesWithASearchOfTheRooms() {
        std::map<Code, int> tally;
        QStringList faults;
        for (std::uint64_t seed = 1; seed <= seedCount(60); ++seed) {
            const Dungeon dungeon(seed, {4, 3, 3, 2, static_cast<int>(seed % 10)});
            for (const QString& fault : Audit(dungeon).run(tally))
                faults << QStringLiteral("%1: %2").arg(seed).arg(fault);
        }
        QVERIFY2(faults.empty(), qPrintable(faults.join("; ")));
        for (const auto& entry : tally) {
            qInfo("%s: %d", keyOf(entry.first), entry.second);
            QVERIFY(entry.second >= 4);
        }
    }

    void sixtyGemsAreNotSoManyStates() {
        QCOMPARE(checked(Dungeon(1, {10, 10, 12, 60}).level).outlook, Report::Outlook::Proven);
    }
};

KEKKAI_SUITE(DungeonTest)

} // namespace kekkai

#include "dungeon_test.moc"
