#include "check.h"
#include "check_rooms.h"
#include "enclose_reach.h"
#include "field_reach.h"

#include <numeric>

namespace kekkai {

namespace {

void addLedgesAt(const Scene& scene, Vec2 at, std::vector<int>& owners) {
    std::vector<Obstacle> around;
    scene.lastingSolids().gatherFixed(Box::around(at, scene.playerHull.half), around);
    for (const Obstacle& obstacle : around)
        if (obstacle.kind == Obstacle::Kind::Ledge &&
            std::find(owners.begin(), owners.end(), obstacle.owner.actor()) == owners.end())
            owners.push_back(*obstacle.owner.actor());
}

/// One warning for each connected stretch of trap, marked in its largest cell and naming the ledges that lead in.
void reportTraps(const Scene& scene, const FieldReach& reach, Problems& problems) {
    const NavMesh& mesh = reach.mesh();
    std::vector<int> leader(mesh.cellCount());
    std::iota(leader.begin(), leader.end(), 0);
    const auto leaderOf = [&](int cell) {
        while (leader[cell] != cell) {
            leader[cell] = leader[leader[cell]];
            cell = leader[cell];
        }
        return cell;
    };
    for (const NavMesh::Portal& portal : mesh.portals()) {
        if (!reach.isTrap(portal.from) || !reach.isTrap(portal.to))
            continue;
        const int a = leaderOf(portal.from);
        const int b = leaderOf(portal.to);
        if (mesh.shape(a).area() < mesh.shape(b).area())
            leader[a] = b;
        else
            leader[b] = a;
    }
    std::map<int, std::vector<int>> ledgesByLeader;
    for (const NavMesh::Portal& portal : mesh.portals())
        if (reach.isReached(portal.from) && !reach.isTrap(portal.from) && reach.isTrap(portal.to))
            addLedgesAt(scene, portal.middle, ledgesByLeader[leaderOf(portal.to)]);
    for (const auto& trap : ledgesByLeader)
        problems.push_back(
            {Code::Trap, Severity::Warning,
             Tr::later("The player can get in here, and can then no longer clear the level without a miss."),
             mesh.shape(trap.first).middle(), trap.second});
}

bool reportUnreached(const Scene& scene, const FieldReach& reach, Problems& problems, const Progress& progress) {
    const auto& spots = reach.spots();
    if (std::none_of(spots.begin(), spots.end(), [](const auto& target) { return target.empty(); }))
        return false;
    const auto reckless = FieldReach::of(scene, {.missesAllowed = true}, progress);
    for (int target = 0; target < std::ssize(reach.spots()); ++target) {
        if (!reach.spots()[target].empty())
            continue;
        const bool gem = target < scene.gemCount();
        const int actor = gem ? scene.gems[target] : scene.goals[target - scene.gemCount()];
        const Phrase certain =
            gem ? Tr::later("The player cannot reach this gem.") : Tr::later("The player cannot reach this goal.");
        const bool never = reckless && reckless->spots()[target].empty();
        problems.push_back({Code::Unreachable,
                            never ? Severity::Error : Severity::Warning,
                            never ? certain : Tr::later("The player cannot reach this without a miss."),
                            scene.parts[actor].centre,
                            {actor}});
    }
    return true;
}

bool isUpToMovingWalls(const Scene& scene, const Progress& progress) {
    if (scene.solids.moving().empty() && scene.sensors.moving().empty())
        return false;
    const auto moves = [&](int actor) { return scene.parts[actor].motion.moves(); };
    if (std::any_of(scene.gems.begin(), scene.gems.end(), moves) ||
        std::any_of(scene.goals.begin(), scene.goals.end(), moves))
        return true;
    const auto cautious = FieldReach::of(scene, {.movingWallsBlock = true}, progress);
    return !cautious || cautious->isTrap(cautious->startCell());
}

} // namespace

void checkField(const Scene& scene, Report& report, const Progress& progress) {
    const auto reach = FieldReach::of(scene, {}, progress);
    if (!reach)
        return;
    const bool anyUnreached = reportUnreached(scene, *reach, report.problems, progress);
    const bool winnable = !reach->isTrap(reach->startCell());
    if (scene.goals.empty()) {
        report.outlook = Report::Outlook::Sandbox;
    } else if (winnable) {
        if (scene.circuit.playConditions > 0 || !scene.portals.empty())
            report.outlook = Report::Outlook::UpToFlags;
        else
            report.outlook =
                isUpToMovingWalls(scene, progress) ? Report::Outlook::UpToMovingWalls : Report::Outlook::Open;
        reportTraps(scene, *reach, report.problems);
    } else {
        report.outlook = Report::Outlook::Blocked;
        if (!anyUnreached)
            report.problems.push_back(
                {Code::Trap,
                 Severity::Warning,
                 Tr::later("No single route takes every gem and then a goal, so the level needs a miss."),
                 scene.start(),
                 {*scene.player}});
    }
    checkRooms(
        scene, reach->mesh(), [&](int cell) { return reach->isReached(cell); }, report.problems);
    report.reach.spread = scene.playerHull.half;
    for (int cell = 0; cell < reach->mesh().cellCount(); ++cell)
        if (reach->isReached(cell))
            report.reach.add(reach->mesh().corners(cell),
                             !scene.goals.empty() && (winnable || !anyUnreached) && reach->isTrap(cell));
}

void checkEnclose(const Scene& scene, Report& report, const Progress& /*progress*/) {
    const EncloseReach reach(scene);
    const Lattice& lattice = reach.lattice();
    const auto shade = [&](const Box& box, bool trap) { report.reach.add(box.corners(), trap); };
    for (int row = 0; row < lattice.rows(); ++row)
        lattice.forEachClaimedRun(row, 0, lattice.columns(), [&](const Box& run) { shade(run, false); });
    for (const Site point : reach.deadEnds()) {
        const Vec2 at = Lattice::positionOf(point);
        shade(Box::around(at, Lattice::pitch / 2.0), true);
        if (point == reach.start())
            report.problems.push_back({Code::StartInWall,
                                       Severity::Error,
                                       Tr::later("The ship starts with no way open."),
                                       at,
                                       {*scene.player}});
        else
            report.problems.push_back({Code::Trap,
                                       Severity::Warning,
                                       Tr::later("The ship can get in here, and then has no way open."),
                                       at,
                                       {}});
    }
    const bool enough = lattice.percent() >= scene.rules.targetPercent;
    const auto open = scene.circuit.playConditions == 0 ? Report::Outlook::Open : Report::Outlook::UpToFlags;
    report.outlook = enough ? open : Report::Outlook::Blocked;
    if (!enough)
        report.problems.push_back({Code::Unreachable,
                                   Severity::Error,
                                   Tr::later("The walls leave at most %1% to claim, and the target is %2%."),
                                   Lattice::positionOf(reach.start()),
                                   {},
                                   {},
                                   {1.0 * lattice.percent(), scene.rules.targetPercent}});
}

} // namespace kekkai
