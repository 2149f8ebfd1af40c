#include "actor.h"

namespace kekkai {

Fields Harming::fields() {
    return {field<&Harming::harmful>("harmful", Tr::later("Harmful"))};
}

Fields Travelling::fields() {
    return {
        pointField<&Travelling::travel>("moveX", Tr::later("Travel X"), "moveY", Tr::later("Travel Y"))
            .in(Unit::Pixels)
            .as(Role::Travel),
        field<&Travelling::moveSeconds>("moveSeconds", Tr::later("Travel time")).in(Unit::Seconds, {0.01, 1e6, 0.1}),
        field<&Travelling::movePhase>("movePhase", Tr::later("Travel phase")).in(Unit::None, {0, 1, 0.05})};
}

Fields Turning::fields() {
    return {field<&Turning::solid>("solid", Tr::later("Solid")),
            field<&Turning::angle>("angle", Tr::later("Angle")).in(Unit::Degrees).as(Role::Angle),
            field<&Turning::spin>("spin", Tr::later("Spin"))
                .in(Unit::DegreesPerSecond, {-limits::spin, limits::spin, 5})
                .as(Role::Spin)};
}

Fields Flying::fields() {
    constexpr Range speeds{-limits::speed, limits::speed, 5};
    return {pointField<&Flying::velocity>("vx", Tr::later("Velocity X"), "vy", Tr::later("Velocity Y"))
                .in(Unit::PixelsPerSecond, speeds)
                .as(Role::Velocity)};
}

Parts Flying::blockParts(Vec2 at, const Hull& hull, bool harmful) const {
    const bool flies = velocity != Vec2{};
    Parts parts = Parts::ofHull(at, hull, Look::Block, {.solid = !flies, .harmful = harmful, .body = flies});
    parts.velocity = velocity;
    return parts;
}

} // namespace kekkai
