#include "figures.h"
#include "palette.h"
#include "sprites.h"
#include "stars.h"

namespace kekkai {

namespace {

using palette::faded;
using palette::mixed;
using palette::shaded;

Pen outlineIn(const Theme& theme) {
    return {theme.outline, 0.8};
}

void drawShadow(FigurePainter painter, const Theme& theme, double y, double radius) {
    painter.ellipse({0.5, y}, {radius, radius * 0.36}, faded(theme.shadow, 0.8));
}

void drawEyes(FigurePainter painter, Color color, Color pupil) {
    for (const double side : {-1.0, 1.0}) {
        painter.polygon({{side * 0.9, 0.2}, {side * 4.6, -2.2}, {side * 4.2, 1.6}, {side * 1.6, 2}}, color);
        painter.circle({side * 2.7, 0.7}, 0.85, pupil);
    }
}

/// In a disc of radius 8. `beat` goes round in degrees.
void drawEnemy(FigurePainter painter, const Theme& theme, Color color, double beat) {
    const double sway = Rotation::degrees(8 * beat).sin;
    switch (theme.name) {
    case ThemeName::Neon:
        return painter.polygon(spikes(5, 9, 9 * 0.42, beat), color, {faded(color, 0.35), 2});
    case ThemeName::Shrine:
        painter.circle({}, 11, faded(color, 0.18));
        painter.polygon({{-7.6, 1},
                         {-6.4, 5},
                         {-3, 7.8},
                         {3, 7.8},
                         {6.4, 5},
                         {7.6, 1},
                         {6.6 + sway, -6.5},
                         {3.6, -3.6},
                         {sway * 2, -11},
                         {-3.4, -4},
                         {-6.4 + sway, -7.5}},
                        color, {shaded(color, 1.25), 0.8});
        painter.ellipse({0, 2}, {5.4, 4.6}, mixed(color, white, 0.7));
        painter.shift({0, 1});
        return drawEyes(painter, theme.outline, white);
    case ThemeName::Ink:
        drawShadow(painter, theme, 9, 6);
        painter.polygon(spikes(9, 10 + sway * 0.6, 6.4, beat), color, outlineIn(theme));
        return drawEyes(painter, theme.ground, theme.outline);
    case ThemeName::Garden:
        drawShadow(painter, theme, 9, 6);
        painter.polygon(spikes(14, 10.2, 6.8, 2 * beat), shaded(color, 0.75));
        painter.circle({}, 7, color, {shaded(color, 0.6), 0.6});
        return drawEyes(painter, white, theme.outline);
    }
}

void drawGem(FigurePainter painter, const Theme& theme, Color color) {
    if (theme.isSolid())
        drawShadow(painter, theme, 8.5, 4.5);
    painter.circle({}, 8, faded(color, theme.outline == 0 || theme.name == ThemeName::Shrine ? 0.14 : 0));
    painter.polygon({{0, 7.5}, {-7, -1.5}, {-3.8, -6}, {3.8, -6}, {7, -1.5}}, shaded(color, 1 / 1.35),
                    outlineIn(theme));
    painter.polygon({{0, 7.5}, {-2.6, -1.5}, {0, -6}, {2.6, -1.5}}, shaded(color, 1.25));
    if (theme.isSolid())
        painter.polygon({{-6.2, -1.7}, {-3.6, -5.4}, {-0.8, -5.4}, {-3, -1.7}}, mixed(color, white, 0.6));
}

/// A flag, or in a theme with body, a stone lantern that lights.
void drawCheckpoint(FigurePainter painter, const Theme& theme, Color color, bool dormant) {
    painter.circle({}, 15.5, faded(color, dormant ? 0.05 : 0.18), {faded(color, dormant ? 0.45 : 0.9), 1});
    if (!theme.isSolid()) {
        painter.polyline({{-4, 9}, {-4, -9}}, {color, 1.4});
        return painter.polygon({{-4, -9}, {7, -4.5}, {-4, 0}}, dormant ? 0 : color, {color, 1.4});
    }
    constexpr Color stone = 0xffa9adba;
    drawShadow(painter, theme, 11, 7);
    painter.polygon({{-5, 11}, {-2, 8}, {-2, 2.5}, {-5.5, 0.5}, {5.5, 0.5}, {2, 2.5}, {2, 8}, {5, 11}}, stone,
                    outlineIn(theme));
    painter.box({{-3.6, -5.5}, {3.6, 0.5}}, dormant ? shaded(stone, 0.4) : 0xffffdc70, outlineIn(theme));
    painter.polygon({{-8, -5.5}, {-2, -9.5}, {0, -12.5}, {2, -9.5}, {8, -5.5}}, stone, outlineIn(theme));
}

/// A torii in a ring.
void drawGoal(FigurePainter painter, const Theme& theme, Color color, bool dormant) {
    const double opacity = dormant ? 0.4 : 1;
    const Color ring = theme.isSolid() && !dormant ? theme.spark : color;
    painter.circle({}, 15.5, faded(theme.name == ThemeName::Ink ? color : ring, dormant ? 0.04 : 0.2),
                   {faded(ring, 0.7 * opacity), 1});
    if (theme.isSolid()) {
        const Color wood = dormant ? mixed(color, theme.ground, 0.45) : color;
        drawShadow(painter, theme, 12, 11);
        for (const double side : {-1.0, 1.0})
            painter.polygon({{side * 5, -8}, {side * 8, -8}, {side * 9, 12}, {side * 5.8, 12}}, wood, outlineIn(theme));
        painter.box({{-11, -3.6}, {11, -1.2}}, wood, outlineIn(theme));
        painter.polygon({{-13, -10}, {0, -9}, {13, -10}, {12, -7}, {-12, -7}}, wood, outlineIn(theme));
        return painter.polygon({{-15, -13}, {-6, -11.4}, {6, -11.4}, {15, -13}, {13.6, -9.8}, {0, -8.8}, {-13.6, -9.8}},
                               0xff2a2433, {mixed(theme.outline, color, 0.3), 0.6});
    }
    // One line, which goes back over itself, so that the beams are no brighter where they cross.
    std::vector<Vec2> gate{{-6, 10}, {-5.25, -2}, {-8, -2}, {8, -2}, {5.25, -2}, {6, 10}, {5, -6.84}};
    for (int i = -6; i <= 6; ++i)
        gate.push_back({10.5 * i / -6, -6.5 - 1.5 * i * i / 36});
    gate.insert(gate.end(), {{-5, -6.84}, {-5.25, -2}});
    painter.polyline(gate, {faded(color, opacity), 2.3});
}

/// A player with no look of its own wears the pack's hero's.
bool wearsHero(const Renderer& renderer, const Parts& parts) {
    return parts.look == Look::Player && renderer.decor().hero && parts.styled().picture.empty() &&
           parts.styled().person == Person::Usual;
}

/// The neon theme's NPCs keep the hero's doll.
Person personOf(const Theme& theme, const Parts& parts, const Style& style) {
    if (style.person != Person::Usual)
        return style.person;
    if (parts.look == Look::Player)
        return Person::Priest;
    return theme.isSolid() ? Person::Villager : Person::Usual;
}

Color usualColorOf(const Theme& theme, Look look, Person person) {
    switch (look) {
    case Look::Enemy:
        return theme.harm;
    case Look::Gem:
        return theme.gem;
    case Look::Checkpoint:
        return theme.checkpoint;
    case Look::Goal:
        return theme.goal;
    default:
        return usualRobeOf(person);
    }
}

/// Against the size at which its drawing is made.
double sizeOf(const Parts& parts) {
    if (parts.hull.radius == 0)
        return parts.hull.half.x / personHull.half.x;
    return parts.hull.radius /
           (parts.look == Look::Enemy || parts.look == Look::Gem ? pickupHull : checkpointHull).radius;
}

/// One that travels strides, and looks where it is going. What is no person always runs through its frames.
Gait gaitOf(const Parts& parts, const Appearance& appearance) {
    Gait gait{appearance.facing, parts.hull.radius > 0 ? appearance.time : appearance.stride};
    if (!appearance.moment || appearance.moment->time == 0 || !parts.motion.travels())
        return gait;
    const Moment& now = *appearance.moment;
    const Vec2 step = parts.centreAt(now.at(now.time + 0.25)) - parts.centreAt(now);
    return length(step) > finestMotion ? Gait{unit(step), now.time} : gait;
}

/// 1/128 radian a tick.
double beatAt(double time) {
    return time / 128 / radiansPerDegree;
}

/// Tells apart the poses that a cached drawing can show.
int poseKey(const Renderer& renderer, const Parts& parts, Gait gait, double time) {
    if (parts.look == Look::Enemy)
        return renderer.isCrowded() ? 0 : static_cast<int>(std::fmod(beatAt(time), 360) / 4);
    if (parts.hull.radius > 0)
        return 0;
    const auto facing = static_cast<int>(3 * std::lround(gait.facing.x) + std::lround(gait.facing.y) + 4);
    return facing * 12 + (gait.stride > 0 ? 1 + static_cast<int>(std::fmod(gait.stride, walkCycle) / 2) : 0);
}

} // namespace

void paintHull(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    const Theme& theme = renderer.theme();
    const Vec2 at = appearance.centreOf(parts);
    const bool hero = wearsHero(renderer, parts);
    const Style& style = hero ? *renderer.decor().hero : parts.styled();
    const Gait gait = gaitOf(parts, appearance);
    const Person person = personOf(theme, parts, style);
    const bool tinted = appearance.isSelected() && renderer.isCrowded();
    const std::optional<Color> tint = hero && !parts.tint ? renderer.decor().heroTint : parts.tint;
    const Color color = tinted ? palette::selection : tint.value_or(usualColorOf(theme, parts.look, person));
    const auto draw = [&](FigurePainter painter) {
        painter.scale(sizeOf(parts));
        switch (parts.look) {
        case Look::Enemy:
            return drawEnemy(painter, theme, color, beatAt(appearance.time));
        case Look::Gem:
            return drawGem(painter, theme, color);
        case Look::Checkpoint:
            return drawCheckpoint(painter, theme, color, appearance.dormant);
        case Look::Goal:
            return drawGoal(painter, theme, color, appearance.dormant);
        default:
            drawShadow(painter, theme, 12.5, 9);
            return drawPerson(painter, person, color, outlineIn(theme), gait);
        }
    };
    if (style.picture.empty()) {
        const int key = static_cast<int>(parts.look) << 16 | poseKey(renderer, parts, gait, appearance.time) << 5 |
                        static_cast<int>(person) << 1 | (appearance.dormant ? 1 : 0);
        renderer.figure(at, parts.hull.extent(), color, key, std::cref(draw));
    } else {
        const Fade fade(renderer, appearance.dormant ? 0.55 : 1);
        paintSprite(renderer, parts, style, at, gait);
    }
    if (appearance.isSelected() && !(tinted && style.picture.empty()))
        paintHalo(renderer, at, parts.hull);
}

void paintPivot(Renderer& renderer, Vec2 at, Color color) {
    const double arm = renderer.pixels(renderer.isCrowded() ? 1 : 7);
    if (!renderer.isCrowded())
        renderer.ring(at, renderer.pixels(3), {color, 1});
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}})
        renderer.stroke({at - axis * arm, at + axis * arm}, {color, 1});
}

