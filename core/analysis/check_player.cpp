#include "check.h"
#include "common_rules.h"
#include "transform.h"

namespace kekkai {

namespace {

/// A ledge may carry the player out, and a moving wall or a door may leave, so only the other walls make this certain.
bool isStuck(const Scene& scene, Vec2 at) {
    std::vector<Obstacle> around;
    scene.lastingSolids().gatherFixed(Box::around(at, scene.playerHull.half), around);
    return std::ranges::any_of(around, [&](const Obstacle& obstacle) {
        return obstacle.kind != Obstacle::Kind::Ledge && obstacle.holds(scene.playerHull, at);
    });
}

std::vector<int> wallsAcross(const Scene& scene, const TerrainView& solids, Vec2 at) {
    std::vector<Obstacle> around;
    solids.gather(at, scene.playerHull.outerRadius(), 0, around);
    std::vector<int> owners;
    for (const Obstacle& obstacle : around)
        if (obstacle.owner.actor() && obstacle.holds(scene.playerHull, at) &&
            (owners.empty() || owners.back() != obstacle.owner.actor()))
            owners.push_back(*obstacle.owner.actor());
    return owners;
}

} // namespace

void checkFieldStart(const Scene& scene, Problems& problems) {
    const int player = *scene.player;
    const Vec2 at = scene.start();
    const std::vector<bool> holding = scene.circuit.holding(std::vector<bool>(scene.circuit.flags.size()));
    const TerrainView solids(scene.solids, {scene.circuit.conditionOf, &holding});
    const Vec2 clear = placed(scene.rules, solids, scene.playerHull, at, 0);
    std::vector<int> actors = wallsAcross(scene, solids, at);
    actors.insert(actors.begin(), player);
    if (isStuck(scene, clear)) {
        problems.push_back({Code::StartInWall, Severity::Error,
                            Tr::later("The player starts in a wall, with no room to move clear."), at, actors});
    } else if (clear == at && actors.size() > 1) {
        problems.push_back({Code::StartInWall, Severity::Warning,
                            Tr::later("The player starts in a wall, with no room to move clear."), at, actors});
    } else if (clear != at) {
        const auto move = [=](const Level& level) {
            Change change;
            change.replace(player, level.actors[player]);
            change.edits.back().actor.set(Role::Position, tidy(clear));
            return change;
        };
        problems.push_back({Code::StartInWall, Severity::Warning,
                            Tr::later("The player starts across a wall or the border, and is moved clear."), at, actors,
                            Problem::Cure{Tr::later("Move it clear"), move}});
    }
}

void checkPlayer(const Scene& scene, Problems& problems) {
    if (!scene.player) {
        const auto add = [](const Level& level) {
            Change change;
            change.insert(static_cast<int>(level.actors.size()), Actor(level.header.bounds().centre(), PlayerActor{}));
            change.edits.back().actor.id = Actor::noId;
            return change;
        };
        problems.push_back({Code::NoPlayer,
                            Severity::Error,
                            Tr::later("There is no player."),
                            scene.start(),
                            {},
                            Problem::Cure{Tr::later("Add a player"), add}});
        return;
    }
    for (int place = *scene.player + 1; place < std::ssize(scene.parts); ++place)
        if (scene.parts[place].traits.start)
            problems.push_back({Code::ExtraPlayer,
                                Severity::Warning,
                                Tr::later("Only the first player is used."),
                                scene.parts[place].centre,
                                {place},
                                removing(place)});
}

} // namespace kekkai
