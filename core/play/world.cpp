#include "world.h"

#include "common_rules.h"

#include <utility>

namespace kekkai {

const Words* World::message() const {
    if (!field() || !field()->speaker)
        return nullptr;
    return &scene->parts[*field()->speaker].wiring->messages[field()->page].words;
}

const Words* World::caption() const {
    const Words* last = nullptr;
    if (field())
        for (const int actor : field()->inside)
            if (const Words& words = scene->parts[actor].wires().caption; !words.in(Language::English).empty())
                last = &words;
    return last;
}

World startWorld(ScenePtr scene, const Start& start) {
    World world;
    world.lives = start.lives.value_or(scene->rules.lives);
    world.scene = std::move(scene);
    world.score = start.score;
    world.stage = start.stage;
    world.random = Random(start.seed);
    world.startPosition = start.position;
    if (!start.flags.empty())
        world.flags.atStart = std::make_shared<const std::vector<std::string>>(start.flags);
    world.scene->mode().beginStage(world);
    return world;
}

Events tick(World& world, Keys keys) {
    ++world.tick;
    Effects& effects = world.effects;
    std::erase_if(effects.flashes,
                  [&](const Effects::Flash& flash) { return world.tick - flash.tick > Effects::flashTicks; });
    std::erase_if(effects.flips,
                  [&](const Effects::Flip& flip) { return world.tick - flip.tick > Effects::flipTicks; });
    effects.playerBefore = world.player;
    if (world.hasEnded())
        return {};

    const Keys pressed = keys.without(std::exchange(world.held, keys));
    effects.touched.clear();
    effects.contacts.clear();
    Events events = world.scene->mode().tick(world, pressed);
    for (const Vec2 where : world.bodySet.bursts()) {
        flash(world, Effects::Flash::Kind::Burst, where);
        events |= Event::Burst;
    }
    world.bodySet.removeGone();
    return events;
}

} // namespace kekkai
