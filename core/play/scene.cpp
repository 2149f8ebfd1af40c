#include "scene.h"

namespace kekkai {

namespace {

struct TerrainBuilder {
    std::vector<Obstacle> fixed;
    std::vector<MovingWall> moving;

    void add(const Parts& parts, const Hull& hull, int actor) {
        const Owner owner = Owner::ofActor(actor);
        std::vector<Obstacle> own;
        std::vector<Obstacle>& out = parts.motion.moves() ? own : fixed;
        if (parts.isTurnedBox())
            out.push_back(Obstacle::block(parts.centre, parts.turnedBox(), owner));
        else if (parts.form == Form::Hull)
            out.push_back(Obstacle::block(parts.centre, hull, owner));
        for (const Segment& edge : parts.edges())
            out.push_back(Obstacle::wall(edge, parts.traits.oneWay, owner));
        if (!own.empty())
            moving.emplace_back(std::move(own), parts.motion);
    }

    Terrain finish() { return {std::move(fixed), std::move(moving)}; }
};

} // namespace

Scene::Scene(const Rules& newRules, std::vector<Parts> newParts)
    : rules(newRules), parts(std::move(newParts)), circuit(parts), playerHull(personHull * rules.figureScale()) {
    TerrainBuilder stopping;
    TerrainBuilder sensing;
    stopping.fixed.reserve(parts.size() + 4);
    const ModeDescription& inMode = mode();
    for (int place = 0; place < std::ssize(parts); ++place) {
        const Parts& actor = parts[place];
        const Traits traits = actor.traits;
        highestId = std::max(highestId, actor.id);
        if (traits.scenery) {
            scenery.push_back(place);
            continue;
        }
        if (traits.group || !inMode.uses(traits))
            continue;
        if (traits.start && !player)
            player = place;
        if (traits.body)
            bodies.push_back(place);
        if (traits.goal)
            goals.push_back(place);
        if (inMode.collects(traits))
            collectibles.push_back(place);
        if (traits.pickup && !traits.optional)
            gems.push_back(place);
        if (traits.portal)
            portals.push_back(place);
        if (traits.solid)
            stopping.add(actor, actor.hull, place);
        if (!traits.body && !traits.start && inMode.senses(traits))
            sensing.add(actor, actor.hull, place);
        if (inMode.hasLattice && traits.pickup)
            sensing.add(actor, {}, place);
    }
    // Anticlockwise on screen, so that each arrow points inwards.
    const std::array<Vec2, 4> corners{{{0, 0}, {0, rules.height}, {rules.width, rules.height}, {rules.width, 0}}};
    for (size_t i = 0; i < corners.size(); ++i)
        stopping.fixed.push_back(
            Obstacle::wall({corners[i], corners[(i + 1) % corners.size()]}, false, Owner::border()));
    solids = stopping.finish();
    sensors = sensing.finish();
}

} // namespace kekkai
