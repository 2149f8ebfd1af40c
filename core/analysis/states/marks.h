#pragma once

#include "logic.h"
#include "mesh/zones.h"

namespace kekkai {

/// What it means for the player to be in a zone of the mesh.
struct Mark {
    enum class Kind : std::uint8_t {
        Door,
        GateFront, ///< These two are the halves of a ledge that comes and goes.
        GateBack,
        Harm,
        Pickup,
        LastGrasp, ///< A pickup can be taken from here by a step into harm.
        Goal,
        Zone,
        Portal,
        Checkpoint,
        Device ///< A lever or an NPC that travels.
    };

    Kind kind = Kind::Door;
    int actor = 0;
    int condition = Logic::always;
    bool roams = false; ///< It travels all over the zone, so the player may meet it or not.
    const Logic::Effect* effect = nullptr;
    bool isNeeded = false; ///< A gem, by the goal.
    Vec2 arrow = {};       ///< A gate's.
    int arrival = -1;      ///< Of a portal or a checkpoint, among the ground's.
};

/// Whether it is a gate, which a player going this way meets head on.
inline bool isAgainst(const Mark& mark, Vec2 way) {
    return dot(mark.arrow, way) < 1e-9 - 1;
}

/// A Field level as zones.
struct Survey {
    /// With `wary`, what moves and can be taken away shuts all that it ever covers.
    Survey(const Scene& scene, Logic& logic, Vec2 start, bool wary);

    Zones zones;
    std::vector<Mark> marks;
    bool anyMoves = false; ///< Of what bears on the way through.
};

/// How far from its middle a lever or an NPC can be worked, at most.
double actionReachOf(const Scene& scene, const Parts& parts);

/// How far a player that has just returned can walk while it is safe.
double safeReachIn(const Scene& scene);

} // namespace kekkai
