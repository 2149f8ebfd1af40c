#include "actor.h"

namespace kekkai {

Fields operator+(Fields first, const Fields& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Fields Harming::fields() {
    return {field<&Harming::harmful>("harmful", Tr::later("Harmful"))};
}

Fields Travelling::fields() {
    return {
        field<&Travelling::moveX>("moveX", Tr::later("Travel X")).in(Unit::Pixels).as(Role::Travel),
        field<&Travelling::moveY>("moveY", Tr::later("Travel Y")).in(Unit::Pixels),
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
    return {field<&Flying::vx>("vx", Tr::later("Velocity X")).in(Unit::PixelsPerSecond, speeds).as(Role::Velocity),
            field<&Flying::vy>("vy", Tr::later("Velocity Y")).in(Unit::PixelsPerSecond, speeds)};
}

Parts Flying::blockParts(Vec2 at, const Hull& hull, bool harmful) const {
    const bool flies = vx != 0 || vy != 0;
    Parts parts = Parts::ofHull(at, hull, Look::Block, {.solid = !flies, .harmful = harmful, .body = flies});
    parts.velocity = {vx, vy};
    return parts;
}

} // namespace kekkai
