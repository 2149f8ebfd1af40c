#pragma once

#include "actors/bodies.h"
#include "actors/devices.h"
#include "actors/magic_circles.h"
#include "actors/markers.h"
#include "actors/walls.h"

// The tests add a type of their own, which has the kinds of field that no shipped type has.
#ifdef KEKKAI_TRIAL_TYPE
#include KEKKAI_TRIAL_TYPE
#endif

namespace kekkai {

/// The list of actor types, in the order of the tool bar.
using ActorData =
    std::variant<LineActor, PolygonActor, StarActor, HexagramActor, RectActor, CircleActor, PlayerActor, EnemyActor,
                 NpcActor, GemActor, CheckpointActor, GoalActor, KeyActor, LeverActor, ZoneActor, PortalActor
#ifdef KEKKAI_TRIAL_TYPE
                 ,
                 TetherActor
#endif
                 >;

} // namespace kekkai
