#include "building.h"
#include "digest.h"
#include "suite.h"

namespace kekkai {

namespace {

/// Floods the whole lattice from outside, and compares what stays dry with what is claimed.
bool claimsMatchFloodFill(const Lattice& lattice) {
    const int stride = lattice.columns() + 2;
    std::vector<bool> wet(static_cast<size_t>(stride) * (lattice.rows() + 2));
    const auto wetAt = [&](Site cell) { return wet[(cell.row + 1) * stride + cell.column + 1]; };
    for (std::vector<Site> pending{{-1, -1}}; !pending.empty();) {
        const Site cell = pending.back();
        pending.pop_back();
        if (cell.column < -1 || cell.row < -1 || cell.column > lattice.columns() || cell.row > lattice.rows() ||
            wetAt(cell))
            continue;
        wetAt(cell) = true;
        if (!lattice.isDrawn(cell, Heading::Right))
            pending.push_back(cell.toward(Heading::Up));
        if (!lattice.isDrawn(cell, Heading::Down))
            pending.push_back(cell.toward(Heading::Left));
        if (!lattice.isDrawn(cell.toward(Heading::Down), Heading::Right))
            pending.push_back(cell.toward(Heading::Down));
        if (!lattice.isDrawn(cell.toward(Heading::Right), Heading::Down))
            pending.push_back(cell.toward(Heading::Right));
    }
    int dry = 0;
    for (int row = 0; row < lattice.rows(); ++row) {
        for (int column = 0; column < lattice.columns(); ++column) {
            if (wetAt({column, row}) == lattice.isClaimed({column, row}))
                return false;
            dry += wetAt({column, row}) ? 0 : 1;
        }
    }
    return dry == lattice.claimed();
}

Level busyLevel(std::uint64_t seed) {
    Random random(seed);
    Level level = Level::blank(Mode::Enclose);
    level.header.width = 100 + random.below(200);
    level.header.height = 100 + random.below(200);
    level.header.lives = 10'000;
    for (int i = random.below(4); i > 0; --i) {
        const Vec2 from = somewhereIn(level.header.bounds(), random);
        addWall(level, from, from + someDirection(random) * 40).isFall = random.chance(0.5);
    }
    return level;
}

} // namespace

class EncloseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomGamesKeepTheRules() {
        int claims = 0;
        int rimReturns = 0;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const ScenePtr scene = sceneOf(busyLevel(seed));
            const Replay keys = randomKeys(seed, 20'000, 12);
            World world = startWorld(scene, keys.start);
            while (world.tick < keys.ticks) {
                const Events events = tick(world, keys.keysAt(world.tick));
                const Lattice& lattice = world.enclose()->lattice;
                const Ship& ship = world.enclose()->ship;
                QVERIFY(lattice.bounds().contains(world.player));
                QVERIFY(ship.progress == 0 || lattice.claimedBeside(ship.point, ship.leg) < 2);
                if (events != Events{} || world.tick % 64 == 0)
                    QVERIFY(claimsMatchFloodFill(lattice));
                claims += events.has(Event::Claim) ? 1 : 0;
                if (!events.has(Event::Return) || lattice.claimed() == 0)
                    continue;
                QVERIFY(lattice.claimedAround(ship.point) % 4 != 0);
                QVERIFY(isOpen(lattice, scene->solids, ship.point, ship.heading));
                rimReturns += lattice.bounds().grown(-1).contains(world.player) ? 0 : 1;
            }
            QCOMPARE(digestOf(playedOut(scene, keys)), digestOf(world));
        }
        QVERIFY(claims > 200);
        QVERIFY(rimReturns > 10);
    }

    void enemiesSpawnOutsideHeadingInUpToTheLimit() {
        Level level = Level::blank(Mode::Enclose);
        level.header.spawnSeconds = 0.1;
        level.header.lives = 1000;
        World world = worldOf(level);
        size_t most = 0;
        for (int serial = 0; world.tick < 1200;) {
            tick(world, {});
            most = std::max(most, world.bodySet.bodies().size());
            if (world.bodySet.bodies().empty() || world.bodySet.bodies().back().serial <= serial)
                continue;
            const Body& enemy = world.bodySet.bodies().back();
            serial = enemy.serial;
            const Vec2 inward = level.header.bounds().nearest(enemy.before) - enemy.before;
            QCOMPARE_NEAR(length(inward), 32.0, 1e-9);
            QCOMPARE_NEAR(enemy.speed, 1.2, 1e-9);
            QVERIFY(dot(unit(inward), unit(enemy.velocity)) >= Rotation::degrees(54).cos - 1e-9);
        }
        QCOMPARE(most, size_t{6});
    }

    void harmfulWallsCountWithinFourteenPixels() {
        for (const double off : {14.0, 14.1}) {
            Level level = Level::blank(Mode::Enclose);
            level.header.spawnSeconds = 0;
            addWall(level, {100, 176 - off}, {120, 176 - off}).harmful = true;
            World world = worldOf(level);
            QCOMPARE(run(world, {}, 100).has(Event::Miss), off == 14.0);
        }
    }

    void aClearOutranksAMissOnTheSameTick() {
        Level level = Level::blank(Mode::Enclose);
        level.header.spawnSeconds = 0;
        World world = worldOf(level);
        run(world, {}, 1327);
        QCOMPARE(tick(world, Key::GiveUp), Event::Claim | Event::Cleared);
        QCOMPARE(world.lives, 5);
    }
};

KEKKAI_SUITE(EncloseTest)

} // namespace kekkai

#include "enclose_test.moc"
