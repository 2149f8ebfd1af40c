#include "art_files.h"
#include "building.h"
#include "color_picker.h"
#include "curves.h"
#include "designer.h"
#include "digest.h"
#include "files.h"
#include "level_json.h"
#include "mazes.h"
#include "overlap.h"
#include "painter_surface.h"
#include "pictures.h"
#include "spaces.h"
#include "suite.h"
#include "transform.h"

#include <QBuffer>
#include <QToolButton>

namespace kekkai {

namespace {

constexpr std::array themes{ThemeName::Neon, ThemeName::Shrine, ThemeName::Ink, ThemeName::Garden};

QImage frameOf(const Level& level, const World& world, const Pack* pack = nullptr, QSize size = {1024, 800}) {
    GameView view;
    view.resize(size);
    view.setArt(artOf(level, pack));
    view.present(&world);
    return view.grab().toImage();
}

QImage frameOf(const Level& level) {
    return frameOf(level, worldOf(level));
}

QRect boundsOfColor(const QImage& image, const QColor& color) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (image.pixel(x, y) == color.rgb())
                bounds |= QRect(x, y, 1, 1);
    return bounds;
}

bool shows(const QImage& image, const QColor& color) {
    return !boundsOfColor(image, color).isEmpty();
}

QColor cellColor(int frame, int facing) {
    return {250 - 50 * frame, 10 + 60 * facing, 201};
}

/// Four frames across, and four facings down.
QByteArray sheetBytes() {
    QImage sheet(32, 32, QImage::Format_RGB32);
    QPainter painter(&sheet);
    for (int cell = 0; cell < 16; ++cell)
        painter.fillRect(cell % 4 * 8, cell / 4 * 8, 8, 8, cellColor(cell % 4, cell / 4));
    painter.end();
    QBuffer buffer;
    sheet.save(&buffer, "PNG");
    return buffer.data();
}

void wearSheet(Level& level) {
    level.files.insert("hero.png", {Asset::of(sheetBytes())});
    Notes& notes = level.actors.front().editNotes();
    notes.sprite = {"hero.png"};
    notes.frames = notes.facings = 4;
}

/// Walls between the points of a grid, and for each cell the first of those that it is joined to.
struct GridOfRooms {
    static constexpr int side = 8;
    Level level = fieldWithPlayer({8, 8}, {side * 32, side * 32});
    std::vector<int> rooms = std::vector<int>(size_t{side} * side);

    explicit GridOfRooms(std::uint64_t seed) {
        Random random(seed);
        std::ranges::iota(rooms, 0);
        for (int cell = 0; cell < side * side; ++cell) {
            for (const bool down : {false, true}) {
                if ((down ? cell / side : cell % side) == side - 1)
                    continue;
                const Vec2 corner = middleOf(cell) + Vec2{16, 16};
                if (random.below(100) < 52)
                    addWall(level, corner, corner - (down ? Vec2{32, 0} : Vec2{0, 32}));
                else
                    std::ranges::replace(rooms, int{rooms[cell + (down ? side : 1)]}, int{rooms[cell]});
            }
        }
    }
    static Vec2 middleOf(int cell) {
        const int row = cell / side;
        return Vec2{cell % side + 0.5, row + 0.5} * 32;
    }
};

} // namespace

