#include "actor.h"

namespace kekkai {

Description PlayerActor::describe() {
    return {"player", Tr::later("Player"), {{"I"}}};
}

Description NpcActor::describe() {
    return {"npc", Tr::later("NPC"), {{"N"}}, {field<&NpcActor::messages>("messages", Tr::later("Messages"))}};
}

Parts NpcActor::parts(Vec2 at) const {
    Parts parts = Parts::ofHull(at, personHull, Look::Npc, {.solid = true, .talks = true});
    std::vector<Words> pages;
    for (const Text& message : messages)
        pages.push_back(message.words());
    parts.messages = std::make_shared<const std::vector<Words>>(std::move(pages));
    return parts;
}

Description GemActor::describe() {
    return {"gem", Tr::later("Gem"), {{"G"}}};
}

Description CheckpointActor::describe() {
    return {"checkpoint", Tr::later("Checkpoint"), {{"K"}}};
}

Description GoalActor::describe() {
    return {"goal",
            Tr::later("Goal"),
            {{"Q"}},
            {field<&GoalActor::radius>("radius", Tr::later("Radius")).in(Unit::Pixels, radiusRange).as(Role::Radius)}};
}

} // namespace kekkai
