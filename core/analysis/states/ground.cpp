#include "ground.h"

#include "common_rules.h"
#include "field/field_mode.h"
#include "mesh/rides.h"
#include "tolerances.h"

#include <set>

namespace kekkai {

namespace {

using Crossing = NavMesh::Crossing;

/// Where a player that is put at a point ends up, for each way that the doors there can be.
struct Placing {
    Ground::Arrival arrival;
    std::vector<Vec2> places;
    bool isKnown = true;
};

Placing placingAt(const Scene& scene, Logic& logic, Vec2 at) {
    const Hull& hull = scene.playerHull;
    Placing placing{{at, {}, {}}, {}};
    const Box area = Box::between(at, placed(scene.rules, scene.lastingSolids(), hull, at, 0)).grown(hull.half);
    std::vector<int> found;
    scene.solids.movingIndex().query(area, found);
    placing.isKnown = found.empty();
    scene.solids.fixedIndex().query(area, found);
    std::vector<int> conditions; // The circuit's.
    constexpr size_t mostDoors = 4;
    for (const int i : found) {
        const auto actor = scene.solids.fixed()[i].owner.actor();
        if (!actor || !scene.parts[*actor].isConditional() ||
            std::ranges::contains(conditions, scene.circuit.conditionOf[*actor]))
            continue;
        placing.isKnown = placing.isKnown && conditions.size() < mostDoors;
        if (conditions.size() == mostDoors)
            break;
        conditions.push_back(scene.circuit.conditionOf[*actor]);
        placing.arrival.doors.push_back(logic.conditionOf(*actor));
    }

    std::vector<bool> holding(conditions.empty() ? 0 : scene.circuit.conditions.size());
    for (size_t way = 0; way < size_t{1} << conditions.size(); ++way) {
        for (size_t i = 0; i < conditions.size(); ++i)
            holding[conditions[i]] = (way >> i & 1) != 0;
        const TerrainView solids(scene.solids, {scene.circuit.conditionOf, conditions.empty() ? nullptr : &holding});
        placing.places.push_back(placed(scene.rules, solids, hull, at, 0));
    }
    return placing;
}

} // namespace

class Ground::Mapper {
public:
    Mapper(Ground& ground, std::vector<Placing> placings)
        : m_ground(ground), m_mesh(ground.m_mesh), m_areas(ground.m_areas), m_placings(std::move(placings)),
          m_rides(m_mesh, walkingSpeed * ground.scene().rules.scale, [this](int cover) { return hasDoor(cover); }),
          m_rideOf(m_mesh.cellCount(), -1) {
        ground.m_areaOf.assign(m_mesh.cellCount(), -1);
        ground.m_isRidden.resize(m_mesh.crossingCount());
        for (const Placing& placing : m_placings)
            ground.m_arrivals.push_back(placing.arrival);
    }

    bool run(const Progress& progress) {
        arrive(0, m_ground.m_knowsReturns);
        constexpr size_t mostAreas = 1'000'000;
        for (size_t area = 0; area < m_areas.size(); ++area) {
            if (progress.cancelled || m_areas.size() > mostAreas)
                return false;
            if (m_areas[area].ledge < 0)
                explore(static_cast<int>(area));
            for (const int mark : m_ground.marksOf(static_cast<int>(area)))
                if (const Mark& own = m_ground.marks()[mark]; own.arrival >= 0)
                    arrive(own.arrival,
                           own.kind == Mark::Kind::Portal ? m_ground.m_knowsPortals : m_ground.m_knowsReturns);
        }
        addActions();
        lodgeGuests();
        sortGems();
        return true;
    }

private:
    bool hasDoor(int cover) const {
        const auto marks = m_mesh.marksIn(cover);
        return std::ranges::any_of(marks,
                                   [&](int mark) { return m_ground.marks()[mark].kind <= Mark::Kind::GateBack; });
    }

    /// Of a cell that is in no ledge.
    int areaOf(int first) {
        std::vector<int>& areaOf = m_ground.m_areaOf;
        if (areaOf[first] >= 0)
            return areaOf[first];
        const int place = areaOf[first] = static_cast<int>(m_areas.size());
        Area& area = m_areas.emplace_back(Area{m_mesh.coverOf(first), {first}});
        for (size_t next = 0; next < area.cells.size(); ++next)
            for (const Crossing exit : m_mesh.exits(area.cells[next]))
                if (const int cell = m_mesh.to(exit);
                    areaOf[cell] < 0 && !m_mesh.driftOf(cell) && m_mesh.coverOf(cell) == area.cover) {
                    areaOf[cell] = place;
                    area.cells.push_back(cell);
                }
        return place;
    }

