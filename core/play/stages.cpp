#include "stages.h"

namespace kekkai {

Destination Stage::destinationOf(std::optional<ActorId> goal) const {
    const auto exit = std::ranges::find_if(exits, [&](const auto& own) { return own.first == goal; });
    return exit == exits.end() ? next : exit->second;
}

Start Stages::startOf(int level, std::vector<std::string> flags, int round) const {
    std::erase_if(flags, [&](const std::string& flag) { return !std::ranges::contains(lasting, flag); });
    Start start{.stage = levels[level].difficulty + round * count(), .lives = lives, .flags = std::move(flags)};
    if (levels[level].difficulty != level + 1)
        start.level = level + 1 + round * count();
    return start;
}

} // namespace kekkai
