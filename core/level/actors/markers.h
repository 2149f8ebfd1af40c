#pragma once

#include "common.h"

namespace kekkai {

struct PlayerActor {
    static Description describe();
    static Parts parts(Vec2 at) { return Parts::ofHull(at, personHull, Look::Player, {.start = true}); }
    friend bool operator==(const PlayerActor&, const PlayerActor&) = default;
};

struct NpcActor {
    Messages messages;
    Text speaker; ///< Shown with its words, in place of its name.

    static Description describe();
    static Parts parts(Vec2 at) { return Parts::ofHull(at, personHull, Look::Npc, {.solid = true, .talks = true}); }
    void addTo(Wiring& wiring) const;
    friend bool operator==(const NpcActor&, const NpcActor&) = default;
};

struct GemActor {
    bool optional = false;

    static Description describe();
    Parts parts(Vec2 at) const {
        return Parts::ofHull(at, pickupHull, Look::Gem, {.pickup = true, .optional = optional});
    }
    friend bool operator==(const GemActor&, const GemActor&) = default;
};

struct CheckpointActor {
    static Description describe();
    static Parts parts(Vec2 at) { return Parts::ofHull(at, checkpointHull, Look::Checkpoint, {.checkpoint = true}); }
    friend bool operator==(const CheckpointActor&, const CheckpointActor&) = default;
};

struct GoalActor {
    double radius = 16;

    static Description describe();
    Parts parts(Vec2 at) const { return Parts::ofHull(at, Hull::disc(radius), Look::Goal, {.goal = true}); }
    friend bool operator==(const GoalActor&, const GoalActor&) = default;
};

} // namespace kekkai
