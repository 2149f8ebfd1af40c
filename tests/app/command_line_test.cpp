#include "designer.h"
#include "disk.h"
#include "level_json.h"
#include "mazes.h"
#include "suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace kekkai {

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Result {
        int status = 0;
        QByteArray out;
        QString messages;
    };

    FreshHome m_home;

    /// With no display, in the temporary folder, and under a cap on memory.
    Result kekkai(const QString& arguments, const char* locale = "C.UTF-8") {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
            environment.remove(name);
        environment.insert("LC_ALL", locale);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_home.path(""));
        process.start("sh", {"-c", "ulimit -d 1000000; exec \"$0\" " + arguments, KEKKAI_PROGRAM});
        process.waitForFinished(120000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private Q_SLOTS:
    void solveWritesAReplayThatSimClears() {
        writeBytes(m_home.path("maze.json"), levelBytes(maze(3, 5, 4, 2, 0).level));
        QCOMPARE(kekkai("solve maze.json -o run.json").status, 0);
        const Result result = kekkai("sim maze.json --replay run.json");
        QCOMPARE(QJsonDocument::fromJson(result.out)["status"], "cleared");
        QCOMPARE(result.messages, "");
        QCOMPARE(kekkai("sim maze.json --ticks 7 --trace").out.count('\n'), 7);
        QCOMPARE(kekkai("solve maze.json -o maze.json").status, 2);
    }

    void checkListsProblemsAndSetsTheStatus() {
        writeBytes(
            m_home.path("bad.json"),
            levelJson(json("{'type': 'player', 'x': 50, 'y': 50}, {'id': 7, 'type': 'goal', 'x': -90, 'y': 0}")));
        const Result result = kekkai("check bad.json --json");
        QCOMPARE(result.status, 1);
        const QJsonObject problem = QJsonDocument::fromJson(result.out).array().at(0).toObject();
        QCOMPARE(problem.keys(), (QStringList{"actors", "code", "file", "message", "severity", "x", "y"}));
        QCOMPARE(problem["actors"].toArray(), QJsonArray{7});
        QCOMPARE(kekkai("solve bad.json -o none.json").status, 1);
        QCOMPARE(kekkai("check bad.json missing.json").status, 2);
    }

    void convertGoesThroughEveryFormat() {
        const QByteArray bytes = levelBytes(menagerie(Mode::Field));
        writeBytes(m_home.path("a.json"), bytes);
        for (const char* step : {"a.json b.tmx", "b.tmx c.tmj", "c.tmj d.json", "d.json e.svg", "d.json f.png"})
            QCOMPARE(kekkai(QStringLiteral("convert ") + step).status, 0);
        QCOMPARE(readBytes(m_home.path("d.json")), bytes);
        QCOMPARE(kekkai("convert a.json b.txt").status, 2);
    }

    void messagesFollowTheLanguage() {
        QCOMPARE(kekkai("sim none.json").messages, "none.json: There is no such file.\n");
        QCOMPARE(kekkai("--lang ja sim none.json").messages, "none.json: ファイルが見つかりません。\n");
        QVERIFY(kekkai("--help", "ja_JP.UTF-8").out.contains("エディター"));
        QVERIFY(kekkai("sim --version").out.startsWith("Kekkai 1."));
        for (const char* wrong :
             {"sim", "sim a.json --json", "sim a.json --ticks x", "--nonsense", "check a.json --lang fr"})
            QCOMPARE(kekkai(wrong).status, 2);
    }

    void inputPastALimitIsRefusedByName() {
        QFile huge(m_home.path("huge.json"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(limits::fileBytes + 1));
        QVERIFY(kekkai("check huge.json").messages.contains("256 MB"));
        writeBytes(m_home.path("many.json"),
                   levelJson(json("{'type':'gem','x':0,'y':0},").repeated(limits::actors + 1) + "never reached"));
        QVERIFY(kekkai("check many.json").messages.contains("more actors"));
        writeBytes(m_home.path("long.json"),
                   levelJson(json("{'type':'polygon','x':0,'y':0,'points':[") +
                             QByteArray("[0,0],").repeated(limits::edges + 9) + "never reached"));
        QVERIFY(kekkai("check long.json").messages.contains("more wall edges"));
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
        add<StarActor>(level, {5e5, 5e5}) = {{{}, {true, 0, 1}, {}, 6e5}, 64, 31};
        writeBytes(m_home.path("absurd.json"), levelBytes(level));
        for (const char* arguments :
             {"sim absurd.json --ticks 120", "check absurd.json", "convert absurd.json absurd.png"})
            QCOMPARE(kekkai(arguments).status, 0);
    }
};

KEKKAI_SUITE(CommandLineTest)

} // namespace kekkai

#include "command_line_test.moc"
