#pragma once

#include "nav_mesh.h"

#include <functional>

namespace kekkai {

/// Follows the player through ledges. Where it can leave one depends on where it came in, so this keeps the stretch of
/// each border that it can cross, and not only which cells it can be in.
class Rides {
public:
    /// How far into a cell's cone the player must be, along each of its limits.
    using Depths = std::array<double, 2>;

    /// The part of a border that the player can cross.
    struct Label {
        NavMesh::Crossing crossing;
        Stretch stretch;
        Depths depths{};
        bool isQueued = true;
    };

    struct Wedge {
        int cell = 0;
        Vec2 at;
    };

    struct Result {
        std::vector<NavMesh::Crossing> entries = {};   ///< Into the ledges.
        std::vector<NavMesh::Crossing> crossings = {}; ///< Within them, and out.
        std::vector<Label> handovers = {};             ///< Into another cover within them, where the ride stops.
        std::vector<Wedge> wedges = {};                ///< Corners that it is carried into, and cannot leave.
    };

    /// `step` is the player's, and `mayStop` tells the covers of doors.
    Rides(const NavMesh& mesh, double step, std::function<bool(int cover)> mayStop)
        : m_mesh(mesh), m_step(step), m_mayStop(std::move(mayStop)), m_labelOf(mesh.crossingCount(), -1) {}

    /// For a player that can be anywhere just outside these crossings, each from a cell that is in no ledge.
    Result from(std::span<const NavMesh::Crossing> entries);
    Result from(int cell, Vec2 point);
    /// Goes on from where a ride has stopped. With `toTheEnd`, it stops at no other cover.
    Result from(std::span<const Label> handovers, bool toTheEnd);

private:
    struct Face {
        Segment line;
        bool isWall = true; ///< Or else a door, or another ledge.
    };

    void enter(NavMesh::Crossing crossing);
    void offer(NavMesh::Crossing crossing, Stretch stretch, Depths depths);
    Depths depthsOf(const Drift& drift, const Segment& part, const Drift* before, const Depths& depthsBefore) const;
    void spread(int cell, const Segment& source, const Depths& depths, Vec2 cameBy);
    void leave(int cell, std::span<const HalfPlane> reach, const Depths& depths, Vec2 cameBy);
    void listFaces(int cell);
    void noteWedge(int cell, Vec2 corner);
    Result finish(bool toTheEnd = false);

    const NavMesh& m_mesh;
    double m_step;
    std::function<bool(int cover)> m_mayStop;
    std::vector<int> m_labelOf;                  ///< By crossing, or -1.
    std::optional<std::pair<int, Vec2>> m_start; ///< A cell and a point, for a ride that begins within.
    std::vector<Label> m_labels;
    std::vector<int> m_queue;
    std::vector<Face> m_faces;      ///< Of the cell in hand, clockwise.
    int m_listed = NavMesh::noCell; ///< That cell, among entries.
    std::vector<Wedge> m_wedges;
};

} // namespace kekkai
