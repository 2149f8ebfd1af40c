#include "ship.h"

#include "overlap.h"

namespace kekkai {

namespace {

bool steerOnPoint(Ship& ship, const Lattice& lattice, const TerrainView& solids) {
    const auto open = [&](Heading heading) { return isOpen(lattice, solids, ship.point, heading); };
    if (open(ship.wanted)) {
        ship.heading = ship.wanted;
        return true;
    }
    if (open(ship.heading))
        return true;
    const Heading back = opposite(ship.heading);
    const auto turn = std::ranges::find_if(headings, [&](Heading heading) { return heading != back && open(heading); });
    if (turn == headings.end() && !open(back))
        return false;
    ship.wanted = ship.heading = turn == headings.end() ? back : *turn;
    return true;
}

} // namespace

bool isWalled(const TerrainView& solids, Site from, Heading heading) {
    const Segment step{Lattice::positionOf(from), Lattice::positionOf(from.toward(heading))};
    thread_local std::vector<int> found;
    solids.queryFixed(step.bounds().grown(safetyMargin), found);
    return std::ranges::any_of(found, [&](int i) {
        const Obstacle& obstacle = solids.fixed()[i];
        if (!obstacle.isLine() && obstacle.isTurned())
            return obstacle.inOwnFrame(step).meets(Box::around({}, obstacle.hull.half));
        if (!obstacle.isLine())
            return separation(step.nearest(obstacle.line.a) - obstacle.line.a, obstacle.hull).gap <= 0;
        const bool letsThrough = obstacle.kind == Obstacle::Kind::Ledge && dot(step.delta(), obstacle.arrow) > 0;
        return !letsThrough && overlaps(step, obstacle.line);
    });
}

bool isOpen(const Lattice& lattice, const TerrainView& solids, Site from, Heading heading) {
    return lattice.hasPoint(from.toward(heading)) && lattice.claimedBeside(from, heading) < 2 &&
           !isWalled(solids, from, heading);
}

std::optional<int> sail(Ship& ship, Lattice& lattice, const TerrainView& solids, Keys pressed) {
    const auto key = std::ranges::find_if(headings, [&](Heading heading) { return pressed.has(keyFor(heading)); });
    if (key != headings.end())
        ship.wanted = *key;

    if (ship.progress == 0) {
        if (!steerOnPoint(ship, lattice, solids))
            return std::nullopt;
        ship.leg = ship.heading;
    } else if (ship.wanted == opposite(ship.heading)) {
        const Site ahead = ship.heading == ship.leg ? ship.point.toward(ship.leg) : ship.point;
        if (isOpen(lattice, solids, ahead, ship.wanted))
            ship.heading = ship.wanted;
    }
    ship.progress += ship.heading == ship.leg ? 1 : -1;
    if (ship.progress < Lattice::pitch)
        return 0;
    ship.progress = 0;
    const int claimed = lattice.draw(ship.point, ship.leg);
    ship.point = ship.point.toward(ship.leg);
    return claimed;
}

} // namespace kekkai
