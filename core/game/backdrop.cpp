#include "backdrop.h"

#include "dust.h"
#include "figures.h"
#include "palette.h"
#include "scenery.h"

namespace kekkai {

namespace {

void paintWard(Renderer& renderer, Vec2 centre, double time) {
    const Theme& theme = renderer.theme();
    const auto paintStar = [&](int tips, int step, double radius, double degrees, Color color) {
        const auto tip = [&](int number) {
            return centre + Rotation::degrees(degrees + 360.0 * number / tips)({0, -radius});
        };
        for (int number = 0; number < tips; ++number)
            renderer.stroke({tip(number), tip(number + step)}, renderer.penOf(color, 1.5));
        renderer.ring(centre, radius, renderer.penOf(color, 1.5));
    };
    paintStar(6, 2, 108, time / 8, palette::faded(theme.magic, 0.8));
    paintStar(5, 2, 54, -time / 5, palette::faded(theme.magic, 0.5));
    renderer.ring(centre, 116, renderer.penOf(palette::faded(theme.magic, 0.4), 1));
    for (int gem = 0; gem < 6; ++gem)
        paintHull(renderer,
                  Parts::ofHull(centre + Rotation::degrees(time / 8 + 60 * gem)({0, -108}), pickupHull, Look::Gem,
                                {.pickup = true}),
                  {.time = time});
    const Rotation round = Rotation::degrees(time * 0.6);
    paintHull(renderer, Parts::ofHull({}, personHull, Look::Player, {.start = true}),
              {.at = centre + round({80, 0}), .facing = round({0, 1}), .stride = time});
}

} // namespace

void paintBackdrop(Renderer& renderer, std::string_view picture, std::optional<Vec2> emblem, double time) {
    const Theme& theme = renderer.theme();
    const Camera& camera = renderer.camera();
    const auto facts = picture.empty() ? std::nullopt : renderer.surface().factsOf(picture);
    if (!facts || !facts->isOpaque)
        paintPattern(renderer, renderer.area().corners(), theme.floor, theme.ground);
    if (facts) {
        const double scale = std::max(camera.size.x / facts->size.x, camera.size.y / facts->size.y);
        renderer.surface().drawPicture({picture, camera.size / 2, facts->size * (scale / 2), {}, facts->isPixelArt});
    } else if (emblem) {
        paintWard(renderer, *emblem, time);
    }
    paintMotes(renderer, renderer.area(), time);
}

} // namespace kekkai
