#pragma once

#include "world.h"

#include <functional>

namespace kekkai {

/// A run starts each level with this many where lives are unlimited. No replay is long enough to use up a tenth.
constexpr int unlimitedLives = 1'000'000;

/// Where clearing a level leads.
struct Destination {
    enum class Kind { Level, Ending };

    Kind kind = Kind::Ending;
    int index = 0;
    bool wraps = false; ///< It begins another round of a pack that loops.

    bool isLevel() const { return kind == Kind::Level; }
    friend auto operator<=>(const Destination&, const Destination&) = default;
};

/// A level's part in a pack.
struct Stage {
    std::string id;
    int difficulty = 1; ///< The stage number that its world has, in the first round.
    Destination next;   ///< For any goal that is not among the exits.
    std::vector<std::pair<ActorId, Destination>> exits = {};

    Destination destinationOf(std::optional<ActorId> goal) const;
};

/// A pack, as play sees it.
struct Stages {
    std::vector<Stage> levels;
    std::optional<int> lives;         ///< With none, a run has those of the level that it begins in.
    std::vector<std::string> lasting; ///< Flags.
    std::function<ScenePtr(int level)> sceneOf;

    int count() const { return static_cast<int>(levels.size()); }
    int levelOf(const Start& start) const { return (start.level.value_or(start.stage) - 1) % count(); }
    /// Of a run that begins there. Only the lasting ones are kept of `flags`.
    Start startOf(int level, std::vector<std::string> flags = {}, int round = 0) const;
};

} // namespace kekkai
