#include "ghost.h"

namespace kekkai {

Ghost ghostOf(ScenePtr scene, const Replay& replay, const std::function<bool()>& abandoned) {
    World world = startWorld(std::move(scene), replay.start);
    Ghost ghost{.strokes = {{world.player}}};
    while (world.tick < replay.ticks && !world.hasEnded()) {
        if (abandoned && world.tick % 16 == 0 && abandoned())
            break;
        const Events events = tick(world, replay.keysAt(world.tick));
        if (events.has(Event::Return | Event::NextStage | Event::Teleport))
            ghost.strokes.emplace_back();
        std::vector<Vec2>& stroke = ghost.strokes.back();
        if (stroke.size() >= 2 &&
            distance(Segment{stroke[stroke.size() - 2], world.player}, stroke.back()) < safetyMargin)
            stroke.pop_back();
        stroke.push_back(world.player);
        if (events.has(Event::Miss))
            ghost.misses.push_back(world.player);
        if (events.has(Event::Miss) && world.held.has(Key::GiveUp))
            ghost.givenUp.push_back(world.player);
        if (events.has(Event::Cleared) && !ghost.clearedAt)
            ghost.clearedAt = world.tick;
    }
    ghost.isOver = world.status == Status::Over;
    ghost.end = world.player;
    return ghost;
}

} // namespace kekkai
