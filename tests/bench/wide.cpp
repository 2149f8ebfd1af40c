#include "big_levels.h"
#include "edits/layers.h"
#include "files.h"
#include "measure.h"
#include "replay_json.h"
#include "window.h"

#include <QElapsedTimer>
#include <QLineEdit>

namespace kekkai {

namespace {

struct Shape {
    QString name;
    Level level;
};

using Results = std::vector<std::pair<QString, QStringList>>;

class Column {
public:
    explicit Column(Results& results) : m_results(results) {}
    void add(const QString& work, double milliseconds) {
        if (m_next == m_results.size())
            m_results.emplace_back(work, QStringList());
        m_results[m_next++].second << figure(milliseconds, "");
    }

private:
    Results& m_results;
    size_t m_next = 0;
};

void inWindow(const Level& level, Column& column) {
    Designer designer(level);
    const auto time = [&](const char* work, const std::function<void()>& input, const char* before = "Ctrl+Shift+A") {
        column.add(work, timeInWindow(3, input, [&] {
                       designer.window().canvas().setFocus();
                       designer.document().history().setIndex(0);
                       pressKeys(before);
                   }));
    };
    const auto keys = [](const char* names) { return [=] { pressKeys(names); }; };
    time("Redraw the whole level", keys("Ctrl+/"));
    int count = 0;
    time(
        "Hover and snap",
        [&] {
            designer.moveTo(designer.document().parts()[2].restBounds().low +
                            Vec2{4.0 * ++count, 0} / designer.window().canvas().camera().zoom);
        },
        "L");
    time("Draw a wall", [&] { designer.drag({}, level.header.bounds().centre()); }, "L");
    time("Select all", keys("Ctrl+A"), "S Ctrl+Shift+A");
    time("Copy all", keys("Ctrl+C"), "Ctrl+A");
    time("Paste all", keys("Ctrl+Shift+V"));
    time("Flip all", keys("X"), "Ctrl+A");
    time("Delete all", keys("Del"), "Ctrl+A");
    time("Set a field of all", [&] { designer.enter("y", "50"); }, "Ctrl+A");
    time(
        "Move all to a new layer", [&] { addLayer(designer.document()), moveSelectionToLayer(designer.document(), 1); },
        "Ctrl+A");
    designer.showDock("Actors");
    time("Search the actor list",
         [&] { designer.find<QLineEdit>("search")->setText(++count % 2 == 0 ? "wall" : "goal"); });
    time("Find anything, three letters", [&] {
        onDialog([](QWidget& dialog) {
            typeText("zor");
            dialog.close();
        });
        pressKeys("Ctrl+K");
        designer.awaitKeyboard();
    });
    time("Copy the level for recovery", [&] { designer.document().committedLevel(); });
    time("F5", keys("F5"), "F8 Ctrl+A Down Ctrl+Shift+A");
    pressKeys("F6");
    column.add("A played frame", timeInWindow(9, keys("F7")));
}

void onCommandLine(const Level& level, Column& column) {
    const QTemporaryDir folder;
    exportLevel(level, folder.filePath("a.json"));
    for (const char* command : {"convert a.json b.json", "convert a.json b.tmx", "convert b.tmx c.json",
                                "convert a.json b.png", "convert a.json b.svg", "convert a.json b.html --force",
                                "sim a.json --ticks 3600", "check a.json", "solve a.json -o run.json --seconds 5"}) {
        QStringList words = QString(command).split(u' ');
        for (QString& word : words)
            if (word.contains(u'.'))
                word = folder.filePath(word);
        column.add(QStringLiteral("`%1`").arg(command), costOf(QStringList{KEKKAI_PROGRAM} + words, 1).milliseconds);
    }
}

void compare(const char* title, const std::vector<Shape>& shapes) {
    Results results;
    QStringList headings{"Work"};
    for (const Shape& shape : shapes) {
        Column column(results);
        headings << shape.name;
        inWindow(shape.level, column);
        onCommandLine(shape.level, column);
    }
    table(title, headings);
    for (const auto& result : results)
        row(QStringList{result.first} + result.second);
}

QString realTime(const std::function<void()>& work, const std::function<bool()>& isDone) {
    QElapsedTimer clock;
    clock.start();
    work();
    QCoreApplication::processEvents();
    return QTest::qWaitFor(isDone, 120'000) ? figure(static_cast<double>(clock.nsecsElapsed()) / 1e6) : "Unfinished";
}

void timeGame(int times) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("game.json");
    const Pack pack = repeatedGame(times);
    PackExport(pack, path, {}).write();
    QDir(folder.path()).mkdir("runs");
    for (int run = 0; run < 10 * times; ++run) {
        const Replay keys = randomKeys(run, 3600, 20);
        writeBytes(folder.filePath(QStringLiteral("runs/%1.json").arg(run)), replayBytes({&keys, 1}));
    }
    Designer designer(*pack.levels[9].level);
    const PlayersRuns& runs = designer.window().canvas().playersRuns();
    row({QString::number(pack.levels.size()), realTime([&] { designer.open(path); }, [] { return true; }),
         realTime([] { pressKeys("Ctrl+M"); },
                  [&] { return designer.find<QLabel>("packSummary")->text().startsWith("Proven"); }),
         figure(timeInWindow(3,
                             [&] {
                                 designer.enter(
                                     "packAuthor",
                                     QString::number(designer.window().workspace().pack()->history().count()));
                             })),
         figure(costOf({KEKKAI_PROGRAM, "check", path}, 1).milliseconds), QString::number(10 * times),
         realTime([&] { designer.window().showRuns({folder.filePath("runs")}); },
                  [&] { return !runs.routes().empty(); }),
         figure(timeInWindow(3, [] { pressKeys("Ctrl+/"); }))});
}

} // namespace

void benchGame() {
    std::vector<Shape> shapes;
    for (const auto& level : {std::pair{"Machines", 9}, {"Levers", 10}})
        for (const int copies : {1, 10, 100})
            shapes.push_back(
                {QStringLiteral("%1 × %2").arg(level.first).arg(copies), repeatedLevel(level.second, copies)});
    compare("Levels of a game, in milliseconds", shapes);
    table("A whole game", {"Levels", "Open it", "Its map, checked", "Edit it", "`check`", "Players' runs of a minute",
                           "Show them", "Redraw them"});
    for (const int times : {1, 10, 100})
        timeGame(times);
}

void benchWide() {
    compare("Every feature, in milliseconds", {{"1,000 walls", scatteredWalls(1000)},
                                               {"10,000", scatteredWalls(10'000)},
                                               {"100,000", scatteredWalls(100'000)},
                                               {"10,000 long diagonals", longDiagonals(10'000)},
                                               {"10,000 in a clump", denseClump(10'000)},
                                               {"10,000-point polygon", onePolygon(10'000)},
                                               {"1,000 in a huge world", nearlyEmptyWorld(1000)}});
}

} // namespace kekkai