void paintHalo(Renderer& renderer, Vec2 at, const Hull& hull) {
    const Pen halo{faded(palette::selection, 0.8), 2};
    if (hull.radius > 0)
        renderer.ring(at, hull.radius + renderer.pixels(2), halo);
    else
        renderer.frame(Box::around(at, hull.half).grown(renderer.pixels(2)), halo);
}

void paintShip(Renderer& renderer, const Parts& player, Vec2 at, Vec2 heading, double time) {
    const Theme& theme = renderer.theme();
    const Style& style = wearsHero(renderer, player) ? *renderer.decor().hero : player.styled();
    const bool isDressed = !style.picture.empty() || style.person != Person::Usual;
    const FigurePainter painter(renderer.surface(), renderer.camera().toView(at), renderer.camera().zoom);
    const Pen ring{faded(theme.checkpoint, 0.55), 0.8};
    painter.circle({}, 15.5, faded(theme.checkpoint, 0.1), ring);
    painter.polygon(spikes(6, 15.5, 12, time), 0, ring);
    if (isDressed)
        return paintHull(renderer, player, {.at = at, .facing = heading, .stride = time});
    const Rotation turn{heading.x, heading.y};
    painter.polygon({turn({11, 0}), turn({-7, 7.5}), turn({-3, 0}), turn({-7, -7.5})}, palette::player,
                    outlineIn(theme));
    painter.circle({}, 2.2, theme.goal);
}

void paintSpawnedEnemy(Renderer& renderer, Vec2 at, int serial, double time) {
    constexpr std::array<Color, 4> colors{0xffffe640, 0xffff4df0, 0xff40f0ff, 0xff58f058};
    const Theme& theme = renderer.theme();
    const Color color = mixed(colors[serial % colors.size()], theme.harm, theme.isSolid() ? 0.85 : 0);
    renderer.figure(at, {10, 10}, color, -2, [&](FigurePainter painter) {
        painter.scale(10.0 / 9);
        drawEnemy(painter, theme, color, beatAt(time) + serial * 17);
    });
}

} // namespace kekkai
