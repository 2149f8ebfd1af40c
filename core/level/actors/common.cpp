#include "actor.h"

namespace kekkai {

Fields Harming::fields() {
    return {field<&Harming::harmful>("harmful", Tr::later("Harmful"))};
}

Fields Stopping::fields() {
    return {field<&Stopping::solid>("solid", Tr::later("Solid"))};
}

Fields Turning::fields(int since) {
    const auto mayTurn = [](const Actor& actor) { return actor.get(Role::Velocity) == Vec2{}; };
    return {field<&Turning::angle>("angle", Tr::later("Angle"))
                .in(Unit::Degrees)
                .as(Role::Angle)
                .since(since)
                .mattersIf(mayTurn),
            field<&Turning::spin>("spin", Tr::later("Spin"))
                .in(Unit::DegreesPerSecond, spinRange)
                .as(Role::Spin)
                .since(since)
                .mattersIf(mayTurn)};
}

Fields Flying::fields() {
    constexpr Range speeds{-limits::speed, limits::speed, 5};
    const auto mayFly = [](const Actor& actor) {
        return !actor.notes().travels() && actor.get(Role::Angle) == 0 && actor.get(Role::Spin) == 0;
    };
    return {pointField<&Flying::velocity>("vx", Tr::later("Velocity X"), "vy", Tr::later("Velocity Y"))
                .in(Unit::PixelsPerSecond, speeds)
                .as(Role::Velocity)
                .mattersIf(mayFly)};
}

Parts Flying::blockParts(Vec2 at, const Hull& hull, bool harmful) const {
    const bool flies = velocity != Vec2{};
    Parts parts = Parts::ofHull(at, hull, Look::Block, {.solid = !flies, .harmful = harmful, .body = flies});
    parts.velocity = velocity;
    return parts;
}

} // namespace kekkai
