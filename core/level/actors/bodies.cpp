#include "actor.h"

namespace kekkai {

Description RectActor::describe() {
    return {"rect", Tr::later("Rectangle"), "R",
            Fields{field<&RectActor::width>("width", Tr::later("Width")).in(Unit::Pixels, sideRange).as(Role::Size),
                   field<&RectActor::height>("height", Tr::later("Height")).in(Unit::Pixels, sideRange)} +
                Flying::fields() + Harming::fields()};
}

Description CircleActor::describe() {
    return {
        "circle", Tr::later("Circle"), "C",
        Fields{
            field<&CircleActor::radius>("radius", Tr::later("Radius")).in(Unit::Pixels, radiusRange).as(Role::Radius)} +
            Flying::fields() + Harming::fields()};
}

Description EnemyActor::describe() {
    return {"enemy", Tr::later("Enemy"), "E", Flying::fields()};
}

Parts EnemyActor::parts(Vec2 at) const {
    Parts parts = Parts::ofHull(at, enemyHull, Look::Enemy, {.harmful = true, .body = true, .enemy = true});
    parts.velocity = {vx, vy};
    return parts;
}

} // namespace kekkai
