#include "building.h"
#include "disk.h"
#include "files.h"
#include "pack/check_pack.h"
#include "pack_exits.h"
#include "pack_json.h"
#include "suite.h"

namespace kekkai {

namespace {

QByteArray pearlRoad() {
    return readBytes(sourcePath("tests/data/version-2/game.json"));
}

PackReport reportOn(const Pack& pack) {
    Progress progress;
    return PackChecker([](const AssetPtr&, Medium) { return std::optional<QString>(); }, 10)
        .check(std::make_shared<const Pack>(pack), progress);
}

QString codesIn(const PackReport& report) {
    QStringList codes;
    for (const PackReport::Finding& finding : report.findings)
        codes << keyOf(finding.problem.code);
    codes.sort();
    return codes.join(u' ');
}

/// Levels of two goals each. The second lies behind a door, and a key lies about, each of one of three lasting flags.
struct RandomPack {
    static constexpr int levels = 6;
    static constexpr int endings = 3;
    struct Room {
        int key = 0; ///< With 3 or more, none.
        int door = 0;
        bool opensWhenOn = true;
        std::array<int, 2> to{}; ///< Endings follow the levels.
    };

    std::array<Room, levels> rooms;
    Pack pack;

    explicit RandomPack(Random random) {
        const auto below = [&](int end) { return static_cast<int>(random.below(end)); };
        const auto name = [](char kind, int number) { return QLatin1Char(kind) + QString::number(number); };
        pack.lasting = terms("f0 f1 f2");
        for (int ending = 0; ending < endings; ++ending)
            pack.endings.push_back({name('p', levels + ending)});
        for (Room& room : rooms) {
            room = {below(6), below(3), below(3) > 0, {below(levels + endings), below(levels + endings)}};
            Level level = fieldWithPlayer({100, 80}, {256, 192});
            add<GoalActor>(level, {100, 150});
            add<GoalActor>(level, {200, 80});
            addWall(level, {150, 0}, {150, 192});
            notesOfLast(level).when = terms((room.opensWhenOn ? "!" : "") + name('f', room.door));
            if (room.key < 3) {
                add<KeyActor>(level, {30, 30});
                notesOfLast(level).sets = terms(name('f', room.key));
            }
            Pack::Entry& entry = pack.levels.emplace_back();
            entry.level = std::make_shared<const Level>(level);
            entry.placing.id = name('p', static_cast<int>(pack.levels.size()) - 1);
            entry.placing.exits = {{2, name('p', room.to[0])}, {3, name('p', room.to[1])}};
        }
    }

    /// By a search of the rooms, which knows nothing of their geometry.
    std::set<int> reached() const {
        std::set<std::pair<int, unsigned>> seen{{0, 0}};
        std::set<int> places;
        for (std::vector<std::pair<int, unsigned>> open{{0, 0}}; !open.empty();) {
            const auto [place, flags] = open.back();
            open.pop_back();
            places.insert(place);
            if (place >= levels)
                continue;
            const Room& room = rooms[place];
            for (const unsigned held : {flags, flags | (1U << room.key & 7U)})
                for (const int goal : {0, 1})
                    if ((goal == 0 || ((held >> room.door & 1) != 0) == room.opensWhenOn) &&
                        seen.emplace(room.to[goal], held).second)
                        open.emplace_back(room.to[goal], held);
        }
        return places;
    }
};

} // namespace

class PackCheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFrozenGameIsProvenAndIsWrittenAsItWas() {
        const Pack pack = parsePack(pearlRoad(), {}).content;
        QCOMPARE(wholePackBytes(pack), pearlRoad());
        const PackReport report = reportOn(pack);
        QCOMPARE(codesIn(report), "");
        QCOMPARE(report.verdicts, std::vector(3, LevelVerdict::Proven));
    }

    void eachMistakeIsNamed_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("code");
        const auto row = [](const char* from, const char* to, const char* code) {
            QTest::addRow("%s for %s", code, to) << json(from) << json(to) << code;
        };
        row("{'3': 'grotto'}", "{'3': 'grot'}", "broken-exit");
        row("{'3': 'grotto'}", "{'1': 'grotto'}", "broken-exit");
        row("'id': 'sea'", "'id': 'Fork'", "broken-exit");
        row("{'3': 'grotto'}", "{}", "unreached-level");
        row("{'3': 'grotto'}", "{'3': 'shore'}", "unreached-ending");
        row("'lasting': 'pearl',", "", "unreached-ending");
        row("'sets': 'pearl'", "'sets': 'perl'", "flag-never-set");
        row("'ja': '家に帰った。'", "'ja': ''", "missing-language");
        row("'en': 'Two gates.'", "'en': ''", "missing-language");
        row("'id': 3, 'type': 'goal', 'x': 160", "'id': 3, 'type': 'gem', 'x': 160", "no-goal");
        row("'secret': true", "'secret': true, 'next': 'grotto'", "softlock");
    }

    void eachMistakeIsNamed() {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QString, code);
        QVERIFY(pearlRoad().contains(from));
        const QString codes = codesIn(reportOn(parsePack(pearlRoad().replace(from, to), {}).content));
        QVERIFY2(codes.contains(code), qPrintable(codes));
    }

    void routesAgreeWithASearchOfTheRooms() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const RandomPack made{Random(seed)};
            const Routes routes = RouteFinder().routesIn(std::make_shared<const Pack>(made.pack), Progress());
            std::set<int> found;
            for (int level = 0; level < RandomPack::levels; ++level)
                if (!routes.arrivals[level].empty())
                    found.insert(level);
            for (const int ending : routes.endings)
                found.insert(RandomPack::levels + ending);
            QVERIFY2(routes.isWhole && found == made.reached(), qPrintable(QString::number(seed)));
        }
    }

    void onceItIsPinnedNoOrderOrNameChangesWhereALevelLeads() {
        Pack pack = parsePack(pearlRoad().replace(json("'id': 'grotto', "), ""), {}).content;
        pack.levels[0].placing.exits[3] = PackExits(pack).idOf({Destination::Kind::Level, 1});
        pack.levels[2].level = std::make_shared<const Level>(Level::blank(Mode::Enclose));
        pin(pack);
        const int difficulty = PackExits(pack).stageOf(2).difficulty;
        Level grotto = *pack.levels[1].level;
        grotto.header.name = {"Cave", "洞窟"};
        pack.levels[1].level = std::make_shared<const Level>(grotto);
        std::swap(pack.levels[1], pack.levels[2]);
        QCOMPARE(PackExits(pack).stageOf(1).difficulty, difficulty);
        QCOMPARE(PackExits(pack).find(pack.levels[0].placing.exits[3])->index, 2);
    }
};

KEKKAI_SUITE(PackCheckTest)

} // namespace kekkai

#include "pack_check_test.moc"