/// Themes, styles and scenery: how they are made, and how they show.
class LookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noArtChangesAHash() {
        for (const Mode mode : {Mode::Field, Mode::Enclose}) {
            const Level plain = wiredMenagerie(mode);
            const Replay keys = randomKeys(7, 1500, 20);
            const auto hashesOf = [&](const Level& level) {
                const ScenePtr scene = sceneOf(level);
                return QList{digestOf(*scene), digestOf(playedOut(scene, keys))};
            };
            for (const ThemeName theme : themes) {
                Level level = dressed(plain);
                level.header.theme = theme;
                QCOMPARE(hashesOf(level), hashesOf(plain));
                // The scenery is now drawn first, so every other actor has a later place.
                std::rotate(level.actors.begin(), level.actors.begin() + std::ssize(plain.actors), level.actors.end());
                QCOMPARE(hashesOf(level), hashesOf(plain));
            }
        }
    }

    void aFilledSpaceIsExactlyTheCellsThatAreJoined() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const GridOfRooms grid(seed);
            const LevelDocument document(grid.level);
            const Spaces spaces(document);
            for (int cell = 0; cell < std::ssize(grid.rooms); cell += 3) {
                const std::vector<Segment> edges =
                    joined(spaces.outlineAround(grid.middleOf(cell) + Vec2{3, -5}).value_or(std::vector<Vec2>()), true);
                double area = 0;
                for (const Segment& edge : edges)
                    area += cross(edge.a, edge.b) / 2;
                QCOMPARE_NEAR(std::abs(area),
                              32.0 * 32 * static_cast<double>(std::ranges::count(grid.rooms, grid.rooms[cell])), 0.01);
                for (int other = 0; other < std::ssize(grid.rooms); ++other)
                    QCOMPARE(encloses(edges, grid.middleOf(other) + Vec2{1.3, 2.7}),
                             grid.rooms[other] == grid.rooms[cell]);
            }
        }
    }

    void theFillToolLaysOneFloorInTheLastStyle() {
        const FreshHome home;
        Level level = fieldWithPlayer({24, 24});
        addWallsRound(level, {{64, 64}, {320, 192}});
        addWall(level, {150, 30}, {250, 230});
        Designer designer(level);
        pressKeys("Shift+E");
        designer.click({100, 100});
        QCOMPARE(nodesOf(designer.actors()[designer.document().selection().front()]).size(), size_t{4});
        designer.enter("fill", "#ff00aa");
        designer.click({300, 100});
        designer.click({290, 110});
        QCOMPARE(designer.actors().size(), level.actors.size() + 2);
        const auto isPink = [&](int x, int y) {
            return pictureOf(designer.document().level(), {512, 384}).pixel(x, y) == 0xffff00aa;
        };
        QVERIFY(isPink(100, 100) && isPink(300, 100) && !isPink(400, 100));
        pressKeys("Ctrl+Z");
        QVERIFY(isPink(100, 100) && !isPink(300, 100));
    }

    void aColourIsPreviewedInPlaceAndIsOneStep() {
        const FreshHome home;
        Level level = fieldWithPlayer({24, 24});
        add<RectActor>(level, {200, 200});
        Designer designer(level);
        designer.click({200, 200});
        clickOn(designer.find<QToolButton>("fillSwatch"));
        auto* picker = designer.find<ColorPicker>("fillPicker");
        const auto fill = [&] { return QColor::fromRgba(designer.actors()[1].notes().fill.rgba.value_or(0)); };
        const QRect shades = picker->rectOf(ColorPicker::Shades);
        QTest::mousePress(picker, Qt::LeftButton, {}, shades.center());
        QTest::mouseMove(picker, shades.topRight() + QPoint(20, -20));
        QCOMPARE(fill(), QColor(Qt::red));
        QCOMPARE(designer.document().history().count(), 0);
        QTest::mouseRelease(picker, Qt::LeftButton, {}, shades.topRight() + QPoint(20, -20));
        QCOMPARE(designer.document().history().count(), 1);
        picker = designer.find<ColorPicker>("fillPicker");
        QTest::mouseClick(picker, Qt::LeftButton, {}, picker->rectOf(ColorPicker::Alphas).center());
        QVERIFY(fill().red() == 255 && std::abs(fill().alpha() - 128) < 8);
        QTest::mouseClick(picker, Qt::LeftButton, {}, picker->rectOf(ColorPicker::Shades).bottomLeft() + QPoint(1, -1));
        QVERIFY(fill().red() < 20);
        designer.document().history().setIndex(0);
        QCOMPARE(designer.document().level(), level);
    }

    void aStyleIsCopiedToAnotherTypeAndRememberedByItsTool() {
        const FreshHome home;
        Designer designer;
        pressKeys("L");
        designer.drag({96, 96}, {192, 96});
        designer.enter("lineWidth", "3");
        designer.drag({96, 128}, {192, 128});
        QCOMPARE(designer.actors().back().notes().lineWidth, 3.0);
        pressKeys("Ctrl+Alt+C R");
        designer.drag({256, 256}, {320, 320});
        QCOMPARE(designer.actors().back().notes().lineWidth, 1.0);
        pressKeys("Ctrl+Alt+V");
        QCOMPARE(designer.actors().back().notes().lineWidth, 3.0);
    }

    void wallsAreTracedOverALockedPicture() {
        const FreshHome home;
        Level level = fieldWithPlayer({24, 24});
        addImage(level, "map.png", {{64, 64}, {320, 320}}, pictureBytes(Qt::gray));
        Designer designer(level);
        designer.click({200, 200});
        designer.drag({328, 328}, {392, 340});
        const Vec2 size = std::get<ImageActor>(designer.actors()[1].data).size;
        QVERIFY(size.x > 256 && size.x == size.y);
        pressKeys("Ctrl+L");
        const Actor locked = designer.actors()[1];
        designer.drag({150, 150}, {250, 250});
        pressKeys("Ctrl+A Right");
        QVERIFY(designer.actors()[1] == locked);
        pressKeys("Ctrl+L");
        QCOMPARE(designer.document().selection(), Selection{1});
    }

    void pixelArtStaysCrisp() {
        Level level = fieldWithPlayer({24, 24});
        addImage(level, "a.png", {{100, 100}, {300, 300}}, sheetBytes());
        const auto colorsAcross = [&] {
            const QImage image = pictureOf(level, {512, 384});
            QSet<QRgb> colors;
            for (int x = 105; x < 295; ++x)
                colors << image.pixel(x, 120);
            return colors.size();
        };
        QCOMPARE(colorsAcross(), 4);
        notesOfLast(level).scaling = Scaling::Smooth;
        QVERIFY(colorsAcross() > 10);
    }

    void anUnseenWallStopsThePlayerAndShowsInTheEditorAlone() {
        const FreshHome home;
        for (const ThemeName theme : themes) {
            Level level = fieldWithPlayer({24, 100});
            level.header.theme = theme;
            const Level bare = level;
            addWall(level, {100, 50}, {100, 150});
            notesOfLast(level).invisible = true;

            QCOMPARE(frameOf(level), frameOf(bare));
            World world = worldOf(level);
            run(world, Key::Right, 200);
            QVERIFY(world.player.x < 100);
            const auto canvasOf = [](const Level& shown) {
                return Designer(shown).window().canvas().viewport()->grab().toImage();
            };
            QVERIFY(canvasOf(level) != canvasOf(bare));
        }
    }

    void theGameHasNoGridAndMayBeWide() {
        Level level = fieldWithPlayer({24, 24}, {1000, 384});
        level.header.background = {0xff405060};
        const QImage standard = frameOf(level, worldOf(level), nullptr, {1600, 900});
        const QRect floor = boundsOfColor(standard, 0x405060);
        QCOMPARE_NEAR(1.0 * floor.width() / floor.height(), 4.0 / 3, 0.03);
        level.header.screen = Aspect::Wide;
        const QRect wide = boundsOfColor(frameOf(level, worldOf(level), nullptr, {1600, 900}), 0x405060);
        QCOMPARE_NEAR(1.0 * wide.width() / wide.height(), 16.0 / 9, 0.03);
        const QImage middle = standard.copy(floor.adjusted(200, 200, -200, -200));
        QImage plain(middle.size(), middle.format());
        plain.fill(0xff405060);
        QCOMPARE(middle, plain);
    }

    void aRoofHidesThePlayerAndFadesWhenItsFlagTurnsOn() {
        Level level = fieldWithPlayer({100, 100});
        wearSheet(level);
        addImage(level, "roof.png", {{60, 60}, {260, 140}}, pictureBytes(Qt::red)).front = true;
        notesOfLast(level).when = terms("!inside");
        add<KeyActor>(level, {130, 100});
        notesOfLast(level).sets = terms("inside");
        World world = worldOf(level);
        QVERIFY(!shows(frameOf(level, world), cellColor(0, 3)));
        const QPoint corner = boundsOfColor(frameOf(level, world), Qt::red).topRight() + QPoint(-9, 9);
        QSet<QRgb> seen;
        for (int step = 0; step < 25; ++step) {
            run(world, Key::Right, 2);
            seen << frameOf(level, world).pixel(corner);
        }
        QVERIFY(seen.size() > 4);
        QVERIFY(!shows(frameOf(level, world), Qt::red));
        run(world, {}, 2);
        QVERIFY(shows(frameOf(level, world), cellColor(0, 2)));
    }

    void aSpriteSheetHasFourFacingsAndAWalk() {
        Level level = fieldWithPlayer({256, 192});
        wearSheet(level);
        World world = worldOf(level);
        int facing = 0;
        for (const Key key : {Key::Down, Key::Left, Key::Right, Key::Up}) {
            QSet<int> frames;
            for (int step = 0; step < 8; ++step) {
                run(world, key, 4);
                const QImage image = frameOf(level, world, nullptr, {320, 260});
                for (int frame = 0; frame < 4; ++frame)
                    if (shows(image, cellColor(frame, facing)))
                        frames << frame;
            }
            QCOMPARE(frames.size(), 4);
            ++facing;
        }
    }

    void theHerosLookIsSetOnceForAPack() {
        const FreshHome home;
        Level first = fieldWithPlayer({100, 100});
        wearSheet(first);
        QDir().mkpath(home.path("a"));
        exportLevel(first, home.path("a/a.json"));
        exportLevel(fieldWithPlayer({100, 100}), home.path("b.json"));
        writeBytes(home.path("pack.json"),
                   json("{'format': 'kekkai-pack', 'version': 1, 'levels': ['a/a.json', 'b.json']}"));
        Designer designer;
        designer.open(home.path("pack.json"));
        designer.open(home.path("a/a.json"));
        designer.showDock("Inspector");
        designer.command("Select All");
        auto* preview = designer.find<QWidget>("figurePreview");
        QVERIFY(preview);
        QTRY_VERIFY(shows(preview->grab().toImage(), cellColor(2, 3)));
        designer.command("Make It the Pack's Hero");
        pressKeys("Ctrl+S");
        QVERIFY(PackExport(loadPack(home.path("pack.json")).content, home.path("one.json"), {}).write().empty());
        QVERIFY(QFile::remove(home.path("hero.png")));
        const Pack pack = loadPack(home.path("one.json")).content;
        const Level& second = *pack.levels[1].level;
        QVERIFY(shows(frameOf(second, worldOf(second), &pack), cellColor(0, 3)));
    }

    void harmLedgesAndDoorsDifferInShapeInEveryTheme() {
        for (const ThemeName theme : themes) {
            QList<QImage> shapes;
            for (int kind = 0; kind < 4; ++kind) {
                Level level = fieldWithPlayer({24, 24});
                level.header.theme = theme;
                const QImage bare = frameOf(level);
                LineActor& line = addWall(level, {150, 200}, {350, 200});
                line.isFall = kind == 1;
                line.harmful = kind == 2;
                notesOfLast(level).when = kind == 3 ? terms("!open") : Terms();
                QImage shape = frameOf(level);
                for (int y = 0; y < shape.height(); ++y)
                    for (int x = 0; x < shape.width(); ++x)
                        shape.setPixel(x, y,
                                       std::abs(qGray(shape.pixel(x, y)) - qGray(bare.pixel(x, y))) > 24 ? 0xffffffff
                                                                                                         : 0xff000000);
                QVERIFY(!shapes.contains(shape));
                shapes << shape;
            }
        }
    }

    void smallBoldJapaneseIsNoHeavierThanLarge() {
        const auto inkAt = [](double size) {
            QImage image(400, 100, QImage::Format_ARGB32_Premultiplied);
            image.fill(0);
            QPainter painter(&image);
            PainterSurface(painter).drawWords("話しかけよう", {200, 50}, {.size = size}, {}, white);
            double ink = 0;
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    ink += qAlpha(image.pixel(x, y));
            return ink / (size * size);
        };
        QCOMPARE_NEAR(inkAt(12) / inkAt(48), 1, 0.25);
    }
};

KEKKAI_SUITE(LookTest)

} // namespace kekkai

#include "look_test.moc"
