#include "scene.h"

namespace kekkai {

namespace {

struct TerrainBuilder {
    std::vector<Obstacle> fixed;
    std::vector<MovingWall> moving;

    void add(const Parts& parts, int owner) {
        if (parts.form == Form::Hull)
            fixed.push_back(Obstacle::block(parts.centre, parts.hull, Owner::ofActor(owner)));
        else if (parts.motion.moves())
            moving.emplace_back(parts.edges(), parts.centre, parts.motion, parts.traits.oneWay, owner);
        else
            for (const Segment& edge : parts.edges())
                fixed.push_back(Obstacle::wall(edge, parts.traits.oneWay, Owner::ofActor(owner)));
    }
    Terrain finish() { return {std::move(fixed), std::move(moving)}; }
};

bool senses(const Traits& traits, Mode mode) {
    if (traits.body || traits.start)
        return false;
    return mode == Mode::Field ? !traits.solid || traits.oneWay : traits.harmful;
}

} // namespace

Scene::Scene(Header newHeader, std::vector<Parts> newParts) : header(std::move(newHeader)), parts(std::move(newParts)) {
    TerrainBuilder stopping;
    TerrainBuilder sensing;
    stopping.fixed.reserve(parts.size() + 4);
    const bool enclose = header.mode == Mode::Enclose;
    for (int place = 0; place < std::ssize(parts); ++place) {
        const Parts& actor = parts[place];
        const Traits traits = actor.traits;
        highestId = std::max(highestId, actor.id);
        if (enclose && traits.isFieldOnly())
            continue;
        if (traits.start && !player)
            player = place;
        if (traits.body)
            bodies.push_back(place);
        if (traits.goal)
            goals.push_back(place);
        if (traits.pickup || (enclose && traits.seal))
            collectibles.push_back(place);
        if (traits.pickup)
            ++gems;
        if (traits.solid)
            stopping.add(actor, place);
        if (senses(traits, header.mode))
            sensing.add(actor, place);
        // The ship takes a gem by the distance to its centre.
        if (enclose && traits.pickup)
            sensing.fixed.push_back(Obstacle::block(actor.centre, {}, Owner::ofActor(place)));
    }
    // Anticlockwise on screen, so that each arrow points inwards.
    const std::array<Vec2, 4> corners{{{0, 0}, {0, header.height}, {header.width, header.height}, {header.width, 0}}};
    for (size_t i = 0; i < corners.size(); ++i)
        stopping.fixed.push_back(
            Obstacle::wall({corners[i], corners[(i + 1) % corners.size()]}, false, Owner::border()));
    solids = stopping.finish();
    sensors = sensing.finish();
}

ScenePtr Scene::of(const Level& level) {
    return std::make_shared<const Scene>(level.header, level.parts());
}

} // namespace kekkai
