#include "figures.h"
#include "palette.h"
#include "signs.h"
#include "sprites.h"

namespace kekkai {

namespace {

using palette::faded;

void drawLever(FigurePainter painter, const Sign& sign, bool thrown) {
    const Vec2 tip{thrown ? 6.5 : -6.5, -6};
    painter.circle({}, 11.5, faded(sign.color, thrown ? 0.24 : 0.06), {faded(sign.color, thrown ? 0.9 : 0.4), 1});
    painter.polyline({{0, 5}, tip}, {palette::player, 1.8});
    painter.polygon({{-6.5, 8}, {-4, 3.5}, {4, 3.5}, {6.5, 8}}, palette::block);
    painter.shift(tip);
    drawSign(painter, sign, 3.6, sign.color);
}

void drawPlate(FigurePainter painter, const Sign& sign, Vec2 half, bool pressed) {
    const double rim = std::min({2.5, half.x / 4, half.y / 4});
    const Box edge = Box::around({}, half).grown(-rim / 5);
    painter.box(edge, faded(sign.color, 0.08), {faded(sign.color, 0.5), rim * 0.4});
    painter.box(edge.grown(-rim), faded(sign.color, pressed ? 0.5 : 0.18),
                {faded(sign.color, pressed ? 1 : 0.7), rim * 0.4});
    drawSign(painter, sign, std::min({6.0, half.x / 2.5, half.y / 2.5}), pressed ? palette::wall : sign.color);
}

void drawPortal(FigurePainter painter, Color color, double radius, double time) {
    painter.scale(radius / 16);
    painter.circle({}, 15.4, faded(color, 0.16), {color, 1.2});
    for (int arm = 0; arm < 3; ++arm) {
        std::vector<Vec2> spiral;
        for (int i = 0; i <= 14; ++i)
            spiral.push_back(Rotation::degrees(120 * arm + 14 * i - 2 * time)({1.5 + 0.82 * i, 0}));
        painter.polyline(std::move(spiral), {palette::shaded(color, 1.2), 1.4});
    }
}

void paintDashedFrame(Renderer& renderer, const Box& box, Pen pen) {
    const auto corners = box.corners();
    for (size_t i = 0; i < corners.size(); ++i) {
        const auto side = clipped({corners[i], corners[(i + 1) % corners.size()]}, renderer.area());
        const int dashes = side ? 2 * static_cast<int>(length(side->delta()) / renderer.pixels(10)) + 1 : 0;
        for (int dash = 0; dash < dashes; dash += 2)
            renderer.stroke(
                {lerp(side->a, side->b, 1.0 * dash / dashes), lerp(side->a, side->b, (dash + 1.0) / dashes)}, pen);
    }
}

void paintTimeLeft(Renderer& renderer, Vec2 at, double radius, double share, Color color) {
    constexpr int steps = 32;
    const auto on = [&](int step) { return at + Rotation::degrees(360 * share * step / steps)({0, -radius}); };
    for (int step = 0; step < steps; ++step)
        renderer.stroke({on(step), on(step + 1)}, {color, 2.5});
}

} // namespace

void paintDevice(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    const auto* output = parts.wires().output();
    Sign sign = output ? Sign::of(output->flag) : Sign{parts.traits.portal ? palette::magic : palette::block};
    sign.color = appearance.isSelected() && renderer.isCrowded() ? palette::selection : parts.tint.value_or(sign.color);
    const auto draw = [&](FigurePainter painter) {
        // The signs' colours are made for a dark ground.
        const Color backing = faded(renderer.theme().outline, 0.72);
        if (parts.look == Look::Plate)
            painter.box(Box::around({}, parts.hull.half), backing);
        else
            painter.circle({}, parts.hull.radius * (parts.look == Look::Key ? 1.15 : 1), backing);
        if (parts.look == Look::Plate)
            return drawPlate(painter, sign, parts.hull.half, appearance.thrown);
        if (parts.look == Look::Portal)
            return drawPortal(painter, sign.color, parts.hull.radius, appearance.time);
        painter.scale(parts.hull.radius / (parts.look == Look::Key ? pickupHull : leverHull).radius);
        parts.look == Look::Key ? drawKey(painter, sign) : drawLever(painter, sign, appearance.thrown);
    };
    const Vec2 at = appearance.centreOf(parts);
    // A sheet's second frame is a lever that is over, or a plate that is stood on.
    const bool switches = parts.traits.lever || parts.traits.zone;
    if (!parts.styled().picture.empty() && parts.look != Look::Zone) {
        paintSprite(renderer, parts, parts.styled(), at,
                    {.stride = switches ? (appearance.thrown ? 1 : 0) : appearance.time});
    } else if (parts.look == Look::Zone) {
        renderer.fill(Box::around(at, parts.hull.half), faded(sign.color, 0.07));
        paintDashedFrame(renderer, Box::around(at, parts.hull.half), {sign.color, 1});
    } else {
        const int key =
            static_cast<int>(parts.look) << 16 | sign.shape << 1 | (appearance.thrown ? 1 : 0) |
            (parts.traits.portal && !renderer.isCrowded() ? static_cast<int>(std::fmod(appearance.time, 60) / 2) << 4
                                                          : 0);
        renderer.figure(at, parts.hull.extent(), sign.color, key, std::cref(draw));
    }
    if (appearance.isSelected() && !renderer.isCrowded())
        paintHalo(renderer, at, parts.hull);
}

void paintSigns(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    const Wiring& wiring = parts.wires();
    const Vec2 extent = parts.bounds.size();
    if (extent.x + extent.y < renderer.pixels(renderer.isCrowded() ? 48 : 8))
        return;
    const double radius = std::clamp(6.0, renderer.pixels(5), renderer.pixels(14));
    const Pose pose = appearance.poseOf(parts);
    const Segment edge = parts.edges().empty() ? Segment{} : pose.place(parts.edges()[parts.edges().size() / 2]);
    const Vec2 middle = parts.edges().empty() ? appearance.centreOf(parts) : edge.middle();
    const bool isDoor = showsAsDoor(parts);
    const Wiring::Terms when = isDoor ? parts.conditions() : Wiring::Terms();
    if (isDoor && appearance.there >= 1) {
        const Vec2 along = edge.a == edge.b ? Vec2{1, 0} : unit(edge.delta());
        const int count = std::min(4, static_cast<int>(when.size()));
        for (int i = 0; i < count; ++i)
            paintBadge(renderer, middle + along * ((2 * i + 1 - count) * radius), Sign::of(when[i].flag), radius);
    }
    const auto* output = wiring.output();
    if (output && !isDoor && parts.look != Look::Key && parts.look != Look::Lever && parts.look != Look::Plate &&
        parts.look != Look::Npc) {
        const Vec2 corner = parts.look == Look::Gem ? Vec2{1, -1} * parts.hull.radius : Vec2{};
        paintBadge(renderer, appearance.centreOf(parts) + corner, Sign::of(output->flag), radius * 0.75);
    }
    if (appearance.timeLeft > 0 && (isDoor || output))
        paintTimeLeft(renderer, middle, isDoor ? radius * 1.4 : std::min(parts.hull.innerRadius(), 16.0) + 2,
                      appearance.timeLeft, Sign::of(isDoor ? when[0].flag : output->flag).color);
}

} // namespace kekkai
