#include "big_levels.h"
#include "building.h"
#include "check.h"
#include "ghost.h"
#include "measure.h"
#include "solver.h"
#include "timeline.h"
#include "window.h"

#include <malloc.h>

namespace kekkai {

namespace {

double solving(const Level& level) {
    return cpuMilliseconds([&] {
        Progress progress;
        if (solve(sceneOf(level), {}, 60, progress).verdict != Solution::Verdict::Solved)
            qFatal("Not solved: %s", qPrintable(level.header.name.en));
    });
}

/// Each tick of the player's toing and froing crosses the edge of a plate.
void benchFlags() {
    for (const bool ownConditions : {false, true}) {
        Level level = scatteredWalls(100'000);
        int doors = 0;
        for (Actor& actor : level.actors)
            if (actor.has(Role::End) && actor.id % 10 == 0)
                actor.editNotes().when = terms(ownConditions ? QStringLiteral("open !%1").arg(++doors) : "open");
        World world = worldOf(level);
        add<ZoneActor>(level, world.player + Vec2{27, 0});
        notesOfLast(level).holds = terms("open");
        world = worldOf(level);
        tick(world, Key::Right);
        const auto flip = [&] {
            if (!tick(world, world.tick % 2 == 0 ? Key::Right : Key::Left).has(Event::DoorOpens | Event::DoorShuts))
                qFatal("The flag did not flip.");
        };
        row({ownConditions ? "The same, where each also has a flag of its own"
                           : "A tick that flips a flag for 10,000 of 100,000 walls",
             figure(medianOf(101, flip) * 1000, "µs"), "1 ms"});
    }
}

void benchSolver() {
    for (const Game& game : builtInGames()) {
        double slowest = 0;
        for (const Pack::Entry& entry : game.pack->levels)
            slowest = std::max(slowest, solving(*entry.level));
        row({"Solve a built-in level, the slowest in \"" + game.pack->name.en + '"', figure(slowest), "10 s"});
    }
}

void benchHourOfPlay(const Level& level) {
    const Replay keys = randomKeys(1, 60 * 60 * ticksPerSecond, 20);
    const size_t before = mallinfo2().uordblks + mallinfo2().hblkhd;
    Timeline timeline(sceneOf(level), {.lives = 1'000'000});
    while (timeline.world().tick < keys.ticks)
        timeline.play(keys.keysAt(timeline.world().tick));
    row({"Memory for an hour of play",
         figure(static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd - before) / (1 << 20), "MB"), "100 MB"});
    Random random;
    row({"Scrub to any tick of that hour",
         figure(medianOf(51, [&] { timeline.seek(random.below(static_cast<int>(keys.ticks))); })), ""});
}

void benchLargestLattice() {
    Level level = Level::blank(Mode::Enclose);
    level.header.width = level.header.height = describe(Mode::Enclose).mostSide;
    level.header.spawnSeconds = 0;
    World world = worldOf(level);
    double slowest = 0;
    while (world.status == Status::Playing)
        slowest = std::max(slowest, cpuMilliseconds([&] { tick(world, {}); }));
    row({QStringLiteral("The slowest tick on the largest lattice, claiming %L1 cells")
             .arg(world.enclose()->lattice.claimed()),
         figure(slowest), "16 ms"});
    level.header.spawnSeconds = 1;
    row({"Solve the largest lattice, with enemies", figure(solving(level)), ""});
}

} // namespace

void benchAnalysis() {
    table("Analysis, on 500 actors of which 50 move unless it says otherwise", {"Work", "Time", "Goal"});
    Level level = ordinaryLevel();
    const Replay minute = randomKeys(1, 60 * ticksPerSecond, 20);
    row({"Trace the ghost of a 60 s run", figure(medianOf(11, [&] { ghostOf(sceneOf(level), minute); })), "16 ms"});
    {
        Designer designer(level);
        designer.window().analysis().setLastRun(minute);
        designer.pressAt(designer.document().parts()[1].line.middle());
        std::vector<double> times;
        for (int i = 1; i <= 21; ++i) {
            QElapsedTimer clock;
            clock.start();
            designer.moveTo(level.actors[1].position + Vec2{8.0 * i, 0});
            do
                settleWindow();
            while (!designer.window().analysis().isGhostCurrent());
            settleWindow();
            times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
        designer.releaseAt({});
        row({"From a wall's drag to that ghost on screen, in real time", figure(median(times)), "16 ms"});
    }
    Progress progress;
    row({"Check", figure(medianOf(11, [&] { check(sceneOf(level), progress); })), "100 ms"});
    benchSolver();
    benchFlags();
    std::erase_if(level.actors, [](const Actor& actor) { return actor.parts().traits.goal; });
    benchHourOfPlay(level);
    benchLargestLattice();
}

} // namespace kekkai
