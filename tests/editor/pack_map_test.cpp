#include "building.h"
#include "designer.h"
#include "disk.h"
#include "files.h"
#include "level_json.h"
#include "pack/pack_map.h"
#include "pack_exits.h"
#include "pack_json.h"
#include "suite.h"
#include "web/web_page.h"

#include <QtWidgets>

namespace kekkai {

namespace {

constexpr Destination shore{Destination::Kind::Level, 2};

/// The frozen game, with each level in a file of its own.
QString writePearlRoad(const FreshHome& home, const std::function<void(Pack&)>& change = {}) {
    Pack pack = loadPack(sourcePath("tests/data/version-2/game.json")).content;
    if (change)
        change(pack);
    for (Pack::Entry& entry : pack.levels) {
        entry.path = entry.placing.id + ".json";
        writeBytes(home.path(entry.path), levelBytes(*entry.level));
    }
    writeBytes(home.path("pack.json"), packBytes(pack, QDir(home.path({}))));
    return home.path("pack.json");
}

QString problemsOn(Designer& designer) {
    QStringList lines;
    const QAbstractItemModel* model = designer.find<QAbstractItemView>("packProblems")->model();
    for (int row = 0; row < model->rowCount(); ++row)
        lines << model->index(row, 0).data().toString();
    return lines.join(u'\n');
}

} // namespace

class PackMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anArrowIsDraggedAndTheCheckFollows() {
        const FreshHome home;
        Designer designer;
        designer.open(writePearlRoad(home));
        pressKeys("Ctrl+M");
        const auto summary = [&] { return designer.find<QLabel>("packSummary")->text(); };
        QTRY_VERIFY(summary().startsWith("Proven: 3 of 3"));
        auto* map = designer.find<PackMap>({});
        const auto& arrows = map->mapLayout().arrows;
        const QPoint from = std::ranges::find_if(arrows, [](const MapLayout::Arrow& arrow) {
                                return arrow.level == 0 && arrow.goal == 3;
                            })->from.toPoint();
        const QPoint to = map->mapLayout().nodeOf(shore).box.center().toPoint();
        QWindow* window = designer.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, map->mapTo(&designer.window(), from));
        QTest::mouseMove(window, map->mapTo(&designer.window(), to));
        QTest::mouseRelease(window, Qt::LeftButton, {}, map->mapTo(&designer.window(), to));
        QCOMPARE(designer.window().workspace().pack()->pack().levels[0].placing.exits[3], "shore");
        QTRY_VERIFY(problemsOn(designer).contains("leads to \"Grotto\""));
        QVERIFY(problemsOn(designer).contains("ends in \"The Sea's Thanks\""));
        designer.command("Undo");
        QTRY_VERIFY(summary().startsWith("Proven: 3 of 3"));
        QCOMPARE(problemsOn(designer), "");
    }

    void aLevelIsShownAndCheckedAsThePackHasIt() {
        const FreshHome home;
        Designer designer;
        designer.open(writePearlRoad(home));
        designer.open(home.path("shore.json"));
        designer.showDock("Inspector");
        QVERIFY(designer.find<QLabel>("livesInPack")->text().contains("2 lives"));
        designer.awaitCheck();
        QVERIFY(designer.window().analysis().report()->problems.empty());
        designer.click({190, 80});
        QCOMPARE(designer.find<QComboBox>("leadsTo")->currentText(), "★ The Sea's Thanks");
    }

    void whatIsTypedIsSavedAndReorderingBreaksNoExit() {
        const FreshHome home;
        Designer designer;
        const QString path = writePearlRoad(home);
        designer.open(path);
        designer.showDock("Pack");
        clickCell(designer.find<QListWidget>("packLevels"), 1, 0);
        designer.clickButton("Play it later");

        designer.enter("packAuthor", "Tanuki");
        designer.command("Save");
        const Pack saved = loadPack(path).content;
        QCOMPARE(saved.author, "Tanuki");
        QCOMPARE(saved.levels[PackExits(saved).stageOf(0).destinationOf(3).index].path, "grotto.json");
        QCOMPARE(saved.levels[PackExits(saved).stageOf(2).next.index].path, "shore.json");
    }

    void anExitGoesWithItsGoal() {
        const FreshHome home;
        Designer designer;
        const QString path = writePearlRoad(home);
        designer.open(path);
        designer.open(home.path("fork.json"));
        designer.showDock("Inspector");
        designer.click({100, 140});
        for (const char* command : {"Cut", "Paste in Place", "Duplicate", "Save"})
            designer.command(command);
        QCOMPARE(loadPack(path).content.levels[0].placing.exits,
                 (QMap<ActorId, QString>{{4, "grotto"}, {5, "grotto"}}));
    }

    void anExportNamesWhatIsWrongBeforeItWrites() {
        const FreshHome home;
        Designer designer;
        designer.open(writePearlRoad(home, [](Pack& pack) {
            Level grotto = *pack.levels[1].level;
            addWall(grotto, {115, 0}, {115, 192});
            pack.levels[1].level = std::make_shared<const Level>(grotto);
        }));
        designer.showDock("Pack");
        const auto exportAnd = [&](const QString& button) {
            QString said;
            chooseFile(home.path("game.json"));
            answerMessage(button, &said);
            designer.clickButton("Export…");
            designer.awaitKeyboard();
            return said;
        };
        const QString said = exportAnd("Cancel");
        QVERIFY2(said.contains("has errors") && said.contains("Grotto: "), qPrintable(said));
        QVERIFY(!QFile::exists(home.path("game.json")));
        exportAnd("Export Anyway");
        QCOMPARE(loadPack(home.path("game.json")).content.levels.size(), size_t{3});
    }

    void aProofIsCancelled() {
        const FreshHome home;
        Designer designer;
        designer.open(sourcePath("resources/levels/field/pack.json"));
        designer.showDock("Pack");
        bool wasProving = false;
        QTimer watcher;
        connect(&watcher, &QTimer::timeout, this, [&] {
            if (const auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                wasProving = dialog->labelText().startsWith("Proving ");
                clickOn(dialog->findChild<QPushButton*>());
            }
        });
        watcher.start(0);
        chooseFile(home.path("game.json"));
        designer.clickButton("Export…");
        QVERIFY(wasProving && !QFile::exists(home.path("game.json")));
    }

    void thePanelExportsAPageUnlessAPackIsAskedFor() {
        if (whyNoWebPage())
            QSKIP("This build cannot export a page.");
        const FreshHome home;
        Designer designer;
        designer.open(writePearlRoad(home));
        designer.showDock("Pack");
        const auto exportAs = [&](const QString& name) {
            chooseFile(home.path(name));
            designer.clickButton("Export…");
            designer.awaitKeyboard();
        };
        exportAs("road 1.2");
        QVERIFY(readBytes(home.path("road 1.2.html")).contains("<canvas"));
        exportAs("road.json");
        QCOMPARE(loadPack(home.path("road.json")).content.levels.size(), size_t{3});
    }

    void takingALevelOutCountsTheExitsThatLedThere() {
        const FreshHome home;
        Designer designer;
        designer.open(writePearlRoad(home));
        designer.showDock("Pack");
        clickCell(designer.find<QAbstractItemView>("packLevels"), 1, 0, 40);
        designer.clickButton("Take the level out of the pack");
        QVERIFY2(designer.hint().startsWith("Exits that led there were reset: 1."), qPrintable(designer.hint()));
    }
};

KEKKAI_SUITE(PackMapTest)

} // namespace kekkai

#include "pack_map_test.moc"
