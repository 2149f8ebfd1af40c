#include "building.h"
#include "designer.h"
#include "edits/adding.h"
#include "edits/grouping.h"
#include "edits/layers.h"
#include "edits/wiring.h"
#include "files.h"
#include "flag_uses.h"
#include "level_json.h"
#include "links.h"
#include "pack_json.h"
#include "picking.h"
#include "shelf_drag.h"
#include "suite.h"
#include "transform.h"

#include <QListWidget>
#include <QMimeData>
#include <QSlider>

namespace kekkai {

namespace {

/// The player, and a flag on a pole: a wall, a ledge and a gem.
Level flagpole() {
    Level level = fieldWithPlayer({24, 24});
    addWall(level, {96, 96}, {96, 160});
    addLedge(level, {96, 96}, {128, 96});
    add<GemActor>(level, {128, 128});
    return level;
}

void groupAll(Designer& designer) {
    designer.drag({64, 64}, {200, 200});
    pressKeys("Ctrl+G");
}

/// Each group's members, as seen from its own position, turn and flip.
QStringList contentsOf(const LevelDocument& document, int group) {
    const Actor& frame = document.level().actors[group];
    const auto local = [&](Vec2 point) {
        const Vec2 turned = Rotation::degrees(-frame.get(Role::Front))(point - frame.position);
        return QStringLiteral("(%1 %2)")
            .arg(std::llround(turned.x))
            .arg(std::llround(frame.get(Role::Flipped) ? -turned.y : turned.y));
    };
    QStringList members;
    for (const int place : document.groups().withMembers(document.groups().membersOf(group))) {
        const Actor& actor = document.level().actors[place];
        QStringList points;
        for (const Vec2 point : anchorsOf(actor))
            points << local(point);
        points.sort();
        if (actor.get(Role::OneWay))
            points << local(frame.position + document.parts()[place].edges()[0].arrow() * 10);
        members << actor.type().key + points.join(QString());
    }
    return members;
}

/// Three linked flagpoles: as drawn, turned a quarter, and flipped. The last is selected.
void makeThreeCopies(Designer& designer) {
    groupAll(designer);
    pressKeys("Ctrl+Shift+D");
    designer.enter("x", "256");
    pressKeys("Z Ctrl+Shift+D");
    designer.enter("x", "400");
    pressKeys("X");
}

bool copiesAgree(const LevelDocument& document) {
    const std::vector<int>& groups = document.groups().groups();
    return std::ranges::all_of(
        groups, [&](int group) { return contentsOf(document, group) == contentsOf(document, groups[0]); });
}

} // namespace

class GroupsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickTakesTheGroupADoubleClickGoesInsideAndEscapeComesOut() {
        const FreshHome home;
        Designer designer(flagpole());
        pressKeys("Ctrl+A Ctrl+G Esc");
        QVERIFY(!designer.actors()[0].group());
        designer.click({96, 150});
        QCOMPARE(designer.document().selection(), Selection{4});
        designer.drag({96, 144}, {112, 144});
        QVERIFY(designer.actors()[3].position == (Vec2{144, 128}));

        designer.doubleClick({112, 150});
        QCOMPARE(designer.document().selection(), Selection{1});
        pressKeys("G");
        designer.click({300, 300});
        QCOMPARE(designer.actors().back().group(), designer.actors()[4].id);
        pressKeys("Esc Esc");
        QCOMPARE(designer.document().selection(), Selection{4});
        pressKeys("Ctrl+Shift+G");
        QCOMPARE(designer.document().selection(), (Selection{1, 2, 3, 4}));
        QVERIFY(designer.document().groups().groups().empty());
    }

    void aWheelTakesFourActions() {
        const FreshHome home;
        Designer designer(flagpole());
        groupAll(designer);
        designer.drag(designer.actors()[4].position, {98, 97});
        designer.enter("spin", "90");
        QCOMPARE(designer.actorText(), "'group', 'x': 96, 'y': 96, 'spin': 90");
        World world = worldOf(designer.document().level());
        run(world, {}, 60);
        QVERIFY(distance(world.centreOf(3), {64, 128}) < 1e-9);
    }

    void aLoneWallSpinsAboutAnyPoint() {
        const FreshHome home;
        Designer designer(flagpole());
        designer.click({96, 140});
        pressKeys("Shift+S");
        designer.drag({96, 128}, {200, 200});
        const double arm = 31;
        designer.drag(Vec2{200, 200} + Rotation::degrees(-45)({arm, 0}), {200 - arm, 200});
        QCOMPARE(designer.actorText(2), "'group', 'x': 200, 'y': 200, 'spin': -90");
        QVERIFY(designer.document().parts()[1].motion.turns());
    }

