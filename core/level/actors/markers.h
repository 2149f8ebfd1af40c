#pragma once

#include "common.h"

namespace kekkai {

struct PlayerActor {
    static Description describe();
    static Parts parts(Vec2 at) { return Parts::ofHull(at, personHull, Look::Player, {.start = true}); }
    friend bool operator==(const PlayerActor&, const PlayerActor&) = default;
};

struct NpcActor {
    Texts messages;

    static Description describe();
    Parts parts(Vec2 at) const;
    friend bool operator==(const NpcActor&, const NpcActor&) = default;
};

struct GemActor {
    static Description describe();
    static Parts parts(Vec2 at) { return Parts::ofHull(at, Hull::disc(8), Look::Gem, {.pickup = true}); }
    friend bool operator==(const GemActor&, const GemActor&) = default;
};

struct CheckpointActor {
    static Description describe();
    static Parts parts(Vec2 at) { return Parts::ofHull(at, Hull::disc(16), Look::Checkpoint, {.checkpoint = true}); }
    friend bool operator==(const CheckpointActor&, const CheckpointActor&) = default;
};

struct GoalActor {
    double radius = 16;

    static Description describe();
    Parts parts(Vec2 at) const { return Parts::ofHull(at, Hull::disc(radius), Look::Goal, {.goal = true}); }
    friend bool operator==(const GoalActor&, const GoalActor&) = default;
};

} // namespace kekkai
