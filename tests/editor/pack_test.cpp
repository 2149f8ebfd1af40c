#include "building.h"
#include "designer.h"
#include "files.h"
#include "level_json.h"
#include "suite.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QStandardPaths>

namespace kekkai {

namespace {

QByteArray packText(const QByteArray& levels) {
    return R"({"format": "kekkai-pack", "version": 1, "levels": [)" + levels + "]}";
}

QString writePack(const FreshHome& home) {
    for (const char* name : {"a.json", "b.json"})
        writeBytes(home.path(name), levelBytes(Level::blank(Mode::Field)));
    writeBytes(home.path("pack.json"), packText(R"("a.json", "b.json")"));
    return home.path("pack.json");
}

QString orderOf(const Pack& pack) {
    QString order;
    for (const Pack::Entry& entry : pack.levels)
        order += entry.path.left(1);
    return order;
}

QByteArray recoveryText(const FreshHome& home) {
    QByteArray text;
    for (QDirIterator files(home.path("data"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        text += readBytes(files.next());
    return text;
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itsEditsAndTheLevelsAreUndoneInTheOrderTheyWereMade() {
        const FreshHome home;
        Designer designer;
        designer.open(writePack(home));
        designer.showDock("Pack");
        const auto state = [&] {
            return orderOf(designer.window().workspace().pack()->pack()) + QString::number(designer.actors().size());
        };
        designer.clickButton("Play it later");
        designer.command("Select All");
        designer.command("Duplicate");
        designer.clickButton("Take the level out of the pack");
        QStringList seen{state()};
        for (const char* command : {"Undo", "Undo", "Undo", "Redo", "Redo", "Undo", "Redo", "Redo"}) {
            designer.command(command);
            seen << state();
        }
        QCOMPARE(seen.join(u' '), "b2 ba2 ba1 ab1 ba1 ba2 ba1 ba2 b2");

        designer.command("Undo");
        designer.command("Duplicate");
        QVERIFY(!designer.action("Redo")->isEnabled());
    }

    void itIsMarkedUntilItIsSavedAndIsAskedAboutBeforeItIsLost() {
        const FreshHome home;
        const QString path = writePack(home);
        Designer designer;
        designer.open(path);
        designer.showDock("Pack");
        designer.clickButton("Play it later");
        QCOMPARE(designer.find<QDockWidget>("Pack")->windowTitle(), "Pack *");
        QVERIFY(designer.window().windowTitle().contains("pack.json*"));
        QCOMPARE(orderOf(loadPack(path).content), "ab");

        QString said;
        answerDialog("Cancel", &said);
        QVERIFY(!designer.window().close() && said.contains("pack.json"));
        writeBytes(home.path("other.json"), packText(R"("a.json")"));
        answerDialog("Cancel");
        designer.open(home.path("other.json"));
        designer.open(path);
        designer.awaitKeyboard();
        pressKeys("Ctrl+S");
        QCOMPARE(orderOf(loadPack(path).content), "ba");
        QCOMPARE(designer.find<QDockWidget>("Pack")->windowTitle(), "Pack");
        QVERIFY(!designer.window().windowTitle().contains("pack.json*"));
    }

    void aChangeOnDiskIsReloadedAsAStep() {
        const FreshHome home;
        Designer designer;
        designer.open(writePack(home));
        writeBytes(home.path("pack.json"), packText(R"("b.json")"));
        QTRY_COMPARE(orderOf(designer.window().workspace().pack()->pack()), "b");
        designer.command("Undo");
        QCOMPARE(orderOf(designer.window().workspace().pack()->pack()), "ab");
    }

    void itIsRecoveredAfterACrashWithWhatWasBeingTyped() {
        const FreshHome home;
        const QString path = writePack(home);
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {"--pack-until-killed", path});
        QTRY_VERIFY_WITH_TIMEOUT(recoveryText(home).contains("Aki"), 30000);
        other.kill();
        other.waitForFinished();
        QVERIFY(!recoveryText(home).contains("kekkai-level"));

        MainWindow next;
        answerDialog("Restore");
        next.begin({path});
        const PackDocument& pack = *next.workspace().pack();
        QVERIFY(pack.isModified() && pack.file.pointsAt(path) && pack.pack().levels.at(0).level);
        QCOMPARE(orderOf(pack.pack()) + pack.pack().author, "baAki");
    }

    void aNewerReleasesRecoveryFolderIsLeftAlone() {
        const FreshHome home;
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery/newer");
        QVERIFY(folder.mkpath("."));
        writeBytes(folder.filePath("version"), "99");
        writeBytes(folder.filePath("1.other"), "work");
        MainWindow next;
        next.begin({});
        QVERIFY(folder.exists("1.other"));
    }

    void anEmptyNameIsRefusedAndASavedLevelIsListedByItsNewName() {
        const FreshHome home;
        QVERIFY_THROWS_EXCEPTION(FileError, parseAny(packText(R"("")"), QDir(home.path(""))));
        Designer designer;
        designer.open(writePack(home));
        designer.open(home.path("a.json"));
        designer.showDock("Inspector");
        designer.enter("nameEN", "Hall");
        pressKeys("Ctrl+S Ctrl+W");
        designer.showDock("Pack");
        QCOMPARE(designer.find<QListWidget>("packLevels")->item(0)->text(), "1.  Hall");
    }
};

KEKKAI_SUITE(PackTest)

} // namespace kekkai

#include "pack_test.moc"