    void aGuardWalksARoundWithHisLamp() {
        const FreshHome home;
        Level level = fieldWithPlayer({24, 24});
        add<EnemyActor>(level, {96, 160});
        add<PolygonActor>(level, {96, 160}).points = {{0, -8}, {-16, -56}, {16, -56}};
        Designer designer(level);
        designer.drag({64, 64}, {200, 200});
        pressKeys("Shift+M");
        for (const Vec2 stop : {Vec2{217, 161}, {216, 250}, {97, 161}})
            designer.click(stop);
        QCOMPARE(designer.actorText(),
                 "'group', 'x': 96, 'y': 160, 'moveFront': 270, 'moveX': 120, 'moveY': 88, 'moveSeconds': "
                 "3.4667, 'moveMode': 'loop', 'moveFace': true, 'via': [[120, 0]]");
        QCOMPARE(designer.document().history().count(), 1);
        const Vec2 tip = designer.document().parts()[2].motion.poseAt({60}).place(Vec2{96, 104});
        QVERIFY(distance(tip, {212, 160}) < 0.01);
        designer.enter("speed", "104");
        QCOMPARE(designer.actors().back().notes().moveSeconds, 2.0);
    }

    void stopsAreNodes() {
        const FreshHome home;
        Designer designer(flagpole());
        pressKeys("Shift+M");
        for (const Vec2 point : {Vec2{128, 128}, {256, 128}, {256, 256}})
            designer.click(point);
        pressKeys("Return");
        designer.drag({256, 128}, {289, 127});
        designer.doubleClick({208, 128});
        designer.doubleClick({208, 128});
        QCOMPARE(designer.actors()[3].notes().via, (Points{{80, 0}, {160, 0}}));
        designer.drag({208, 128}, {208, 64});
        designer.click({256, 256});
        pressKeys("Del");
        QCOMPARE(stopsOf(designer.actors()[3]), (std::vector<Vec2>{{208, 64}, {288, 128}}));
        designer.drag({180, 40}, {320, 150});
        pressKeys("Del");
        QVERIFY(designer.actors().size() == 4 && !designer.actors()[3].notes().travels());
    }

    void theSliderHoldsThePreviewAtAMomentThroughAnEdit() {
        const FreshHome home;
        Level level = flagpole();
        moveLast(level, {120, 0});
        Designer designer(level);
        pressKeys("M");
        auto* slider = designer.find<QSlider>("motionTime");
        QTRY_VERIFY(slider->isVisible());
        slider->setFocus();
        QTest::keyClick(slider, Qt::Key_Home);
        QTest::keyClick(slider, Qt::Key_PageUp);
        const MotionPreview& preview = designer.window().canvas().motionPreview();
        const auto shownAt = [&] { return designer.document().parts()[3].centreAt(*preview.moment()).x; };
        QVERIFY(preview.isPaused());
        QCOMPARE(shownAt(), 188.0);
        designer.drag(designer.actors()[0].position, {40, 40});
        designer.click({188, 128});
        designer.enter("movePhase", "0.25");
        QCOMPARE(shownAt(), 248.0);
    }

    void aTurnedSelectionStaysRigid() {
        const FreshHome home;
        Level level = fieldWithPlayer({24, 24});
        add<RectActor>(level, {200, 200}).size = {80, 16};
        add<RectActor>(level, {280, 200}).size = {16, 16};
        Designer designer(level);
        designer.drag({100, 100}, {400, 300});
        designer.drag({224, 164}, {260, 164}, Qt::ShiftModifier);
        QCOMPARE(designer.actors()[1].get(Role::Angle), 45.0);
        QCOMPARE_NEAR(distance(anchorsOf(designer.actors()[1])[1], anchorsOf(designer.actors()[2])[0]), 32.0, 1e-6);
    }

    void deletingAndPastingLeaveNoDanglingMemberAndNoEmptyGroup() {
        const FreshHome home;
        Designer designer(flagpole());
        groupAll(designer);
        designer.doubleClick({128, 128});
        pressKeys("Ctrl+C Ctrl+A Del");
        QCOMPARE(designer.actors().size(), size_t{1});
        pressKeys("Ctrl+V");
        QVERIFY(!designer.actors().back().group());
        pressKeys("Ctrl+Z Ctrl+Z Esc Ctrl+X Ctrl+V Ctrl+V");
        QCOMPARE(designer.document().groups().membersOf(4).size(), size_t{3});
        QCOMPARE(designer.document().groups().membersOf(8).size(), size_t{3});
    }

