#include "value.h"

namespace kekkai {

std::vector<Choice> choicesOf(Becomes /*like*/) {
    return {{"walls", Tr::later("Walls")},       {"marked", Tr::later("Walls where tiles say so")},
            {"scenery", Tr::later("Scenery")},   {"zones", Tr::later("Zones")},
            {"player", Tr::later("The player")}, {"actors", Tr::later("Actors")},
            {"nothing", Tr::later("Nothing")}};
}

ActorId MapLink::highestId() const {
    ActorId highest = 0;
    for (const Made& actor : made)
        highest = std::max(highest, actor.id);
    return highest;
}

} // namespace kekkai
