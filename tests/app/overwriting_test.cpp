#include "building.h"
#include "designer.h"
#include "files.h"
#include "level_json.h"
#include "suite.h"

#include <QtWidgets>

#include <filesystem>

namespace kekkai {

namespace {

/// A pack of one.json and two.json, in the folder "game".
QString wholePack(const FreshHome& home) {
    const QDir folder(home.copy("faults/pack-missing", "game"));
    QFile::rename(folder.filePath("two-renamed.json"), folder.filePath("two.json"));
    return folder.filePath("pack.json");
}

} // namespace

/// What a command may write over.
class OverwritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCommandLineKeepsWhatItReadAndFilesOfOtherKinds_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("victim");
        const auto row = [](const char* arguments, const char* victim) {
            QTest::newRow(arguments) << arguments << victim;
        };
        row("solve game/pack.json -o game/one.json", "game/one.json");
        row("convert game/pack.json game/one.json", "game/one.json");
        row("convert game/pack.json soft.json", "game/one.json");
        row("convert game/one.json hard.json", "hard.json");
        row("convert game/one.json soft.svg", "game/one.json");
        row("convert game/two.json soft.svg", "game/one.json");
        row("convert game/two.json game/two.json", "game/two.json");
        row("solve game/two.json -o game/three.json", "game/three.json");
        row("convert game/two.json game/pack.json", "game/pack.json");
        row("convert game/two.json replay.json", "replay.json");
        row("convert game/two.json map.json", "map.json");
        row("solve game/two.json -o sorted.json", "sorted.json");
        row("convert tiled/isometric.tmj template.tmx", "tiled/wedge.tx");
    }

    void theCommandLineKeepsWhatItReadAndFilesOfOtherKinds() {
        QFETCH(const QString, arguments);
        QFETCH(const QString, victim);
        const FreshHome home;
        wholePack(home);
        home.copy("version-1/replay.json");
        home.copy("tiled");
        home.copy("tiled/isometric.tmj", "map.json");
        writeBytes(home.path("sorted.json"), json("{'actors': [], 'format': 'kekkai-level', 'version': 1}"));
        for (const char* link : {"soft.json", "soft.svg"})
            QFile::link(home.path("game/one.json"), home.path(link));
        QFile::link(home.path("tiled/wedge.tx"), home.path("template.tmx"));
        std::filesystem::create_hard_link(home.path("game/one.json").toStdString(),
                                          home.path("hard.json").toStdString());
        const QByteArray before = readBytes(home.path(victim));
        const FreshHome::Result result = home.kekkai(arguments);
        QCOMPARE(readBytes(home.path(victim)), before);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.messages.contains("another name"), qPrintable(result.messages));
    }

    void anOutputReplacesAnEarlierOneOfItsKind() {
        const FreshHome home;
        wholePack(home);
        for (const char* arguments :
             {"solve game/pack.json -o run.json", "convert game/pack.json all.json", "convert game/one.json a.json",
              "convert game/one.json a.tmx", "convert game/one.json a.png"})
            for (int time = 0; time < 2; ++time)
                QCOMPARE(home.kekkai(arguments).status, 0);
    }

    void theEditorKeepsThemToo() {
        const FreshHome home;
        const QString pack = wholePack(home);
        const QString level = home.path("game/one.json");
        const QString replay = home.copy("version-1/replay.json");
        const QString map = home.copy("tiled") + "/shapes.tmx";
        Designer designer;
        designer.open(pack);
        const auto isRefused = [&](const QString& victim, const std::function<void()>& command) {
            designer.awaitKeyboard();
            const QByteArray before = readBytes(victim);
            QString said;
            chooseFileInVain(victim, &said);
            command();
            return readBytes(victim) == before && said.contains("another name");
        };
        designer.showDock("Pack");
        QVERIFY(isRefused(level, [&] { designer.clickButton("Export…"); }));
        QVERIFY(isRefused(pack, [&] { designer.clickButton("Export…"); }));
        QVERIFY(isRefused(level, [&] { designer.command("New Pack…"); }));
        QVERIFY(isRefused(replay, [&] { pressKeys("Ctrl+Shift+S"); }));
        designer.awaitKeyboard();
        pressKeys("F5");
        QVERIFY(isRefused(level, [&] { designer.command("Save the Run as a Replay…"); }));
        answerDialog("Import");
        designer.open(map);
        QVERIFY(isRefused(map, [&] { designer.command("Tiled Map, XML…"); }));
    }

    void aNameWithADotStillGetsItsSuffix() {
        const FreshHome home;
        Designer designer;
        chooseFile(home.path("stage 1.2"));
        pressKeys("Ctrl+Shift+S");
        QCOMPARE(designer.document().title(), "stage 1.2.json");

        // The dialog asked about another name than the one that is written.
        const QByteArray first = readBytes(home.path("stage 1.2.json"));
        designer.awaitKeyboard();
        pressKeys("Ctrl+W Ctrl+A Right");
        QString said;
        onDialog([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(home.path("stage 1.2"));
            pressKeys("Return");
            answerDialog("Cancel", &said);
        });
        pressKeys("Ctrl+S");
        QVERIFY(said.contains("stage 1.2.json already exists"));
        QCOMPARE(readBytes(home.path("stage 1.2.json")), first);
    }

    void aWriteThatFailsNamesTheCause() {
        const FreshHome home;
        home.copy("faults/long-ledges-svg.json", "a.json");
        home.copy("faults/two-layers.json", "b.json");
        for (const char* arguments : {"convert a.json out.json", "convert b.json out.tmx"}) {
            const FreshHome::Result result = home.kekkai(arguments, "ulimit -f 1");
            QCOMPARE(result.status, 2);
            QVERIFY2(result.messages.contains("too large"), qPrintable(result.messages));
        }
    }
};

KEKKAI_SUITE(OverwritingTest)

} // namespace kekkai

#include "overwriting_test.moc"
