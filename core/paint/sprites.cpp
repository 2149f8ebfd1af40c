#include "sprites.h"

#include "scenery.h"

namespace kekkai {

Box frameOf(const Style& style, Gait gait) {
    constexpr double ticksInFrame = 7;
    const auto step = static_cast<std::int64_t>(gait.stride / ticksInFrame) + (gait.stride > 0 ? 1 : 0);
    constexpr std::array toAndFro{1, 2, 1, 0};
    const auto column = static_cast<double>(style.frames == 3 ? toAndFro[step % 4] : step % style.frames);
    const Vec2 way = gait.facing;
    const double row = std::abs(way.x) > std::abs(way.y) - 0.01 ? (way.x < 0 ? 1 : 2) : (way.y < 0 ? 3 : 0);
    const Vec2 size{1.0 / style.frames, 1.0 / style.facings};
    const Vec2 corner{column * size.x, style.facings == 1 ? 0 : row * size.y};
    return {corner, corner + size};
}

void paintSprite(Renderer& renderer, const Parts& parts, const Style& style, Vec2 at, Gait gait) {
    const Vec2 room = parts.hull.extent();
    const auto facts = renderer.surface().factsOf(style.picture);
    if (!facts)
        return paintPlaceholder(renderer, at, {room, {}});
    const Vec2 frame{facts->size.x / style.frames, facts->size.y / style.facings};
    const bool stands = parts.look == Look::Player || parts.look == Look::Npc;
    const Vec2 half = frame * (style.spriteScale * std::min(room.y / frame.y, (stands ? 2 : 1) * room.x / frame.x));
    renderer.surface().drawPicture({.file = style.picture,
                                    .centre = renderer.camera().toView(stands ? at + Vec2{0, room.y - half.y} : at),
                                    .half = half * renderer.camera().zoom,
                                    .crisp = isCrisp(style.scaling, *facts),
                                    .part = frameOf(style, gait)});
}

} // namespace kekkai