    void layersLocksAndTheListTakeAGroupAsOne() {
        const FreshHome home;
        Designer designer(flagpole());
        groupAll(designer);
        designer.showDock("Actors");
        const auto rows = [&] { return designer.find<QAbstractItemView>("actors")->model()->rowCount(); };
        QTRY_COMPARE(rows(), 2);
        designer.doubleClick({128, 128});
        QTRY_COMPARE(rows(), 5);
        addLayer(designer.document());
        moveSelectionToLayer(designer.document(), 1);
        for (int place = 1; place <= 4; ++place)
            QCOMPARE(designer.actors()[place].layer, 1);
        designer.document().view.layers.locked = {designer.document().layerName(1)};
        pressKeys("Esc Ctrl+A Del");
        QCOMPARE(designer.actors().size(), size_t{4});
    }

    void anEditInsideAnyCopyReachesThemAllAsOneStep() {
        const FreshHome home;
        Designer designer(flagpole());
        makeThreeCopies(designer);
        LevelDocument& document = designer.document();
        QVERIFY(copiesAgree(document));
        QVERIFY(designer.actors()[3].position == (Vec2{128, 128}));
        const auto step = [&](const std::function<void()>& edit) {
            const QStringList before = contentsOf(document, document.groups().groups()[0]);
            const int steps = document.history().index();
            edit();
            return copiesAgree(document) && document.history().index() == steps + 1 &&
                   contentsOf(document, document.groups().groups()[0]) != before;
        };
        const Vec2 gem = designer.actors()[11].position;
        designer.doubleClick(gem);
        designer.pressAt(gem);
        designer.moveTo(gem + Vec2{16, 40});
        QVERIFY(copiesAgree(document) && designer.actors()[3].position != (Vec2{128, 128}));
        pressKeys("Esc");
        designer.releaseAt(gem);
        QVERIFY(designer.actors()[3].position == (Vec2{128, 128}));

        QVERIFY(step([&] { designer.drag(gem, gem + Vec2{16, 40}); }));
        QVERIFY(step([] { pressKeys("End"); }));
        QVERIFY(step([] { pressKeys("Del"); }));
        QVERIFY(step([&] { pressKeys("R"), designer.drag({400, 240}, {440, 256}), pressKeys("Esc"); }));
        QVERIFY(step([] { pressKeys("Ctrl+A Shift+J"); }));
        QVERIFY(step([] { pressKeys("Z"); }));
        pressKeys("Esc");
        const Vec2 pivot = designer.actors()[document.selection()[0]].position;
        const Vec2 firstWall = designer.actors()[1].position;
        QVERIFY(step([&] { designer.drag(pivot, {320, 320}); }));
        QVERIFY(designer.actors()[1].position == firstWall);
        designer.enter("spin", "30");
        QCOMPARE(designer.actors()[document.groups().groups()[0]].get(Role::Spin), -30.0);

        designer.command("Detach the Copy");
        designer.enter("spin", "50");
        QCOMPARE(designer.actors()[document.groups().groups()[0]].get(Role::Spin), -30.0);
    }

    void copiesWithinCopiesFollowToo() {
        const FreshHome home;
        Designer designer(flagpole());
        makeThreeCopies(designer);
        pressKeys("Ctrl+A Ctrl+G Ctrl+Shift+D Y");
        LevelDocument& document = designer.document();
        document.select({3});
        pressKeys("Ctrl+D");
        const auto gems =
            std::ranges::count_if(document.parts(), [](const Parts& parts) { return parts.traits.pickup; });
        QCOMPARE(gems, 12);
        for (const int group : document.groups().groups())
            for (const int other : document.groups().groups())
                if (linkOf(designer.actors()[group]) == linkOf(designer.actors()[other]))
                    QCOMPARE(contentsOf(document, group), contentsOf(document, other));
    }

    void flagsUsedOnlyInsideACopyAreItsOwn() {
        const FreshHome home;
        Level level = flagpole();
        notesOfLast(level).sets = terms("inner");
        level.actors[1].editNotes().when = terms("!inner power");
        add<LeverActor>(level, {400, 340});
        notesOfLast(level).toggles = terms("power");
        Designer designer(level);
        groupAll(designer);
        pressKeys("Ctrl+Shift+D");
        QCOMPARE(designer.actors()[6].notes().when, Terms({{"inner 2", false}, {"power"}}));
        designer.document().select({7});
        designer.enter("when", "inner 2, fresh, power");
        QCOMPARE(designer.actors()[2].notes().when, Terms({{"inner"}, {"fresh 2"}, {"power"}}));
    }

