#include "big_levels.h"
#include "files.h"
#include "measure.h"

#include <QtWidgets>

namespace kekkai {

namespace {

/// Real time from starting a program until a wall in pure magenta is on the screen.
double untilMagenta(const QStringList& command) {
    QScreen* screen = QGuiApplication::primaryScreen();
    const auto shows = [&] {
        const QImage strip = screen->grabWindow(0, 0, 300, 900, 40).toImage();
        for (int y = 0; y < strip.height(); ++y)
            for (int x = 0; x < strip.width(); ++x)
                if (const QRgb pixel = strip.pixel(x, y); std::min(qRed(pixel), qBlue(pixel)) > qGreen(pixel) + 70)
                    return true;
        return false;
    };
    while (shows())
        QThread::msleep(10);
    QElapsedTimer clock;
    clock.start();
    QProcess program;
    program.start(command[0], command.mid(1));
    while (!shows()) {
        if (clock.hasExpired(20'000))
            qFatal("%s showed no level.", qPrintable(command[0]));
        QThread::msleep(2);
    }
    const double time = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    program.kill();
    program.waitForFinished();
    return time;
}

} // namespace

void benchFiles() {
    table("Open and save 100,000 walls", {"Program", "Time", "Memory", "Time / Kekkai's", "Memory / Kekkai's"});
    const QTemporaryDir folder;
    const Level level = scatteredWalls(100'000);
    for (const char* name : {"a.json", "a.tmx", "a.tmj"})
        exportLevel(level, folder.filePath(name));
    const ProcessCost ours =
        costOf({KEKKAI_PROGRAM, "convert", folder.filePath("a.json"), folder.filePath("b.json")}, 5);
    const auto report = [&](const char* name, ProcessCost cost) {
        row({name, figure(cost.milliseconds), figure(cost.megabytes, "MB"),
             figure(cost.milliseconds / ours.milliseconds, "x"), figure(cost.megabytes / ours.megabytes, "x")});
    };
    report("Kekkai, JSON", ours);
    report("Tiled, JSON",
           costOf({"tiled", "--export-map", "json", folder.filePath("a.tmj"), folder.filePath("b.tmj")}));
    report("Tiled, TMX", costOf({"tiled", "--export-map", "tmx", folder.filePath("a.tmx"), folder.filePath("b.tmx")}));
}

void benchLaunch() {
    table("From launch to the first drawn level, 1,000 walls, in real time", {"Kekkai", "Tiled", "Tiled / Kekkai"});
    const QTemporaryDir folder;
    Level level = scatteredWalls(1000);
    exportLevel(level, folder.filePath("a.tmx"));
    writeBytes(folder.filePath("a.tmx"),
               readBytes(folder.filePath("a.tmx")).replace("#f2f4f8", "#ff00ff").replace(" type=\"line\"", ""));
    for (Actor& actor : level.actors)
        actor.editNotes().color = {0xffff00ff};
    exportLevel(level, folder.filePath("a.json"));
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int run = 0; run < 9; ++run) {
        ours.push_back(untilMagenta({KEKKAI_PROGRAM, folder.filePath("a.json")}));
        theirs.push_back(untilMagenta({"tiled", "--new-instance", folder.filePath("a.tmx")}));
    }
    row({figure(median(ours)), figure(median(theirs)), figure(median(theirs) / median(ours), "x")});
}

} // namespace kekkai
