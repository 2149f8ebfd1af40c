#include "lattice.h"

namespace kekkai {

namespace {

/// The cells to the left and right of a step.
std::array<Site, 2> cellsBeside(Site point, Heading heading) {
    const auto cells = point.cellsAround();
    return {cells[static_cast<int>(heading)], cells[static_cast<int>(turnedRight(heading))]};
}

} // namespace

struct Lattice::Flood {
    std::vector<Site> cells;
    size_t next = 0;
    bool escaped = false;

    bool isEnclosed() const { return !escaped && next == cells.size(); }
};

Lattice::Lattice(double width, double height)
    : m_columns(cellsIn(width)), m_rows(cellsIn(height)), m_marks(static_cast<size_t>(m_columns + 1) * (m_rows + 1)) {}

Site Lattice::cellAt(Vec2 position) {
    return {static_cast<int>(std::floor((position.x - margin) / pitch)),
            static_cast<int>(std::floor((position.y - margin) / pitch))};
}

Site Lattice::nearestPoint(Vec2 position) const {
    return cellAt(bounds().nearest(position) + Vec2{pitch, pitch} / 2);
}

bool Lattice::isDrawn(Site point, Heading heading) const {
    const bool forwards = heading == Heading::Right || heading == Heading::Down;
    const bool across = heading == Heading::Right || heading == Heading::Left;
    return has(forwards ? point : point.toward(heading), across ? EdgeRight : EdgeDown);
}

int Lattice::claimedBeside(Site point, Heading heading) const {
    const auto cells = cellsBeside(point, heading);
    return (isClaimed(cells[0]) ? 1 : 0) + (isClaimed(cells[1]) ? 1 : 0);
}

int Lattice::claimedAround(Site point) const {
    return claimedBeside(point, Heading::Up) + claimedBeside(point, Heading::Down);
}

void Lattice::begin(Site point) {
    m_marks[indexOf(point)] |= Visited;
    join(point);
}

void Lattice::join(Site point) {
    if (isJoined(point))
        return;
    m_marks[indexOf(point)] |= Joined;
    thread_local std::vector<Site> pending;
    for (pending.assign(1, point); !pending.empty();) {
        const Site here = pending.back();
        pending.pop_back();
        for (const Heading heading : headings) {
            const Site there = here.toward(heading);
            if (!isDrawn(here, heading) || isJoined(there) || claimedBeside(here, heading) == 2)
                continue;
            m_marks[indexOf(there)] |= Joined;
            pending.push_back(there);
        }
    }
}

int Lattice::draw(Site from, Heading heading) {
    const Site to = from.toward(heading);
    const bool closesLoop = !isDrawn(from, heading) && isJoined(to);
    const bool forwards = heading == Heading::Right || heading == Heading::Down;
    m_marks[indexOf(forwards ? from : to)] |= from.row == to.row ? EdgeRight : EdgeDown;
    begin(to);
    const auto cells = cellsBeside(from, heading);
    return closesLoop ? claimEither(cells[0], cells[1]) : 0;
}

/// One of the two cells has just been cut off. Flooding from both in turn finds which, without crossing the rest.
int Lattice::claimEither(Site first, Site second) {
    std::array<Flood, 2> floods{{{{first}}, {{second}}}};
    for (Flood& flood : floods) {
        flood.escaped = !hasCell(flood.cells[0]);
        if (flood.escaped)
            flood.cells.clear();
        else
            m_marks[indexOf(flood.cells[0])] |= Flooded;
    }
    while (!floods[0].isEnclosed() && !floods[1].isEnclosed() && !(floods[0].escaped && floods[1].escaped))
        for (Flood& flood : floods)
            if (!flood.escaped)
                spread(flood);

    // The outside never runs dry: it reaches the rim first.
    int count = 0;
    for (const Flood& flood : floods) {
        const bool enclosed = flood.isEnclosed();
        for (const Site cell : flood.cells)
            m_marks[indexOf(cell)] ^= enclosed ? Flooded | Claimed : Flooded;
        if (enclosed)
            count += static_cast<int>(flood.cells.size());
    }
    m_claimed += count;
    return count;
}

void Lattice::spread(Flood& flood) {
    const Site cell = flood.cells[flood.next++];
    const Site farCorner{cell.column + 1, cell.row + 1};
    const std::array<bool, 4> fenced{isDrawn(cell, Heading::Right), isDrawn(farCorner, Heading::Up),
                                     isDrawn(farCorner, Heading::Left), isDrawn(cell, Heading::Down)};
    for (const Heading heading : headings) {
        if (fenced[static_cast<int>(heading)])
            continue;
        const Site beyond = cell.toward(heading);
        if (!hasCell(beyond)) {
            flood.escaped = true;
        } else if (!has(beyond, Flooded)) {
            m_marks[indexOf(beyond)] |= Flooded;
            flood.cells.push_back(beyond);
        }
    }
}

void Lattice::wipeTrail() {
    for (int row = 0; row <= m_rows; ++row) {
        for (int column = 0; column <= m_columns; ++column) {
            std::uint8_t& marks = m_marks[indexOf({column, row})];
            marks &= EdgeRight | EdgeDown | Claimed;
            if ((marks & EdgeRight) != 0 && claimedBeside({column, row}, Heading::Right) == 0)
                marks ^= EdgeRight;
            if ((marks & EdgeDown) != 0 && claimedBeside({column, row}, Heading::Down) == 0)
                marks ^= EdgeDown;
        }
    }
}

} // namespace kekkai
