#include "designer.h"
#include "measure.h"
#include "tiled_maps.h"
#include "window.h"

#include <QProcess>

namespace kekkai {

namespace {

double panningFrame(Designer& designer) {
    const auto underPixel = [&](Vec2 pixel) { return designer.window().canvas().camera().toLevel(pixel); };
    Vec2 pixel = designer.window().canvas().viewSize() - Vec2{20, 20};
    designer.pressAt(underPixel(pixel), {}, Qt::MiddleButton);
    const double time = timeInWindow(41, [&] { designer.moveTo(underPixel(pixel += Vec2{-9, -5})); });
    designer.releaseAt(underPixel(pixel), {}, Qt::MiddleButton);
    return time;
}

} // namespace

void benchTiles() {
    table("A Tiled map of four layers",
          {"Map", "Wall edges", "convert, TMX", "JSON", "Playing, 1920 x 1080", "Panning, whole map", "At 100%"});
    for (const auto& kind : {std::tuple{"100 x 100, rooms", 100, false},
                             {"1,000 x 1,000, rooms", 1000, false},
                             {"1,000 x 1,000, noise", 1000, true}}) {
        const MapFolder folder;
        const QByteArray side = QByteArray::number(std::get<1>(kind));
        const QString map = folder.putMap(countryTmx(std::get<1>(kind), std::get<2>(kind)),
                                          "width='" + side + "' height='" + side + '\'');
        QProcess::execute("tiled", {"--export-map", "json", map, folder.filePath("a.tmj")});
        Level level = loadLevel(map).content;
        QStringList cells{std::get<0>(kind), QString::number(sceneOf(level)->solids.fixed().size())};
        for (const char* name : {"a.tmx", "a.tmj"}) {
            const ProcessCost cost =
                costOf({KEKKAI_PROGRAM, "convert", folder.filePath(name), folder.filePath("b.json")});
            cells << figure(cost.milliseconds) + ", " + figure(cost.megabytes, "MB");
        }
        level.header.screen = Aspect::Wide;
        for (Actor& actor : level.actors)
            if (std::holds_alternative<PlayerActor>(actor.data))
                actor.position.x = 400;
        cells << figure(scrollingFrame(level));
        Designer designer(level);
        designer.awaitCheck();
        for (const char* keys : {"Ctrl+/", "Ctrl+0"}) {
            pressKeys(keys);
            cells << figure(panningFrame(designer));
        }
        row(cells);
    }
}

} // namespace kekkai
