#pragma once

#include "actors/bodies.h"
#include "actors/devices.h"
#include "actors/group.h"
#include "actors/magic_circles.h"
#include "actors/markers.h"
#include "actors/scenery.h"
#include "actors/walls.h"

namespace kekkai {

/// The list of actor types, in the order of the tool bar.
using ActorData = std::variant<LineActor, PolygonActor, StarActor, HexagramActor, RectActor, CircleActor, PlayerActor,
                               EnemyActor, NpcActor, GemActor, CheckpointActor, GoalActor, KeyActor, LeverActor,
                               ZoneActor, PortalActor, GroupActor, FloorActor, ImageActor, TextActor, TilesActor>;

} // namespace kekkai