    /// One link serves for all between two areas, but that a gate shuts only those that go against it.
    void link(int from, int to, Crossing crossing) {
        if (from == to)
            return;
        const Vec2 way = hasDoor(m_areas[to].cover) ? m_mesh.wayOf(crossing) : Vec2{};
        const auto marks = m_ground.marksOf(to);
        const bool isAgainstGate =
            std::ranges::any_of(marks, [&](int mark) { return isAgainst(m_ground.marks()[mark], way); });
        if (m_links.insert({from, 2 * to + (isAgainstGate ? 1 : 0)}).second)
            m_areas[from].links.push_back({to, crossing});
    }

    void explore(int area) {
        std::vector<Crossing> entries;
        for (size_t i = 0; i < m_areas[area].cells.size(); ++i)
            for (const Crossing exit : m_mesh.exits(m_areas[area].cells[i]))
                if (m_mesh.driftOf(m_mesh.to(exit)))
                    entries.push_back(exit);
                else if (m_ground.m_areaOf[m_mesh.to(exit)] != area)
                    link(area, areaOf(m_mesh.to(exit)), exit);
        if (!entries.empty())
            addRide(m_rides.from(entries), area);
    }

    /// Gathers a ride's cells into areas, by joining those of one cover that the player passes between. Gives the
    /// cells, and leaves the area of each in `m_rideOf`.
    std::vector<int> gather(const Rides::Result& ride, int first) {
        std::vector<int> cells;
        std::vector<int> leaders;
        const auto leaderOf = [&](int cell) {
            if (m_rideOf[cell] < 0) {
                leaders.push_back(m_rideOf[cell] = static_cast<int>(cells.size()));
                cells.push_back(cell);
            }
            int place = m_rideOf[cell];
            while (leaders[place] != place)
                place = leaders[place] = leaders[leaders[place]];
            return place;
        };
        if (first != NavMesh::noCell)
            leaderOf(first);
        for (const Crossing entry : ride.entries)
            leaderOf(m_mesh.to(entry));
        for (const Crossing crossing : ride.crossings)
            if (const int to = m_mesh.to(crossing), leader = m_mesh.driftOf(to) ? leaderOf(to) : -1;
                leader >= 0 && m_mesh.coverOf(m_mesh.from(crossing)) == m_mesh.coverOf(to)) {
                const int other = leaderOf(m_mesh.from(crossing));
                leaders[leader] = other;
            }
        std::vector<int> areas(cells.size(), -1); // By leader.
        std::vector<int> own;
        for (const int cell : cells) {
            int& area = areas[leaderOf(cell)];
            if (area < 0) {
                area = static_cast<int>(m_areas.size());
                m_areas.push_back({.cover = m_mesh.coverOf(cell), .ledge = m_mesh.driftOf(cell)->actor});
            }
            m_areas[area].cells.push_back(cell);
            m_ground.m_areaOf[cell] < 0 ? void(m_ground.m_areaOf[cell] = area)
                                        : void(m_ground.m_moreAreas.insert(cell, area));
            own.push_back(area);
        }
        for (size_t i = 0; i < cells.size(); ++i)
            m_rideOf[cells[i]] = own[i];
        return cells;
    }

    /// Gives the area of the cell `first`, if there is one. What comes after a mark is a ride of its own, since from
    /// there the player can get to less.
    int addRide(const Rides::Result& ride, int source, int first = NavMesh::noCell, int depth = 0) {
        const std::vector<int> cells = gather(ride, first);
        for (const std::vector<Crossing>* crossings : {&ride.entries, &ride.crossings})
            for (const Crossing crossing : *crossings) {
                const int to = m_mesh.to(crossing);
                m_ground.m_isRidden[crossing.code] = true;
                if (crossings == &ride.entries)
                    link(source, m_rideOf[to], crossing);
                if (const int from = m_rideOf[m_mesh.from(crossing)]; from >= 0)
                    link(from, m_mesh.driftOf(to) ? m_rideOf[to] : areaOf(to), crossing);
            }
        for (const Rides::Wedge& wedge : ride.wedges) {
            if (m_mesh.exits(wedge.cell).empty())
                continue;
            m_areas[m_rideOf[wedge.cell]].links.push_back(
                {static_cast<int>(m_areas.size()), m_mesh.exits(wedge.cell).front()});
            m_areas.push_back({.cover = m_mesh.coverOf(wedge.cell),
                               .cells = {wedge.cell},
                               .ledge = m_mesh.driftOf(wedge.cell)->actor,
                               .wedge = wedge.at});
        }
        std::map<std::pair<int, int>, std::vector<Rides::Label>> onward; // By the area left, and the cover come into.
        for (const Rides::Label& label : ride.handovers)
            onward[{m_rideOf[m_mesh.from(label.crossing)], m_mesh.coverOf(m_mesh.to(label.crossing))}].push_back(label);
        const int result = first == NavMesh::noCell ? -1 : m_rideOf[first];
        for (const int cell : cells)
            m_rideOf[cell] = -1;
        constexpr int deepestRide = 4;
        constexpr int mostSplits = 4000;
        for (const auto& next : onward)
            addRide(m_rides.from(next.second, depth >= deepestRide || ++m_splits > mostSplits), next.first.first,
                    NavMesh::noCell, depth + 1);
        return result;
    }

