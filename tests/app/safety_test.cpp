#include "background_job.h"
#include "designer.h"
#include "files.h"
#include "level_json.h"
#include "mazes.h"
#include "suite.h"

#include <QtWidgets>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace kekkai {

namespace {

/// Writes past this size really fail, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, SIG_DFL);
    }

private:
    rlimit m_before{};
};

QByteArray blankWithPlayerAt(double x) {
    return levelBytes(fieldWithPlayer({x, 192}));
}

int recoveryCopies(const FreshHome& home) {
    int count = 0;
    for (QDirIterator files(home.path("data"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
         files.next())
        ++count;
    return count;
}

} // namespace

/// Nothing is lost.
class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFailedSaveKeepsTheFileTellsTheUserAndStaysModified() {
        const FreshHome home;
        QDir(home.path("")).mkdir("levels");
        const QString path = home.path("levels/a.json");
        const QByteArray original = levelBytes(menagerie(Mode::Field));
        writeBytes(path, original);
        Designer designer;
        designer.open(path);
        pressKeys("Ctrl+A Right");
        const auto saveFails = [&] {
            QString said;
            answerDialog("OK", &said);
            designer.command("Save");
            return said.contains("was not saved") && readBytes(path) == original && designer.document().isModified();
        };
        {
            const FullDisk full(200);
            QVERIFY(saveFails());
        }
        // Root may write anywhere, so it becomes nobody for a moment.
        const bool root = geteuid() == 0;
        for (const QString& folder : {home.path(""), home.path("levels")})
            QFile::setPermissions(folder, QFile::Permissions(0x5555));
        QFile::setPermissions(path, QFile::Permissions(0x6666));
        QVERIFY(!root || seteuid(65534) == 0);
        const bool failed = saveFails();
        QVERIFY(!root || seteuid(0) == 0);
        for (const QString& folder : {home.path(""), home.path("levels")})
            QFile::setPermissions(folder, QFile::Permissions(0x7755));
        QVERIFY(failed);
        QCOMPARE(QDir(home.path("levels")).entryList(QDir::Files | QDir::Hidden), QStringList{"a.json"});
    }

    void aKillInMidSaveLeavesTheOldFileOrTheNewOne() {
        const FreshHome home;
        const QByteArray big = levelBytes(maze(1, 80, 80, 0, 0.1).level);
        const QByteArray old = blankWithPlayerAt(1);
        writeBytes(home.path("big.json"), big);
        const QStringList convert{KEKKAI_PROGRAM, "convert", home.path("big.json"), home.path("out.json")};
        writeBytes(home.path("out.json"), old);
        // The system stops it at the very moment that it has written part of the file.
        QVERIFY(QProcess::execute("sh", QStringList{"-c", "ulimit -c 0; ulimit -f 64; exec \"$@\"", "sh"} + convert) !=
                0);
        QCOMPARE(readBytes(home.path("out.json")), old);
        for (int delay = 0; delay < 80; delay += 4) {
            QProcess saver;
            saver.start(convert[0], convert.mid(1));
            if (!saver.waitForFinished(delay))
                saver.kill();
            saver.waitForFinished();
            const QByteArray found = readBytes(home.path("out.json"));
            QVERIFY(found == old || found == big);
        }
    }

    void rapidSavesKeepLinksAndPermissions() {
        const FreshHome home;
        writeBytes(home.path("real.json"), blankWithPlayerAt(100));
        QFile::setPermissions(home.path("real.json"), QFile::Permissions(0x6640));
        QFile::link(home.path("real.json"), home.path("link.json"));
        Designer designer;
        designer.open(home.path("link.json"));
        for (int i = 0; i < 30; ++i)
            pressKeys("Ctrl+A Right Ctrl+S");
        QTest::qWait(400);
        QVERIFY(!designer.document().isModified());
        QCOMPARE(readBytes(home.path("real.json")), blankWithPlayerAt(130));
        QVERIFY(QFileInfo(home.path("link.json")).isSymLink());
        QCOMPARE(QFile::permissions(home.path("real.json")), QFile::Permissions(0x6640));
    }

    void closingAsksBeforeUnsavedWorkIsLost() {
        const FreshHome home;
        Designer designer;
        pressKeys("Ctrl+A Right");
        answerDialog("Cancel");
        QVERIFY(!designer.window().close());
        answerDialog("Don't Save");
        QVERIFY(designer.window().close());
    }

    void aCrashLosesNothingAndARunningCopyKeepsItsOwn() {
        const FreshHome home;
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"--edit-until-killed"});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(home), 1, 30000);
        {
            MainWindow second;
            second.begin({});
            QCOMPARE(second.workspace().current().title(), "Sample Garden");
        }
        QCOMPARE(recoveryCopies(home), 1);
        other.kill();
        other.waitForFinished();
        {
            MainWindow undecided;
            answerDialog("Ask Next Time");
            undecided.begin({});
        }
        {
            MainWindow next;
            answerDialog("Restore");
            next.begin({});
            QCOMPARE(next.workspace().current().level().actors.size(), size_t{2});
            QVERIFY(next.workspace().current().isModified());
            QCOMPARE(recoveryCopies(home), 1);
        }
        QCOMPARE(recoveryCopies(home), 0);
    }

    void anOutsideChangeReloadsUndoablyOrAsks() {
        const FreshHome home;
        const QString path = home.path("a.json");
        writeBytes(path, blankWithPlayerAt(100));
        Designer designer;
        designer.open(path);
        QFile::remove(path);
        writeBytes(path, blankWithPlayerAt(200));
        QTRY_COMPARE(designer.actors().at(0).position.x, 200.0);
        QVERIFY(!designer.document().isModified());
        pressKeys("Ctrl+Z");
        QCOMPARE(designer.actors().at(0).position.x, 100.0);

        QString said;
        answerDialog("Keep Mine", &said);
        writeBytes(path, blankWithPlayerAt(300));
        QTRY_VERIFY(said.contains("unsaved changes"));
        QTRY_VERIFY(designer.window().isActiveWindow());
        answerDialog("Cancel", &said);
        pressKeys("Ctrl+S");
        QVERIFY(said.contains("would lose that change"));
        QCOMPARE(readBytes(path), blankWithPlayerAt(300));
        QCOMPARE(designer.actors().at(0).position.x, 100.0);
    }

    void aConflictedFileLeavesTheEditorsVersion() {
        const FreshHome home;
        writeBytes(home.path("a.json"), blankWithPlayerAt(100));
        Designer designer;
        designer.open(home.path("a.json"));
        QString said;
        answerDialog("OK", &said);
        writeBytes(home.path("a.json"), "<<<<<<< HEAD\n" + blankWithPlayerAt(200));
        QTRY_VERIFY(said.contains("keeps its own version"));
        QVERIFY(designer.document().isModified() && designer.actors().at(0).position.x == 100);
    }

    void savingAnImportedTiledMapNeverOverwritesIt() {
        const FreshHome home;
        exportLevel(menagerie(Mode::Field), home.path("map.tmj"));
        QFile::rename(home.path("map.tmj"), home.path("map.json"));
        const QByteArray map = readBytes(home.path("map.json"));
        Designer designer;
        designer.open(home.path("map.json"));
        onDialog([](QWidget&) { pressKeys("Return"); });
        pressKeys("Ctrl+A Right Ctrl+S");
        QCOMPARE(readBytes(home.path("map.json")), map);
        QCOMPARE(QFileInfo(designer.document().file.path).fileName(), "map.kekkai.json");
    }

    void textFromALevelStaysText() {
        const FreshHome home;
        Level level = Level::blank(Mode::Field);
        const QString markup = "<h1>&x</h1><img src=x>";
        level.header.name.en = level.actors[0].editNotes().name = markup;
        Designer designer(level);
        pressKeys("Ctrl+A Right");
        QCOMPARE(designer.window().centralWidget()->findChild<QTabBar*>()->tabText(0), "<h1>&&x</h1><img src=x> *");
        onDialog([](QWidget& box) {
            QCOMPARE(static_cast<QMessageBox&>(box).textFormat(), Qt::PlainText);
            pressKeys("Esc");
        });
        pressKeys("Ctrl+W");
        for (const QLabel* label : designer.window().findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<h1>") || label->textFormat() == Qt::PlainText);
    }

    void workIsOfferedWhateverADeadProgramLeftInItsLock_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("garbled") << QByteArray(40, '\0');
        QTest::newRow("from before a change of host name") << QByteArray("1\nkekkai\nelsewhere\n");
    }

    void workIsOfferedWhateverADeadProgramLeftInItsLock() {
        QFETCH(const QByteArray, lock);
        const FreshHome home;
        writeBytes(home.copy("version-1/recovery", "data/Kekkai/Kekkai/recovery") +
                       "/abfeb9d98ddf4425917b70d5b567b1d6.lock",
                   lock);
        MainWindow window;
        answerDialog("Restore");
        window.begin({});
        QCOMPARE(window.workspace().documents().size(), size_t{2});
    }

    void aFolderThatIsMadeAgainIsStillFollowed() {
        const FreshHome home;
        const QString path = home.path("game/levels/a.json");
        const auto checkOut = [&](double x) {
            QDir().mkpath(home.path("game/levels"));
            writeBytes(path, blankWithPlayerAt(x));
        };
        checkOut(100);
        Designer designer;
        designer.open(path);
        QDir(home.path("game")).removeRecursively();
        QTRY_VERIFY(designer.document().isModified());
        checkOut(100);
        QTRY_VERIFY(!designer.document().isModified());
        checkOut(200);
        QTRY_COMPARE(designer.actors().at(0).position.x, 200.0);
        QDir().rename(home.path("game"), home.path("old"));
        checkOut(300);
        QTRY_COMPARE(designer.actors().at(0).position.x, 300.0);
    }

    void aDragQueuedBehindADialogIsItsOwnGesture() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("faults/repeat-crash.json"));
        const Level opened = designer.document().level();
        onDialog([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("step")->setText("8, 96");
            pressKeys("Esc");
            designer.drag({368, 264}, {368, 300});
            designer.drag({64, 192}, {64, 96});
        });
        pressKeys("Ctrl+A Ctrl+R");
        QTRY_COMPARE(designer.actorText(0), "'player', 'x': 64, 'y': 96");
        QCOMPARE(designer.document().history().count(), 1);
        designer.document().history().undo();
        QVERIFY(designer.document().level() == opened);
    }

    void closingALevelQueuedBehindItsDialogWaitsForTheAnswer() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("faults/repeat-crash.json"));
        QDir().mkdir(home.path("copy"));
        onDialog([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(home.path("copy/repeat-crash.json"));
            pressKeys("Return");
            const auto* tabs = designer.window().centralWidget()->findChild<QTabBar*>();
            clickOn(tabs->tabButton(tabs->currentIndex(), QTabBar::RightSide));
        });
        pressKeys("Ctrl+Shift+S");
        QTRY_COMPARE(designer.window().workspace().documents().size(), size_t{1});
        QCOMPARE(loadLevel(home.path("copy/repeat-crash.json")).content.actors.size(), size_t{2});
    }

    void aJobThatRunsOutOfMemoryDoesNotEndTheEditor() {
        BackgroundJob job;
        job.start([](Progress&) -> int { throw std::bad_alloc(); }, [](int) { QFAIL("There was no result."); });
        QTRY_VERIFY(!job.isRunning());
    }

    void aPackWithALevelMissingOpensAndIsRelinked() {
        const FreshHome home;
        const QString pack = home.copy("faults/pack-missing") + "/pack.json";
        const FreshHome::Result checked = home.kekkai("check pack-missing/pack.json --json");
        QCOMPARE(checked.status, 1);
        QVERIFY(checked.out.contains("missing-level") && checked.out.contains("two.json"));
        QCOMPARE(home.kekkai("convert pack-missing/pack.json all.json").status, 2);

        Designer designer;
        designer.open(pack);
        designer.showDock("Pack");
        auto* list = designer.find<QListWidget>("packLevels");
        QCOMPARE(list->item(1)->text(), "2.  two.json (missing)");
        clickCell(list, 1, 0);
        chooseFile(home.path("pack-missing/two-renamed.json"));
        designer.clickButton("Relink the level to another file…");
        designer.command("Save");
        QCOMPARE(loadPack(pack).content.levels.at(1).path, "two-renamed.json");
    }

    void quittingWithTabbedPanelsExitsCleanly() {
        const FreshHome home;
        QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(), {"--quit"}), 0);
    }

    void aFileThatCanNoLongerBeReadLeavesItsLevelModified() {
        const FreshHome home;
        writeBytes(home.path("a.json"), blankWithPlayerAt(100));
        Designer designer;
        designer.open(home.path("a.json"));
        QString said;
        answerDialog("OK", &said);
        QVERIFY(QFile::remove(home.path("a.json")) && QDir().mkdir(home.path("a.json")));
        QTRY_VERIFY(said.contains("keeps its own version"));
        QVERIFY(designer.document().isModified());
    }

    void recoveryGoesOnAfterItsFolderIsRemoved() {
        const FreshHome home;
        Designer designer;
        for (int round = 0; round < 2; ++round) {
            pressKeys("Ctrl+A Right");
            QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies(home), 1, 20000);
            QVERIFY(QDir(home.path("data")).removeRecursively());
        }
    }
};

KEKKAI_SUITE(SafetyTest)

} // namespace kekkai

#include "safety_test.moc"
