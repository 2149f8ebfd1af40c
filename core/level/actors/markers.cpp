#include "actor.h"
#include "terms.h"

namespace kekkai {

Description PlayerActor::describe() {
    return {.key = "player",
            .label = Tr::later("Player"),
            .tools = {{"I"}},
            .family = Family::Figures,
            .scales = true,
            .isAlwaysThere = true,
            .dress = Dress::Person};
}

Description NpcActor::describe() {
    return {.key = "npc",
            .label = Tr::later("NPC"),
            .tools = {{"N"}},
            .fields = {field<&NpcActor::messages>("messages", Tr::later("Messages")),
                       field<&NpcActor::speaker>("speaker", Tr::later("Shown name")).since(2)},
            .family = Family::Figures,
            .acts = Acts::BySetting,
            .scales = true,
            .dress = Dress::Person};
}

void NpcActor::addTo(Wiring& wiring) const {
    if (!speaker.in(Language::English).isEmpty())
        wiring.speaker = speaker.words();
    for (const Message& message : messages)
        wiring.messages.push_back({message.words(), lowered(message.when)});
}

Description GemActor::describe() {
    return {.key = "gem",
            .label = Tr::later("Gem"),
            .tools = {{"G"}},
            .fields = {field<&GemActor::optional>("optional", Tr::later("Optional")).since(2)},
            .family = Family::Figures,
            .acts = Acts::BySetting,
            .scales = true};
}

Description CheckpointActor::describe() {
    return {.key = "checkpoint",
            .label = Tr::later("Checkpoint"),
            .tools = {{"K"}},
            .family = Family::Figures,
            .scales = true};
}

Description GoalActor::describe() {
    return {
        .key = "goal",
        .label = Tr::later("Goal"),
        .tools = {{"Q"}},
        .fields =
            {field<&GoalActor::radius>("radius", Tr::later("Radius")).in(Unit::Pixels, radiusRange).as(Role::Radius)},
        .family = Family::Figures};
}

} // namespace kekkai