    void arrive(int arrival, bool& isKnown) {
        if (!m_ground.m_arrivals[arrival].areas.empty())
            return;
        isKnown = isKnown && m_placings[arrival].isKnown;
        for (const Vec2 place : m_placings[arrival].places) {
            const int cell = m_mesh.cellAt(place);
            const int area = cell == NavMesh::noCell
                                 ? -1
                                 : (m_mesh.driftOf(cell) ? addRide(m_rides.from(cell, place), -1, cell) : areaOf(cell));
            m_ground.m_arrivals[arrival].areas.push_back(area);
            isKnown = isKnown && area >= 0;
            m_arrivedAt.insert(area);
        }
    }

    void addActions() {
        for (ActionSpot& spot : actionSpotsIn(m_ground.scene(), m_ground.m_logic, m_mesh))
            for (const int area : m_ground.areasOf(spot.cell)) {
                std::vector<Action>& actions = m_areas[area].actions;
                auto action =
                    std::ranges::find_if(actions, [&](const Action& known) { return known.reached == spot.reached; });
                if (action == actions.end())
                    action = actions.insert(action, {spot.reached, {}});
                action->spots.emplace_back(spot.cell, spot.at);
            }
    }

    /// Whether it has only gems and goals, which change nothing.
    bool mayBeGuest(int area) const {
        const auto marks = m_ground.marksOf(area);
        return !marks.empty() && m_areas[area].ledge < 0 && !m_arrivedAt.contains(area) &&
               std::ranges::all_of(
                   marks,
                   [&](int place) {
                       const Mark& mark = m_ground.marks()[place];
                       return (mark.kind == Mark::Kind::Pickup && !mark.effect) || mark.kind == Mark::Kind::Goal;
                   });
    }

    void lodgeGuests() {
        std::vector<int> entries(m_areas.size());
        for (const Area& area : m_areas)
            for (const Link& link : area.links)
                ++entries[link.to];
        std::vector<bool> seen(m_areas.size());
        for (int first = 0; first < std::ssize(m_areas); ++first) {
            if (seen[first] || !mayBeGuest(first))
                continue;
            std::vector<int> party{first};
            std::set<int> hosts;
            seen[first] = true;
            bool isTwoWay = true;
            for (size_t next = 0; next < party.size(); ++next) {
                isTwoWay = isTwoWay && entries[party[next]] == std::ssize(m_areas[party[next]].links);
                for (const Link& link : m_areas[party[next]].links)
                    if (!mayBeGuest(link.to))
                        hosts.insert(link.to);
                    else if (!seen[link.to])
                        seen[party.emplace_back(link.to)] = true;
            }
            const int host = hosts.size() == 1 ? *hosts.begin() : -1;
            const auto addsAction = [&](int guest) {
                return std::ranges::any_of(m_areas[guest].actions, [&](const Action& own) {
                    return std::ranges::none_of(m_areas[host].actions,
                                                [&](const Action& other) { return other.reached == own.reached; });
                });
            };
            if (host < 0 || !isTwoWay || m_areas[host].cover != 0 || m_areas[host].ledge >= 0 ||
                std::ranges::any_of(party, addsAction))
                continue;
            for (const int guest : party)
                m_areas[m_areas[guest].host = host].guests.push_back(guest);
        }
    }

