#include "designer.h"
#include "disk.h"
#include "fresh_home.h"
#include "import_preview.h"
#include "suite.h"
#include "tiled_maps.h"

#include <QComboBox>
#include <QTreeWidget>

namespace kekkai {

namespace {

QByteArray town(const QByteArray& wall) {
    return tilesetTmx() + tileLayerTmx("Ground", QByteArrayList(3, "2222222222")) +
           tileLayerTmx("Hedges", {wall, wall, wall}) +
           "<objectgroup name='Things'><object id='1' name='Spawn' x='24' y='24'><point/></object></objectgroup>";
}

int countOf(QWidget& widget, Color color) {
    const QImage image = widget.grab().toImage().convertToFormat(QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return static_cast<int>(std::count(pixels, pixels + image.sizeInBytes() / 4, color));
}

double walkedTo(Designer& designer) {
    pressKeys("F5");
    designer.walk(Qt::Key_Right, 200);
    const double x = designer.window().playtest().timeline().world().player.x;
    pressKeys("Esc");
    return std::round(x);
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGuessIsChangedAndRememberedForReimport() {
        const FreshHome home;
        const MapFolder folder;
        Designer designer;
        std::array<int, 2> wallPixels{};
        onDialog([&](QWidget& dialog) {
            QWidget& preview = *dialog.findChild<QWidget*>("importPreview");
            wallPixels[0] = countOf(preview, ImportPreview::wallColor);
            QTest::keyClick(dialog.findChild<QComboBox*>("layer Hedges"), Qt::Key_Up);
            QTest::qWait(10);
            wallPixels[1] = countOf(preview, ImportPreview::wallColor);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        designer.open(folder.putMap(town(".....1...."), "width='10' height='3'"));
        designer.awaitKeyboard();
        QVERIFY(wallPixels[0] == 0 && wallPixels[1] > 0);
        QCOMPARE(walkedTo(designer), 75.0);

        pressKeys("G");
        designer.click({40, 8});
        chooseFile(home.path("town.json"));
        pressKeys("Ctrl+S");
        designer.awaitKeyboard();
        QVERIFY(QFileInfo::exists(home.path("sheet.png")));
        pressKeys("Ctrl+W");
        designer.open(home.path("town.json"));
        const Level before = designer.document().level();

        folder.putMap(town("........1."), "width='10' height='3'");
        answerDialog("Import");
        pressKeys("Ctrl+Shift+I");
        designer.awaitKeyboard();
        QCOMPARE(walkedTo(designer), 123.0);
        QVERIFY(std::holds_alternative<GemActor>(designer.actors().back().data));
        pressKeys("Ctrl+Z");
        QVERIFY(designer.document().level() == before);
    }

    void decliningOpensNothing() {
        const FreshHome home;
        const MapFolder folder;
        Designer designer;
        const Level before = designer.document().level();
        answerDialog("Cancel");
        designer.window().manager().open(folder.putMap(town(".....1....")));
        QVERIFY(designer.document().level() == before && !designer.action("Reimport the Map…")->isEnabled());
    }

    void aLayerOfTilesIsMovedCopiedAndDeletedWhole() {
        const FreshHome home;
        const MapFolder folder;
        Designer designer(folder.level(town(".....1....")));
        const Level before = designer.document().level();
        designer.showDock("Layers");
        clickCell(designer.find<QTreeWidget>("layers"), 1, 0);
        designer.clickButton("Select all that is on this layer");
        designer.window().canvas().setFocus();
        pressKeys("Right");
        QVERIFY(designer.actors()[1].position.x > before.actors[1].position.x &&
                designer.actors()[0] == before.actors[0]);
        pressKeys("Ctrl+X");
        QCOMPARE(designer.actors().size(), size_t{2});
        pressKeys("Ctrl+Shift+V");
        QVERIFY(designer.actors().back().data == before.actors[1].data);
    }

    void theCommandLineListsTheGuessesAndTakesOptions() {
        const FreshHome home;
        const MapFolder folder;
        const QString map = folder.putMap(town(".....1...."), "width='10' height='3'");
        QVERIFY(home.kekkai("convert " + map + " a.json").out.contains("layer \"Hedges\" (Tiles: 3): scenery"));
        QVERIFY(home.kekkai("convert " + map + " a.json --layer Hedges=walls --scale 0.25")
                    .out.contains("(Tiles: 3): walls"));
        folder.putMap(town("........1."), "width='10' height='3'");
        QCOMPARE(home.kekkai("convert a.json b.json --reimport").status, 0);
        const Level level = loadLevel(home.path("b.json")).content;
        QVERIFY(level.header.scale == 0.25 && level.actors.back().parts().bounds.low.x == 128);
        QVERIFY(home.kekkai("check " + map + " --plain").out.contains("no-player"));
        for (const char* wrong :
             {"--layer Hedge=walls", "--layer Hedges=player", "--class Spawn", "--scale 9", "--reimport"})
            QVERIFY2(home.kekkai("convert " + map + " c.json " + wrong).status == 2 &&
                         !QFileInfo::exists(home.path("c.json")),
                     wrong);
    }
};

KEKKAI_SUITE(ImportTest)

} // namespace kekkai

#include "import_test.moc"