    void aDoorAndItsKeyStayAPairInEachCopyThroughARenaming() {
        const FreshHome home;
        Designer designer(flagpole());
        makeThreeCopies(designer);
        designer.document().select({1});
        pressKeys("Shift+D");
        designer.drag({64, 200}, {64, 240});
        pressKeys("Shift+K");
        designer.click({96, 220});
        LevelDocument& document = designer.document();
        renameFlag(document, "red 2", "east");
        QCOMPARE(document.flagUses().keys(), (QStringList{"east", "red", "red 3"}));
        for (const FlagUse& use : document.flagUses())
            QVERIFY(use.writers.size() == 1 && use.readers.size() == 1 &&
                    document.groups().parentOf(use.writers[0]) == document.groups().parentOf(use.readers[0]));
    }

    void differentAdditionsToTwoCopiesAreRefused() {
        const FreshHome home;
        Designer designer(flagpole());
        makeThreeCopies(designer);
        const Level before = designer.document().level();
        designer.document().select({1, 6});
        pressKeys("Shift+J");
        QVERIFY(designer.document().level() == before && designer.hint().contains("one copy at a time"));
    }

    void aCopyThatWasChangedElsewhereIsLeftAlone() {
        const FreshHome home;
        Designer designer(flagpole());
        makeThreeCopies(designer);
        Level level = designer.document().level();
        level.actors.erase(level.actors.begin() + 9);
        designer.document().reload(level);
        designer.document().select({3});
        pressKeys("Down");
        QVERIFY(designer.actors()[7] != level.actors[7] && designer.actors()[10] == level.actors[10]);
        QVERIFY(designer.hint().contains("left as they were"));
    }

    void aWireStartsAGroupThatMoves() {
        const FreshHome home;
        Level level = flagpole();
        groupLast(level, 3, {96, 96}).spin = 30;
        add<LeverActor>(level, {400, 300});
        Designer designer(level);
        pressKeys("W");
        designer.drag({400, 300}, {96, 150});
        QCOMPARE(designer.actors()[4].notes().movesWhen, designer.actors()[5].notes().toggles);
        QVERIFY(!designer.actors()[4].notes().movesWhen.empty() && !designer.document().parts()[1].isConditional());
    }

    void theShelfKeepsAGroupInThePackForAnyLevel() {
        const FreshHome home;
        writeBytes(home.path("pack.json"),
                   json("{'format': 'kekkai-pack', 'version': 1, 'levels': [], 'shelf': 'oak'}"));
        Designer designer(flagpole());
        groupAll(designer);
        designer.command("Put on the Shelf");
        QVERIFY(designer.hint().contains("pack"));
        answerDialog("OK");
        designer.open(home.path("pack.json"));
        designer.awaitKeyboard();
        designer.showDock("Inspector");
        designer.enter("name", "Pole");
        designer.command("Put on the Shelf");
        const Pack saved = parsePack(designer.window().workspace().pack()->bytes(), {}).content;
        QCOMPARE(saved.shelf.at(0)->header.name.en, "Pole");
        QCOMPARE(saved.unknown.at(0).key, "own.shelf");

        designer.window().workspace().add(Level::blank(Mode::Field));
        designer.showDock("Shelf");
        auto* shelf = designer.find<QListWidget>("shelf");
        QTRY_VERIFY(shelf->count() >= 4);
        QCOMPARE(shelf->item(0)->text(), "Pole");
        for (int row = 0; row < shelf->count(); ++row) {
            const std::unique_ptr<QMimeData> data(shelf->model()->mimeData({shelf->model()->index(row, 0)}));
            QWidget* canvas = designer.window().canvas().viewport();
            const QPoint at = canvas->rect().center();
            QDragEnterEvent enter(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
            QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
            QCoreApplication::sendEvent(canvas, &enter);
            QCoreApplication::sendEvent(canvas, &drop);
            QCOMPARE(designer.document().history().count(), row + 1);
            QCOMPARE(designer.document().selection().size(), size_t{1});
            QVERIFY(distance(boundsOf(designer.document(), designer.document().selection()).centre(), {256, 192}) < 8);
        }
    }
};

KEKKAI_SUITE(GroupsTest)

} // namespace kekkai

#include "groups_test.moc"
