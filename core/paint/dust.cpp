#include "dust.h"

#include "along_edges.h"
#include "palette.h"

namespace kekkai {

namespace {

constexpr int sparkCount = 16;
constexpr double sparkTicks = 16;

void paintSparks(Renderer& renderer, const Effects::Flash& flash, double age) {
    Random random(static_cast<std::uint64_t>(flash.tick) * 31 +
                  static_cast<std::uint64_t>(std::abs(flash.at.x + flash.at.y)));
    for (int i = 0; i < sparkCount; ++i) {
        const Vec2 at = flash.at + Rotation::degrees(random.between(0, 360))({age, 0});
        renderer.figure(at, {4, 4}, renderer.theme().spark, -3, [&](FigurePainter painter) {
            // Each disc adds to those under it, so that the glow rises evenly from the rim to the core.
            constexpr int discs = 6;
            const double peak = 1 - age / sparkTicks / 2;
            for (int disc = 0; disc < discs; ++disc)
                painter.circle({}, 4 - 3.0 * (disc + 0.5) / discs,
                               palette::faded(renderer.theme().spark, peak / (discs - peak * disc)));
        });
    }
}

} // namespace

void paintMotes(Renderer& renderer, const Box& level, double time) {
    const Theme& theme = renderer.theme();
    const bool glows = theme.name == ThemeName::Shrine;
    // One to a cell, in a grid that the wind carries along.
    const double cell = theme.name == ThemeName::Ink ? 190 : 110;
    const Vec2 wind = glows ? Vec2{0.03, -0.05} * time : Vec2{-0.22, 0.3} * time;
    const Box area = renderer.area().clipped(level).moved(-wind).grown(cell / 2);
    if (!theme.isSolid() || renderer.isPlain() || area.isEmpty())
        return;
    const auto cellOf = [&](double coordinate) { return static_cast<std::int64_t>(std::floor(coordinate / cell)); };
    for (std::int64_t row = cellOf(area.low.y); row <= cellOf(area.high.y); ++row) {
        for (std::int64_t column = cellOf(area.low.x); column <= cellOf(area.high.x); ++column) {
            const std::int64_t seed = (row * 65'537 + column) * 3;
            const Rotation sway = Rotation::degrees(360 * scatterOf(seed) + time * (0.6 + scatterOf(seed + 1)));
            const Vec2 at = Vec2{static_cast<double>(column) + scatterOf(seed + 1),
                                 static_cast<double>(row) + scatterOf(seed + 2)} *
                                cell +
                            wind + Vec2{14 * sway.cos, 7 * sway.sin};
            if (!level.contains(at))
                continue;
            if (glows) {
                const double light = std::max(0.0, sway.sin * 0.6 + 0.4);
                renderer.stroke({at, at}, renderer.penOf(palette::faded(theme.spark, 0.3 * light), 6, 6));
                renderer.stroke({at, at}, renderer.penOf(palette::faded(theme.spark, light), 1.6));
            } else {
                Pen pen = renderer.penOf(palette::faded(theme.name == ThemeName::Ink ? theme.ledge : theme.spark,
                                                        theme.name == ThemeName::Ink ? 0.3 : 0.9),
                                         2.6);
                pen.tapers = true;
                renderer.stroke({at, at + sway(sway({3.4, 0}))}, pen);
            }
        }
    }
}

void paintUnderfoot(Renderer& renderer, const World& world, Vec2 at, double blend) {
    const Theme& theme = renderer.theme();
    const double scale = world.scene->rules.figureScale();
    if (theme.name == ThemeName::Shrine)
        renderer.stroke({at, at}, renderer.penOf(palette::faded(theme.spark, 0.13), 70 * scale, 70 * scale));
    if (!theme.isSolid() || !world.field() || world.hasEnded())
        return;
    constexpr double ticksInStep = 10;
    const Vec2 pace = world.player - world.effects.playerBefore;
    const double walked = world.effects.strideTicks + blend;
    for (int step = 0; step < 2 && pace != Vec2{}; ++step) {
        const double age = std::fmod(walked, ticksInStep) + step * ticksInStep;
        const Vec2 puff = at + Vec2{0, 12 - age / 6} * scale - pace * age;
        if (age < walked)
            renderer.stroke({puff, puff}, renderer.penOf(palette::faded(palette::mixed(theme.ground, theme.spark, 0.6),
                                                                        0.5 * (1 - age / (2 * ticksInStep))),
                                                         (3 + age / 4) * scale, 2));
    }
}

void paintFlash(Renderer& renderer, const Effects::Flash& flash, double age) {
    const double share = std::clamp(age / Effects::flashTicks, 0.0, 1.0);
    switch (flash.kind) {
    case Effects::Flash::Kind::Burst:
        if (age < sparkTicks)
            paintSparks(renderer, flash, age);
        break;
    case Effects::Flash::Kind::Gem:
        if (share < 0.5)
            renderer.ring(flash.at, flash.radius * (1 + 3.5 * share),
                          {palette::faded(renderer.theme().gem, 1 - 2 * share), 2});
        break;
    case Effects::Flash::Kind::Seal:
        for (const double reach : {60.0, 160.0, 320.0})
            renderer.ring(flash.at, flash.radius + reach * share,
                          {palette::faded(renderer.theme().magic, 1 - share), 10 * (1 - share) + 1});
        break;
    case Effects::Flash::Kind::Teleport:
        if (share < 0.5)
            renderer.ring(flash.at, flash.radius * (0.5 + 3 * share),
                          {palette::faded(renderer.theme().magic, 1 - 2 * share), 4});
        break;
    case Effects::Flash::Kind::Probe:
        if (share < 0.25)
            renderer.fill(Box::around(flash.at, flash.radius), palette::faded(palette::lit, 0.25 - share));
        break;
    }
}

} // namespace kekkai
