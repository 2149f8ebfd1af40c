#include "designer.h"
#include "disk.h"
#include "level_json.h"
#include "mazes.h"
#include "suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kekkai {

class CommandLineTest : public QObject {
    Q_OBJECT

    FreshHome m_home;
private Q_SLOTS:
    void solveWritesAReplayThatSimClears() {
        writeBytes(m_home.path("maze.json"), levelBytes(maze(3, 5, 4, 2, 0).level));
        QCOMPARE(m_home.kekkai("solve maze.json -o run.json").status, 0);
        const FreshHome::Result result = m_home.kekkai("sim maze.json --replay run.json");
        QCOMPARE(QJsonDocument::fromJson(result.out)["status"], "cleared");
        QCOMPARE(result.messages, "");
        QCOMPARE(m_home.kekkai("sim maze.json --ticks 7 --trace").out.count('\n'), 7);
        QCOMPARE(m_home.kekkai("solve maze.json -o maze.json").status, 2);
    }

    void solveIntoWritesAReplayThatGetsStuck() {
        m_home.copy("faults/storehouse.json");
        QCOMPARE(m_home.kekkai("solve storehouse.json --into softlock -o stuck.json").status, 0);
        const QJsonDocument last =
            QJsonDocument::fromJson(m_home.kekkai("sim storehouse.json --replay stuck.json").out);
        QVERIFY(last["home"]["x"] == 128 && last["gems"].toInt() > 0);
        QCOMPARE(m_home.kekkai("solve storehouse.json --into mud -o stuck.json").status, 2);
        writeBytes(m_home.path("open.json"), levelBytes(maze(3, 5, 4, 2, 0).level));
        QCOMPARE(m_home.kekkai("solve open.json --into trap -o none.json").status, 1);
        QVERIFY(!QFile::exists(m_home.path("none.json")));
    }

    void checkListsProblemsAndSetsTheStatus() {
        writeBytes(
            m_home.path("bad.json"),
            levelJson(json("{'type': 'player', 'x': 50, 'y': 50}, {'id': 7, 'type': 'goal', 'x': -90, 'y': 0}")));
        const FreshHome::Result result = m_home.kekkai("check bad.json --json");
        QCOMPARE(result.status, 1);
        const QJsonObject problem = QJsonDocument::fromJson(result.out).array().at(0).toObject();
        QCOMPARE(problem.keys(), (QStringList{"actors", "code", "file", "message", "severity", "x", "y"}));
        QCOMPARE(problem["actors"].toArray(), QJsonArray{7});
        QCOMPARE(m_home.kekkai("solve bad.json -o none.json").status, 1);
        QCOMPARE(m_home.kekkai("check bad.json missing.json").status, 2);
    }

    void convertGoesThroughEveryFormat() {
        const QByteArray bytes = levelBytes(menagerie(Mode::Field));
        writeBytes(m_home.path("a.json"), bytes);
        for (const char* step : {"a.json b.tmx", "b.tmx c.tmj", "c.tmj d.json", "d.json e.svg", "d.json f.png"})
            QCOMPARE(m_home.kekkai(QStringLiteral("convert ") + step).status, 0);
        QCOMPARE(readBytes(m_home.path("d.json")), bytes);
        QCOMPARE(m_home.kekkai("convert a.json b.txt").status, 2);
    }

    void messagesFollowTheLanguage() {
        QCOMPARE(m_home.kekkai("sim none.json").messages, "none.json: There is no such file.\n");
        QCOMPARE(m_home.kekkai("--lang ja sim none.json").messages, "none.json: ファイルが見つかりません。\n");
        QVERIFY(m_home.kekkai("--help", "export LC_ALL=ja_JP.UTF-8").out.contains("エディター"));
        QVERIFY(m_home.kekkai("sim --version").out.startsWith("Kekkai 1."));
        for (const char* wrong :
             {"sim", "sim a.json --json", "sim a.json --ticks x", "--nonsense", "check a.json --lang fr"})
            QCOMPARE(m_home.kekkai(wrong).status, 2);
    }

    void inputPastALimitIsRefusedByName() {
        QFile huge(m_home.path("huge.json"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(limits::fileBytes + 1));
        QVERIFY(m_home.kekkai("check huge.json").messages.contains("256 MB"));
        writeBytes(m_home.path("many.json"),
                   levelJson(json("{'type':'gem','x':0,'y':0},").repeated(limits::actors + 1) + "never reached"));
        QVERIFY(m_home.kekkai("check many.json").messages.contains("more actors"));
        writeBytes(m_home.path("long.json"),
                   levelJson(json("{'type':'polygon','x':0,'y':0,'points':[") +
                             QByteArray("[0,0],").repeated(limits::edges + 9) + "never reached"));
        QVERIFY(m_home.kekkai("check long.json").messages.contains("more wall edges"));
    }

    void smallButAbsurdLevelsFinish() {
        Level level = fieldWithPlayer({500, 500}, {1e6, 1e6});
        for (int i = 0; i < 1000; ++i)
            addBall(level, {700, 700}, 5, Rotation::degrees(i)({100, 0}));
        for (int i = 0; i < 200; ++i)
            addWall(level, {-1e6, 1000.0 * i}, {1e6, 1e6 - 1000.0 * i});
        Random random;
        for (int i = 0; i < 2000; ++i) {
            const Vec2 from = somewhereIn(Box::around({2000, 2000}, 250), random);
            addLedge(level, from, from + someDirection(random) * 300);
        }
        add<StarActor>(level, {5e5, 5e5}) = {{{true}, {0, 1}, {}, 6e5}, 64, 31};
        writeBytes(m_home.path("absurd.json"), levelBytes(level));
        for (const char* arguments :
             {"sim absurd.json --ticks 120", "check absurd.json", "convert absurd.json absurd.png"})
            QCOMPARE(m_home.kekkai(arguments).status, 0);
    }
};

KEKKAI_SUITE(CommandLineTest)

} // namespace kekkai

#include "command_line_test.moc"