    void sortGems() {
        const Scene& scene = m_ground.scene();
        std::vector<std::vector<int>> places(scene.collectibles.size());
        for (int area = 0; area < std::ssize(m_areas); ++area)
            for (const int place : m_ground.marksOf(area))
                if (const Mark& mark = m_ground.marks()[place]; mark.isNeeded) {
                    std::vector<int>& own = places[scene.collectibleOf(mark.actor)];
                    const int host = m_areas[area].host;
                    // One that is in the way, or that acts, is like no other.
                    const std::array entry{host < 0 ? -2 - mark.actor : host, mark.condition};
                    if (own.size() < 2 || !std::equal(entry.begin(), entry.end(), own.end() - 2))
                        own.insert(own.end(), entry.begin(), entry.end());
                }
        std::map<std::vector<int>, int> kinds;
        m_ground.m_kindOfGem.assign(places.size(), -1);
        for (const int gem : scene.gems) {
            const auto kind = kinds.try_emplace(std::move(places[scene.collectibleOf(gem)]), m_ground.gemKindCount());
            if (kind.second)
                m_ground.m_gemsOfKind.emplace_back();
            m_ground.m_gemsOfKind[m_ground.m_kindOfGem[scene.collectibleOf(gem)] = kind.first->second].push_back(gem);
        }
    }

    Ground& m_ground;
    const NavMesh& m_mesh;
    std::vector<Area>& m_areas;
    std::vector<Placing> m_placings;
    Rides m_rides;
    std::vector<int> m_rideOf; ///< By cell, for the ride in hand, or -1.
    int m_splits = 0;
    std::set<std::pair<int, int>> m_links;
    std::set<int> m_arrivedAt;
};

std::shared_ptr<const Ground> Ground::of(ScenePtr scene, const Start& start, const Options& options,
                                         const Progress& progress) {
    const Box area = scene->rules.bounds().grown(Vec2{deepest, deepest} - scene->playerHull.half);
    if (area.isEmpty())
        return nullptr;
    const std::shared_ptr<Ground> ground(new Ground(std::move(scene), start, options));
    const Scene& own = ground->scene();
    std::vector<Placing> placings{placingAt(own, ground->m_logic, start.position.value_or(own.start()))};
    for (Mark& mark : ground->m_survey.marks) {
        if (mark.kind != Mark::Kind::Portal && mark.kind != Mark::Kind::Checkpoint)
            continue;
        const Parts& parts = own.parts[mark.actor];
        mark.arrival = static_cast<int>(placings.size());
        placings.push_back(placingAt(own, ground->m_logic,
                                     mark.kind == Mark::Kind::Portal ? parts.wires().destination : parts.centre));
        placings.back().isKnown = placings.back().isKnown && !(mark.roams && mark.kind == Mark::Kind::Checkpoint);
    }
    // Below this, all the walls take no time.
    constexpr size_t manyZones = 1000;
    if (Zones& zones = ground->m_survey.zones; !options.keepsAllWalls && zones.list.size() > manyZones) {
        std::vector<Box> kept;
        for (const Placing& placing : placings)
            for (const Vec2 place : placing.places)
                kept.push_back(Box::around(place, safeReachIn(own)));
        for (const auto& effect : ground->logic().effects())
            kept.push_back(own.parts[effect.first].bounds.grown(actionReachOf(own, own.parts[effect.first])));
        dropIdleWalls(zones, area, kept);
    }
    auto mesh = NavMesh::build(area, ground->m_survey.zones, progress);
    if (!mesh)
        return nullptr;
    ground->m_mesh = std::move(*mesh);
    ground->m_survey.zones = Zones({});
    if (!Mapper(*ground, std::move(placings)).run(progress) ||
        ground->areaOnArriving(0, ground->logic().settingWith(start.flags)) < 0)
        return nullptr;
    return ground;
}

int Ground::areaOnArriving(int arrival, const Bits& setting) const {
    const Arrival& own = m_arrivals[arrival];
    size_t way = 0;
    for (size_t i = 0; i < own.doors.size(); ++i)
        way |= m_logic.holds(own.doors[i], setting) ? size_t{1} << i : 0;
    return own.areas[way];
}

SmallArray<int, 4> Ground::areasOf(int cell) const {
    SmallArray<int, 4> areas;
    if (cell == NavMesh::noCell || m_areaOf[cell] < 0)
        return areas;
    areas.push_back(m_areaOf[cell]);
    for (auto more = m_moreAreas.constFind(cell); more != m_moreAreas.cend() && more.key() == cell; ++more)
        areas.push_back(*more);
    return areas;
}

} // namespace kekkai
