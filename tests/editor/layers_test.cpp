#include "building.h"
#include "designer.h"
#include "files.h"
#include "level_json.h"
#include "suite.h"

#include <QtWidgets>

namespace kekkai {

namespace {

constexpr int showColumn = 1;
constexpr int lockColumn = 2;

/// Rows run from the front layer to the back one.
void clickLayer(Designer& designer, int row, int column) {
    designer.showDock("Layers");
    clickCell(designer.find<QTreeWidget>("layers"), row, column, 9);
    designer.window().canvas().setFocus();
}

QString layersOfActors(Designer& designer) {
    QString initials;
    for (const Actor& actor : designer.actors())
        initials += designer.document().level().header.layers.value(actor.layer).left(1);
    return initials;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cutAndPasteKeepLayers() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("faults/two-layers.json"));
        pressKeys("Ctrl+A Ctrl+X Ctrl+Shift+V");
        QCOMPARE(layersOfActors(designer), "WWWII");
        pressKeys("Ctrl+N Ctrl+V");
        QCOMPARE(designer.document().level().header.layers, (QStringList{"", "Walls", "Items"}));
        QCOMPARE(layersOfActors(designer), "WWWII");
    }

    void whatIsFromOneLayerIsPastedOnTheCurrentOneUnlessInPlace() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("faults/two-layers.json"));
        designer.click({256, 160});
        pressKeys("Ctrl+C Ctrl+V Ctrl+Shift+V");
        QCOMPARE(layersOfActors(designer), "WWWIIWI");
    }

    void aLockHoldsAgainstFix() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("faults/gap-locked.json"));
        clickLayer(designer, 1, lockColumn);
        designer.showDock("Problems");
        designer.awaitCheck();
        clickCell(designer.find<QTableView>("problems"), 0, 1);
        QVERIFY(!designer.document().isModified() && designer.hint().contains("locked"));
    }

    void aLockHoldsAgainstLayerCommandsButLetsTheLayerMove() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("faults/two-layers.json"));
        clickLayer(designer, 0, lockColumn);
        designer.click({64, 320});
        designer.clickButton("Move the selection to this layer");
        designer.clickButton("Remove the layer, keeping its actors");
        clickLayer(designer, 1, 0);
        designer.clickButton("Remove the layer, keeping its actors");
        QVERIFY(!designer.document().isModified() && designer.hint().contains("locked"));
        designer.clickButton("Raise the layer");
        QCOMPARE(designer.document().level().header.layers, (QStringList{"Items", "Walls"}));
    }

    void undoSelectsNothingThatIsLocked() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("faults/two-layers.json"));
        pressKeys("Ctrl+A Right");
        clickLayer(designer, 0, lockColumn);
        pressKeys("Ctrl+Z Del");
        QCOMPARE(layersOfActors(designer), "II");
    }

    void aLockFollowsItsLayerThroughARenameAndItsUndo() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("faults/two-layers.json"));
        clickLayer(designer, 0, 0);
        designer.find<QTreeWidget>("layers")->setFocus();
        pressKeys("Return");
        typeText("Loot");
        pressKeys("Return");
        clickLayer(designer, 0, lockColumn);
        pressKeys("Ctrl+Z Ctrl+A");
        QCOMPARE(designer.document().selection().size(), size_t{3});
    }

    void whatIsHiddenOrLockedIsRememberedOutsideTheFile() {
        const FreshHome home;
        const QString path = home.copy("faults/two-layers.json");
        const QByteArray before = readBytes(path);
        {
            Designer designer;
            designer.open(path);
            clickLayer(designer, 0, showColumn);
            clickLayer(designer, 1, lockColumn);
        }
        Designer designer;
        designer.open(path);
        designer.showDock("Layers");
        const auto* list = designer.find<QTreeWidget>("layers");
        QCOMPARE(list->topLevelItem(0)->checkState(showColumn), Qt::Unchecked);
        QCOMPARE(list->topLevelItem(1)->checkState(lockColumn), Qt::Checked);
        QCOMPARE(readBytes(path), before);
        designer.open(home.copy("faults/gap-locked.json"));
        pressKeys("Ctrl+A");
        QCOMPARE(designer.document().selection().size(), size_t{3});
    }

    void theCurrentLayerStaysCurrentThroughUndo() {
        const FreshHome home;
        Designer designer;
        designer.open(home.copy("faults/two-layers.json"));
        designer.showDock("Layers");
        for (const char* button : {"Add Layer", "Raise the layer"}) {
            designer.clickButton(button);
            designer.window().canvas().setFocus();
            pressKeys("Ctrl+Z G");
            designer.click({400, 300});
            QCOMPARE(layersOfActors(designer).back(), u'W');
        }
    }
};

KEKKAI_SUITE(LayersTest)

} // namespace kekkai

#include "layers_test.moc"
