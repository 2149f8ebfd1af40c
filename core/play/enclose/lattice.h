#pragma once

#include "shapes.h"

#include <array>
#include <cstdint>
#include <vector>

namespace kekkai {

enum class Heading : std::uint8_t { Up, Right, Down, Left };
constexpr std::array<Heading, 4> headings{Heading::Up, Heading::Right, Heading::Down, Heading::Left};

constexpr Heading turnedRight(Heading heading) {
    return static_cast<Heading>((static_cast<int>(heading) + 1) % 4);
}
constexpr Heading opposite(Heading heading) {
    return turnedRight(turnedRight(heading));
}

/// A point of the lattice, or the cell that has it as its top left corner.
struct Site {
    int column = 0;
    int row = 0;

    constexpr Site toward(Heading heading) const {
        return {column + (heading == Heading::Right ? 1 : 0) - (heading == Heading::Left ? 1 : 0),
                row + (heading == Heading::Down ? 1 : 0) - (heading == Heading::Up ? 1 : 0)};
    }
    /// The four cells that have this point as a corner, clockwise from the top left.
    constexpr std::array<Site, 4> cellsAround() const {
        return {{{column - 1, row - 1}, {column, row - 1}, {column, row}, {column - 1, row}}};
    }
    friend constexpr bool operator==(Site, Site) = default;
};

constexpr Vec2 vectorOf(Heading heading) {
    const Site step = Site{}.toward(heading);
    return {static_cast<double>(step.column), static_cast<double>(step.row)};
}

/// Enclose's ground: which edges are drawn and which cells claimed.
class Lattice {
public:
    static constexpr int pitch = 8;
    static constexpr int margin = 32;

    Lattice() = default;
    Lattice(double width, double height);

    /// Of cells. There is one more of points each way.
    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    int claimed() const { return m_claimed; }
    int percentOf(int cells) const { return cells * 100 / (m_columns * m_rows); }
    int percent() const { return percentOf(m_claimed); }
    std::span<const std::uint8_t> bytes() const { return m_marks; }
    /// A place for each point in an array as long as `bytes`.
    int indexOf(Site site) const { return site.row * (m_columns + 1) + site.column; }

    static constexpr Vec2 positionOf(Site point) {
        return Vec2{margin, margin} + Vec2{1.0 * point.column, 1.0 * point.row} * pitch;
    }
    /// It may lie outside the lattice.
    static Site cellAt(Vec2 position);
    Site nearestPoint(Vec2 position) const;
    Box bounds() const { return {positionOf({}), positionOf({m_columns, m_rows})}; }
    /// The bounds of the lattice that a level of this size has.
    static Box boundsFor(double width, double height) {
        return {positionOf({}), positionOf({cellsIn(width), cellsIn(height)})};
    }
    bool hasPoint(Site site) const {
        return site.column >= 0 && site.row >= 0 && site.column <= m_columns && site.row <= m_rows;
    }
    bool hasCell(Site site) const { return hasPoint(site) && site.column < m_columns && site.row < m_rows; }

    bool isClaimed(Site cell) const { return has(cell, Claimed); }
    bool isVisited(Site point) const { return has(point, Visited); }
    /// Whether drawn edges lead from this point to the ship, so that drawing a new edge to it closes a loop.
    bool isJoined(Site point) const { return has(point, Joined); }
    bool isDrawn(Site point, Heading heading) const;
    int claimedBeside(Site point, Heading heading) const;
    int claimedAround(Site point) const;

    /// Calls `visit(box)` for each unbroken run of claimed cells in a row, from column `first` up to `end`.
    template <class Visit>
    void forEachClaimedRun(int row, int first, int end, Visit visit) const {
        for (int column = first; column < end; ++column) {
            const int from = column;
            while (column < end && isClaimed({column, row}))
                ++column;
            if (column > from)
                visit(Box{positionOf({from, row}), positionOf({column, row + 1})});
        }
    }

    /// The ship appears on a point.
    void begin(Site point);
    /// The ship arrives from `from`. Gives the number of cells that this claims, at a cost in step with it.
    int draw(Site from, Heading heading);
    /// Forgets the red edges and the visited points.
    void wipeTrail();

private:
    enum Mark : std::uint8_t { EdgeRight = 1, EdgeDown = 2, Claimed = 4, Visited = 8, Joined = 16, Flooded = 32 };
    struct Flood;

    static int cellsIn(double side) { return static_cast<int>(side - 2 * margin) / pitch; }

    bool has(Site site, Mark mark) const { return hasPoint(site) && (m_marks[indexOf(site)] & mark) != 0; }
    void join(Site point);
    int claimEither(Site first, Site second);
    void spread(Flood& flood);

    int m_columns = 1;
    int m_rows = 1;
    int m_claimed = 0;
    std::vector<std::uint8_t> m_marks;
};

} // namespace kekkai
