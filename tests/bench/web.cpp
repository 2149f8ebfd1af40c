#include "art_files.h"
#include "big_levels.h"
#include "browser.h"
#include "built_in.h"
#include "files.h"
#include "mazes.h"
#include "measure.h"
#include "web/web_page.h"

#include <QElapsedTimer>

namespace kekkai {

namespace {

/// Reading a pixel back makes the canvas draw all that it has only noted so far.
constexpr const char* stopwatch = R"(
    const finish = () => document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
    const real = requestAnimationFrame;
    window.costs = [];
    window.requestAnimationFrame = next => {
        if (!window.titleTime)
            kekkai.ready.then(() => real(() => { finish(); window.titleTime ??= performance.now(); }));
        real(now => {
            const began = performance.now();
            next(now);
            finish();
            costs.push(performance.now() - began);
        });
    };)";

void measure(Browser& browser, const QString& name, const Pack& pack) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("game.html");
    QElapsedTimer clock;
    clock.start();
    PackExport(pack, path, {}).write();
    const double exportTime = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    std::vector<double> titles;
    while (titles.size() < 5 && browser.opens(path) && browser.waitsFor("window.titleTime"))
        titles.push_back(browser.run("titleTime").toDouble());
    while (browser.run("kekkai.state()").isNull())
        for (const bool isDown : {true, false})
            browser.setKey("Enter", isDown);
    browser.setKey("ArrowRight", true);
    const bool isTimed = browser.waitsFor("kekkai.state()?.tick > 20") && browser.run("costs.length = 0") == 0 &&
                         browser.waitsFor("costs.length >= 90");
    browser.setKey("ArrowRight", false);
    const QByteArray page = readBytes(path);
    const auto frameAt = [&](double share) {
        return isTimed
                   ? figure(
                         browser
                             .run(
                                 QStringLiteral("costs.slice(0, 90).sort((a, b) => a - b)[%1]").arg(qRound(89 * share)))
                             .toDouble())
                   : "-";
    };
    row({name, figure(static_cast<double>(page.size()) / 1e3, "kB"),
         figure(static_cast<double>(qCompress(page, 9).size()) / 1e3, "kB"), figure(exportTime), figure(median(titles)),
         frameAt(0.5), frameAt(0.95)});
}

} // namespace

void benchWeb() {
    if (whyNoWebPage() || !Browser::isInstalled())
        return table("The web page was skipped: it needs Chromium and the WebAssembly toolchain", {});
    table("A web page, in headless Chromium at 1280 x 720 with no GPU",
          {"Game", "On disk", "Gzipped", "Export", "To the title", "A frame", "Slowest 5%"});
    Browser browser;
    browser.setScreen({1280, 720});
    browser.inject(stopwatch);
    for (const Game& game : builtInGames())
        measure(browser, game.pack->name.en, *game.pack);
    for (const auto& theme : {std::pair{"neon", ThemeName::Neon}, {"shrine", ThemeName::Shrine}}) {
        Level level = menagerie(Mode::Field);
        level.header.theme = theme.second;
        level.header.lives = 99;
        measure(browser, QStringLiteral("Every type of actor, %1").arg(theme.first), Pack::of(level));
    }
    measure(browser, "A backdrop, 200 textures and 200 sprites",
            Pack::of(paintedLevel(ThemeName::Shrine, {1366, 768})));
    for (const int times : {10, 100}) {
        measure(browser, QStringLiteral("Machines × %1").arg(times), Pack::of(repeatedLevel(9, times)));
        measure(browser, QStringLiteral("The Rain Thief × %1").arg(times), repeatedGame(times));
    }
    for (const int side : {10, 100}) {
        Level level = maze(7, side, side, side, 0.1).level;
        level.header.theme = ThemeName::Garden;
        measure(browser, QStringLiteral("A maze of %L1 actors").arg(level.actors.size()), Pack::of(level));
    }
}

} // namespace kekkai
