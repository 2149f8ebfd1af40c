#include "check_rooms.h"

#include "level_limits.h"

namespace kekkai {

namespace {

struct Room {
    double area = 0; ///< That the player's centre has, on tiles.
    double largestCell = 0;
    Vec2 at;
};

/// Walls are hollow, so rock is told from a room by the closed ones that wind round it.
bool isInRock(const Scene& scene, Vec2 point) {
    std::vector<int> found;
    scene.solids.fixedIndex().query({{-limits::coordinate, point.y}, point}, found);
    int turns = 0;
    for (const int i : found) {
        const Obstacle& wall = scene.solids.fixed()[i];
        const std::span<const Segment> edges =
            wall.owner.actor() ? scene.parts[*wall.owner.actor()].edges() : std::span<const Segment>();
        const bool downwards = wall.line.b.y > point.y;
        if (edges.size() > 2 && edges.front().a == edges.back().b && (wall.line.a.y > point.y) != downwards &&
            (cross(wall.line.delta(), point - wall.line.a) < 0) == downwards)
            turns += downwards ? 1 : -1;
    }
    return turns != 0;
}

} // namespace

void checkRooms(const Scene& scene, const NavMesh& mesh, const std::function<bool(int)>& isReached,
                Problems& problems) {
    std::vector<const Parts*> floors;
    for (const int place : scene.scenery)
        if (scene.parts[place].look == Look::Tiles && !scene.parts[place].styled().front)
            floors.push_back(&scene.parts[place]);
    if (floors.empty())
        return;
    const double leastArea = 4 * scene.playerHull.half.x * scene.playerHull.half.y;
    std::vector<Room> rooms;
    std::vector<bool> seen(mesh.cellCount());
    std::vector<int> cells;
    for (int first = 0; first < mesh.cellCount(); ++first) {
        if (seen[first] || isReached(first))
            continue;
        Room room;
        double whole = 0;
        seen[first] = true;
        for (cells.assign(1, first); !cells.empty();) {
            const int cell = cells.back();
            cells.pop_back();
            const double area = areaOf(mesh.corners(cell));
            const Vec2 middle = middleOf(mesh.corners(cell));
            whole += area;
            if (std::ranges::any_of(floors, [&](const Parts* floor) { return floor->hasTileAt(middle); }))
                room = area > room.largestCell ? Room{room.area + area, area, middle}
                                               : Room{room.area + area, room.largestCell, room.at};
            for (const NavMesh::Crossing exit : mesh.exits(cell))
                if (!seen[mesh.to(exit)] && !isReached(mesh.to(exit))) {
                    seen[mesh.to(exit)] = true;
                    cells.push_back(mesh.to(exit));
                }
        }
        // The void round a dungeon takes in the outer halves of its wall tiles.
        if (room.area >= leastArea && 2 * room.area > whole)
            rooms.push_back(room);
    }
    std::ranges::stable_sort(rooms, [](const Room& a, const Room& b) { return a.area > b.area; });
    constexpr size_t mostTried = 2000;
    constexpr int mostNamed = 50;
    int named = 0;
    for (size_t i = 0; i < std::min(rooms.size(), mostTried) && named < mostNamed; ++i) {
        if (isInRock(scene, rooms[i].at))
            continue;
        problems.push_back(
            {Code::SealedRoom, Severity::Warning, Tr::later("The player cannot get into this room."), rooms[i].at, {}});
        ++named;
    }
}

} // namespace kekkai
