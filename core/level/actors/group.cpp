#include "group.h"

#include "actor.h"

namespace kekkai {

Description GroupActor::describe() {
    return {
        .key = "group",
        .label = Tr::later("Group"),
        .tools = {},
        .fields =
            {field<&GroupActor::spin>("spin", Tr::later("Spin")).in(Unit::DegreesPerSecond, spinRange).as(Role::Spin),
             asFront(field<&GroupActor::front>("moveFront", Tr::later("Front"))),
             field<&GroupActor::flipped>("flipped", Tr::later("Flipped")).as(Role::Flipped).listed(Listed::Never),
             field<&GroupActor::link>("link", Tr::later("Link")).in(Unit::None, {0, 1e9}).listed(Listed::Never)},
        .since = 2,
        .dress = Dress::None};
}

Parts GroupActor::parts(Vec2 at) const {
    Parts parts = Parts::ofHull(at, {}, Look::Group, {.turns = true, .group = true});
    parts.angle = front;
    return parts;
}

} // namespace kekkai
