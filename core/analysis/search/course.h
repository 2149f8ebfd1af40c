#pragma once

#include "mesh/nav_mesh.h"

#include <queue>

#include <functional>

namespace kekkai {

/// How far each place is from the nearest of some ends, round the walls. It is searched backwards from them, towards
/// one start, and only as far as it is asked.
class Course {
public:
    struct End {
        int cell = 0;
        Vec2 at;
        double extra = 0; ///< Pixels that are counted on top.
    };

    /// Which ways are open. The first is over a border, and the second straight from one cover into another.
    struct Ways {
        std::function<bool(NavMesh::Crossing)> crosses;
        std::function<bool(int from, int to, Vec2 way)> enters;
    };

    explicit Course(const NavMesh& mesh)
        : m_mesh(mesh), m_bestOf(mesh.crossingCount(), infinity), m_lastIn(mesh.cellCount(), -1) {}

    /// Forgets the last ends.
    void lay(std::span<const End> ends, Vec2 start, Ways ways);
    std::optional<double> distanceFrom(Vec2 point);
    /// The corners of a way from there, and last, its end. They stand up to `margin` off the walls. None for no way.
    std::vector<Vec2> pathFrom(Vec2 point, double margin);
    bool isClear(Vec2 from, Vec2 to) const;

private:
    /// A point that a way goes through.
    struct Turn {
        Vec2 at;
        double distance = 0;
        int next = -1;
    };

    /// Through a part of its border, a cell looks towards a turn.
    struct Window {
        int cell = 0;
        int turn = 0;
        Segment span; ///< Just the turn's point, if the whole cell sees that.
        NavMesh::Crossing crossing{-1};
        int earlier = -1; ///< Of the same cell.
    };

    int addTurn(Vec2 at, int next, double penalty = 0);
    double distanceBy(const Segment& span, const Turn& turn, Vec2 point) const;
    void offer(const Window& window, double estimate);
    void lookThrough(const Window& window, NavMesh::Crossing exit);
    void rideThrough(const Window& window, NavMesh::Crossing exit);
    void expandNext();
    const Window* bestFor(Vec2 point, bool insists);

    const NavMesh& m_mesh;
    Ways m_ways;
    Vec2 m_start;
    std::vector<Turn> m_turns;
    std::vector<Window> m_windows;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> m_open;
    std::vector<double> m_bestOf; ///< By crossing, the least estimate. It is negative once that has been expanded.
    std::vector<int> m_lastIn;    ///< By cell, its latest window.
};

} // namespace kekkai
