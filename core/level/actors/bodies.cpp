#include "actor.h"

namespace kekkai {

Description RectActor::describe() {
    return {.key = "rect",
            .label = Tr::later("Rectangle"),
            .tools = {{"R"}},
            .fields = {pointField<&RectActor::size>("width", Tr::later("Width"), "height", Tr::later("Height"))
                           .in(Unit::Pixels, sideRange)
                           .as(Role::Size),
                       Turning::fields(2), Flying::fields(), Harming::fields()},
            .isPlainShape = true,
            .dress = Dress::Shape};
}

Parts RectActor::parts(Vec2 at) const {
    Parts parts = blockParts(at, Hull::box(size / 2), harmful);
    parts.angle = angle;
    parts.traits.turns = !parts.traits.body;
    return parts;
}

std::optional<QString> RectActor::fault() const {
    if (velocity == Vec2{} || (angle == 0 && spin == 0))
        return std::nullopt;
    return Tr::tr("A rectangle with a velocity cannot have an \"angle\" or a \"spin\". Set one or the other to 0.");
}

Description CircleActor::describe() {
    return {
        .key = "circle",
        .label = Tr::later("Circle"),
        .tools = {{"C"}},
        .fields =
            {field<&CircleActor::radius>("radius", Tr::later("Radius")).in(Unit::Pixels, radiusRange).as(Role::Radius),
             Flying::fields(), Harming::fields()},
        .isPlainShape = true,
        .dress = Dress::Shape};
}

Description EnemyActor::describe() {
    return {.key = "enemy",
            .label = Tr::later("Enemy"),
            .tools = {{"E"}},
            .fields = Flying::fields(),
            .family = Family::Figures,
            .scales = true};
}

Parts EnemyActor::parts(Vec2 at) const {
    Parts parts = Parts::ofHull(at, enemyHull, Look::Enemy, {.harmful = true, .body = true, .enemy = true});
    parts.velocity = velocity;
    return parts;
}

} // namespace kekkai
