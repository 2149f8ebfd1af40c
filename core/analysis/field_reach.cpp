#include "field_reach.h"

#include "common_rules.h"
#include "field/field_mode.h"

#include <set>

namespace kekkai {

namespace {

void addZones(std::vector<Zone>& zones, const Obstacle& obstacle, Vec2 half, bool harmful) {
    const Box bounds = obstacle.footprint().diagonal.bounds().grown(half);
    if (!obstacle.isLine() && obstacle.isTurned()) {
        for (const Segment& side : obstacle.turnedBox().sidesAbout(obstacle.line.a))
            addZones(zones, Obstacle::wall(side, false, obstacle.owner), half, harmful);
        return;
    }
    if (!obstacle.isLine()) {
        zones.push_back({overlapPlanes(obstacle.line.a, obstacle.hull, half, deepest, false), bounds, std::nullopt});
        return;
    }
    const Planes planes = overlapPlanes(obstacle.line, half, deepest);
    if (obstacle.kind == Obstacle::Kind::Wall || harmful) {
        zones.push_back({planes, bounds, std::nullopt});
        return;
    }
    // A ledge is two zones, so that its own line is a cut that is crossed only one way.
    const HalfPlane front{obstacle.arrow, dot(obstacle.arrow, obstacle.line.a)};
    for (const int side : {0, 1}) {
        zones.push_back({planes, bounds, obstacle.arrow});
        zones.back().planes[side] = side == 0 ? flipped(front) : front;
    }
}

/// What the player must touch. For one that moves, that is anywhere that it ever is.
Obstacle targetOf(const Parts& parts) {
    return parts.motion.moves() ? Obstacle::block(parts.bounds.centre(), Hull::box(parts.bounds.size() / 2), {})
                                : Obstacle::block(parts.centre, parts.hull, {});
}

Vec2 arrivalAt(const Scene& scene, Vec2 at) {
    return placed(scene.rules, scene.lastingSolids(), scene.playerHull, at, 0);
}

/// Whether a door could be across the player as it is put there. It may then end up anywhere nearby.
bool isDoorAt(const Scene& scene, Vec2 at) {
    if (scene.circuit.playConditions == 0)
        return false;
    const Box area = Box::between(at, arrivalAt(scene, at)).grown(scene.playerHull.half);
    std::vector<int> found;
    scene.solids.fixedIndex().query(area, found);
    const Presence lasting{scene.circuit.conditionOf};
    if (std::any_of(found.begin(), found.end(), [&](int i) {
            const auto actor = scene.solids.fixed()[i].owner.actor();
            return actor && !lasting.has(*actor);
        }))
        return true;
    scene.solids.movingIndex().query(area, found);
    return std::any_of(found.begin(), found.end(),
                       [&](int i) { return !lasting.has(scene.solids.moving()[i].actor()); });
}

bool isEveryArrivalKnown(const Scene& scene) {
    return std::none_of(scene.parts.begin(), scene.parts.end(), [&](const Parts& parts) {
        if (!parts.traits.portal)
            return (parts.traits.start || parts.traits.checkpoint) &&
                   (parts.motion.moves() || isDoorAt(scene, parts.centre));
        std::vector<int> moving;
        scene.solids.movingIndex().query(Box::around(parts.wires().destination, scene.playerHull.half), moving);
        return !moving.empty() || isDoorAt(scene, parts.wires().destination);
    });
}

std::vector<Zone> zonesOf(const Scene& scene, const FieldReach::Options& options) {
    const Vec2 half = scene.playerHull.half;
    const auto lasts = [&](const Obstacle& obstacle) {
        return obstacle.owner.actor() && Presence{scene.circuit.conditionOf}.has(*obstacle.owner.actor());
    };
    const auto harms = [&](const Obstacle& obstacle) {
        return !options.missesAllowed && scene.traitsOf(obstacle).harmful;
    };
    std::vector<Zone> zones;
    zones.reserve(scene.solids.fixed().size());
    for (const Obstacle& obstacle : scene.solids.fixed())
        if (lasts(obstacle))
            addZones(zones, obstacle, half, harms(obstacle));
    for (const Obstacle& obstacle : scene.sensors.fixed())
        if (lasts(obstacle) && harms(obstacle) && !scene.traitsOf(obstacle).solid)
            addZones(zones, obstacle, half, true);
    for (const Parts& parts : scene.parts)
        if (options.movingWallsBlock && parts.motion.moves() && (parts.traits.solid || parts.traits.harmful))
            addZones(zones, targetOf(parts), half, true);
    return zones;
}

} // namespace

std::optional<FieldReach> FieldReach::of(const Scene& scene, Options options, const Progress& progress) {
    const Box area = scene.rules.bounds().grown(Vec2{deepest, deepest} - scene.playerHull.half);
    // Only what holds whatever misses there are is ever called an error.
    if (area.isEmpty() || (options.missesAllowed && !isEveryArrivalKnown(scene)))
        return std::nullopt;
    auto mesh = NavMesh::build(area, zonesOf(scene, options), options.widestCell, progress);
    const auto start = mesh ? mesh->cellAt(arrivalAt(scene, scene.start())) : std::nullopt;
    if (!start)
        return std::nullopt;
    FieldReach reach;
    reach.m_mesh = std::move(*mesh);
    reach.m_half = scene.playerHull.half;
    if (!reach.addPortals(scene))
        return std::nullopt;
    reach.m_startCell = *start;
    reach.m_regionOf.assign(reach.m_mesh.cellCount(), -1);
    reach.findRegions(*start);
    if (options.missesAllowed)
        reach.followCheckpoints(scene);
    for (const std::vector<int>* actors : {&scene.gems, &scene.goals})
        for (const int actor : *actors) {
            const Parts& target = scene.parts[actor];
            std::vector<Spot>& spots =
                reach.m_spots.emplace_back(reach.spotsOf(targetOf(target).line.a, targetOf(target).hull));
            if (!options.missesAllowed && !options.movingWallsBlock)
                reach.addLastTickSpots(scene, target, spots);
        }
    reach.findWinningRoutes(scene.gemCount());
    return reach;
}

/// Tarjan's algorithm, with a stack of its own.
void FieldReach::findRegions(int root) {
    const int cells = m_mesh.cellCount();
    std::vector<int> order(cells, -1);
    std::vector<int> lowest(cells);
    std::vector<int> open;
    std::vector<std::pair<int, size_t>> path;
    int visited = 0;
    const auto enter = [&](int cell) {
        order[cell] = lowest[cell] = visited++;
        open.push_back(cell);
        path.emplace_back(cell, 0);
    };
    for (enter(root); !path.empty();) {
        const int cell = path.back().first;
        if (const auto exits = m_mesh.exits(cell); path.back().second < exits.size()) {
            const int next = exits[path.back().second++].to;
            if (isReached(next))
                continue;
            if (order[next] < 0)
                enter(next);
            else
                lowest[cell] = std::min(lowest[cell], order[next]);
            continue;
        }
        path.pop_back();
        if (!path.empty())
            lowest[path.back().first] = std::min(lowest[path.back().first], lowest[cell]);
        if (lowest[cell] != order[cell])
            continue;
        for (; m_regionOf[cell] < 0; open.pop_back())
            m_regionOf[open.back()] = static_cast<int>(m_regions.size());
        m_regions.emplace_back();
    }
}

bool FieldReach::addPortals(const Scene& scene) {
    for (const int actor : scene.portals) {
        const Parts& portal = scene.parts[actor];
        const Vec2 arrival = arrivalAt(scene, portal.wires().destination);
        const auto cell = m_mesh.cellAt(arrival);
        if (!cell)
            return false;
        std::vector<std::pair<int, Vec2>> from;
        for (const Spot& spot : allSpotsOf(targetOf(portal).line.a, targetOf(portal).hull))
            from.emplace_back(spot.cell, spot.at);
        m_mesh.addJump(from, *cell, arrival);
    }
    if (!scene.portals.empty())
        m_mesh.sortPortals();
    return true;
}

std::vector<FieldReach::Spot> FieldReach::spotsOf(Vec2 centre, const Hull& hull) const {
    std::vector<Spot> spots = allSpotsOf(centre, hull);
    std::erase_if(spots, [&](const Spot& spot) { return !isReached(spot.cell); });
    return spots;
}

std::vector<FieldReach::Spot> FieldReach::allSpotsOf(Vec2 centre, const Hull& hull) const {
    const Planes planes = overlapPlanes(centre, hull, m_half, 0, true);
    std::vector<Spot> spots;
    for (const int cell : m_mesh.cellsNear(Box::around(centre, hull.extent() + m_half))) {
        Convex shared = m_mesh.shape(cell);
        for (const HalfPlane& plane : planes)
            if (shared.depthRange(plane).first < 0)
                shared = shared.clipped(plane, -1);
        if (shared.corners.size() >= 3)
            spots.push_back({cell, shared.middle()});
    }
    return spots;
}

/// The tick that clears a level may go into harm, and takes the gems on its way. So a goal that lies in harm, or a gem
/// beside it, counts as touched from wherever one tick could bring the player to it.
void FieldReach::addLastTickSpots(const Scene& scene, const Parts& target, std::vector<Spot>& spots) const {
    // A ledge adds its carry to the player's own step.
    const double stride = 2 * walkingSpeed * scene.rules.scale;
    const Box walked = target.bounds.grown(stride);
    // A wall can take the player anywhere that it goes, and hand it on to another.
    Box swept = walked;
    std::vector<int> found;
    for (Box before; std::exchange(before, swept) != swept;) {
        scene.solids.movingIndex().query(swept.grown(m_half * 2), found);
        for (const int wall : found)
            swept = swept.merged(scene.solids.moving()[wall].envelope().grown(stride));
    }
    const Box touching = swept.grown(m_half * 2);
    std::vector<Obstacle> around;
    for (const Terrain* terrain : {&scene.solids, &scene.sensors})
        TerrainView(*terrain).gatherFixed(touching, around);
    const auto isAny = [&](bool (*test)(const Traits&)) {
        return std::any_of(around.begin(), around.end(), [&](const Obstacle& o) { return test(scene.traitsOf(o)); });
    };
    if (!isAny([](const Traits& traits) { return traits.harmful && (!traits.solid || traits.oneWay); }) ||
        !isAny([](const Traits& traits) { return traits.goal; }))
        return;
    std::set<int> served;
    for (const Spot& spot : spots)
        served.insert(m_regionOf[spot.cell]);
    for (const Spot& spot : swept == walked && !target.motion.moves()
                                ? spotsOf(target.centre, target.hull + Hull::disc(stride))
                                : spotsOf(swept.centre(), Hull::box(swept.size() / 2)))
        if (!served.contains(m_regionOf[spot.cell]))
            spots.push_back(spot);
}

/// A checkpoint can be touched through a wall, and a miss then returns the player on its far side.
void FieldReach::followCheckpoints(const Scene& scene) {
    for (size_t known = 0; std::exchange(known, m_regions.size()) != m_regions.size();) {
        for (const Parts& parts : scene.parts) {
            const auto cell = parts.traits.checkpoint ? m_mesh.cellAt(arrivalAt(scene, parts.centre)) : std::nullopt;
            if (cell && !isReached(*cell) && !spotsOf(parts.centre, parts.hull).empty())
                findRegions(*cell);
        }
    }
}

void FieldReach::findWinningRoutes(int gems) {
    for (const NavMesh::Portal& portal : m_mesh.portals())
        if (isReached(portal.from) && m_regionOf[portal.from] != m_regionOf[portal.to])
            m_regions[m_regionOf[portal.from]].exits.push_back(m_regionOf[portal.to]);
    // With very many gems and regions, only the first gems are followed. That can hide a trap, but never invent one.
    constexpr size_t mostBits = size_t{1} << 28;
    m_gemsTracked = static_cast<int>(std::min<size_t>(gems, mostBits / m_regions.size()));
    for (Region& region : m_regions)
        region.gemsHere.resize(m_gemsTracked);
    for (int target = 0; target < std::ssize(m_spots); ++target) {
        for (const Spot& spot : m_spots[target]) {
            Region& region = m_regions[m_regionOf[spot.cell]];
            if (target < m_gemsTracked)
                region.gemsHere.setBit(target);
            region.goalHere = region.goalHere || target >= gems;
        }
    }
    for (Region& region : m_regions) {
        region.gemsOnward = region.gemsHere;
        region.goalOnward = region.goalHere;
        for (const int exit : region.exits) {
            region.gemsOnward |= m_regions[exit].gemsOnward;
            region.goalOnward = region.goalOnward || m_regions[exit].goalOnward;
        }
    }
    // Forwards from the start: the most that the player can have taken on arriving, with nothing left behind.
    std::vector<std::optional<QBitArray>> taken(m_regions.size());
    taken.back() = QBitArray(m_gemsTracked);
    for (auto i = std::ssize(m_regions) - 1; i >= 0; --i) {
        const Region& region = m_regions[i];
        if (taken[i] && (*taken[i] | region.gemsOnward).count(false) > 0)
            taken[i].reset();
        if (!taken[i])
            continue;
        *taken[i] |= region.gemsHere;
        for (const int exit : region.exits)
            if ((*taken[i] | m_regions[exit].gemsOnward).count(false) == 0)
                taken[exit] = *taken[i] | taken[exit].value_or(QBitArray());
    }
    for (size_t i = 0; i < m_regions.size(); ++i) {
        Region& region = m_regions[i];
        region.onWinningRoute = taken[i] && ((region.goalHere && taken[i]->count(false) == 0) ||
                                             std::any_of(region.exits.begin(), region.exits.end(),
                                                         [&](int exit) { return m_regions[exit].onWinningRoute; }));
    }
}

bool FieldReach::leadsOn(int cell, const QBitArray& taken) const {
    if (!isReached(cell) || isTrap(cell))
        return false;
    const Region& region = m_regions[m_regionOf[cell]];
    for (int gem = 0; gem < m_gemsTracked; ++gem)
        if (!taken.testBit(gem) && !region.gemsOnward.testBit(gem))
            return false;
    return region.goalOnward;
}

} // namespace kekkai
