#include "figures.h"
#include "palette.h"
#include "signs.h"

namespace kekkai {

namespace {

using palette::faded;
using palette::shaded;

std::vector<Vec2> spikes(int count, double outer, double inner, double degrees) {
    std::vector<Vec2> outline(2 * static_cast<size_t>(count));
    for (int i = 0; i < 2 * count; ++i)
        outline[i] = Rotation::degrees(degrees + 180.0 * i / count)({0, i % 2 == 0 ? -outer : -inner});
    return outline;
}

void drawStar(FigurePainter painter, Color color, double radius, double degrees) {
    painter.polygon(spikes(5, radius, radius * 0.42, degrees), color, {faded(color, 0.35), 2});
}

void drawBlock(FigurePainter painter, const Parts& parts, Rotation turn, Color color, double line) {
    const double inset = std::min(line, parts.hull.innerRadius()) / 2;
    const Vec2 half = parts.hull.extent() - Vec2{inset, inset};
    const Color fill = faded(color, parts.traits.body ? 0.5 : 0.22);
    const auto corners = TurnedBox{half, turn}.cornersAbout({});
    if (parts.hull.radius > 0)
        painter.ellipse({}, half, fill, {color, 2 * inset});
    else
        painter.polygon({corners.begin(), corners.end()}, fill, {color, 2 * inset});
    if (parts.traits.harmful)
        painter.polygon(spikes(8, parts.hull.innerRadius() * 0.9, parts.hull.innerRadius() * 0.35, 0), color);
}

/// No two need look alike, so a crowd has only their outlines.
void paintTurnedBlock(Renderer& renderer, const Parts& parts, const Appearance& appearance, Color color, double line) {
    const Vec2 at = appearance.centreOf(parts);
    const Rotation turn =
        Rotation::degrees(parts.angle + (appearance.moment ? parts.motion.degreesAt(*appearance.moment) : 0));
    const auto outline = [&](double margin, Pen pen) {
        for (const Segment& side : TurnedBox{parts.hull.half + Vec2{margin, margin}, turn}.sidesAbout(at))
            renderer.stroke(side, pen);
    };
    if (renderer.isCrowded())
        return outline(0, {color});
    drawBlock({renderer.surface(), renderer.camera().toView(at), renderer.camera().zoom}, parts, turn, color, line);
    if (appearance.selected)
        outline(renderer.pixels(2), {faded(palette::selection, 0.8), 2});
}

/// A robed figure in a tall hat, inside the 20 x 28 box.
void drawPerson(FigurePainter painter, Color robe, Color sash, const Appearance& appearance) {
    constexpr Color hair = 0xff3a3f5c;
    constexpr Color face = 0xffffdcb8;
    constexpr Color hat = 0xff596296;
    constexpr Color eye = 0xff202230;
    const double swing = Rotation::degrees(appearance.stride * 18).sin;
    const Vec2 look = appearance.facing;
    for (const double side : {-1.0, 1.0})
        painter.ellipse({side * 4 + look.x * swing * side * 2, 12 - std::max(0.0, swing * side) * 2.5}, {2.8, 2},
                        shaded(sash, 1 / 1.3));
    painter.shift({0, -std::abs(swing) * 0.8});
    painter.polygon(
        {{-4, -3}, {4, -3}, {10, 5 + swing * 1.5}, {6.5, 7}, {7.5, 11}, {-7.5, 11}, {-6.5, 7}, {-10, 5 - swing * 1.5}},
        robe);
    painter.box({{-6, 4.5}, {6, 6.9}}, sash);
    const bool back = look.y < -0.5;
    painter.ellipse({0, -5}, {5.6, 5.2}, back ? hair : face);
    painter.polygon({{-5.4, -7.4}, {-2.6 - look.x, -14}, {2.6 - look.x, -14}, {5.4, -7.4}}, hat);
    for (const double side : {-1.0, 1.0})
        if (!back)
            painter.ellipse({side * (2.1 - std::abs(look.x) * 0.7) + look.x * 2.4, -4.6}, {0.85, 1.15}, eye);
}

void drawGem(FigurePainter painter, Color color) {
    painter.circle({}, 8, faded(color, 0.14));
    painter.polygon({{0, 7.5}, {-7, -1.5}, {-3.8, -6}, {3.8, -6}, {7, -1.5}}, shaded(color, 1 / 1.35));
    painter.polygon({{0, 7.5}, {-2.6, -1.5}, {0, -6}, {2.6, -1.5}}, shaded(color, 1.25));
}

void drawCheckpoint(FigurePainter painter, Color color, bool dormant) {
    painter.circle({}, 15.5, faded(color, dormant ? 0.05 : 0.18), {faded(color, dormant ? 0.45 : 0.9), 1});
    painter.polyline({{-4, 9}, {-4, -9}}, {color, 1.4});
    painter.polygon({{-4, -9}, {7, -4.5}, {-4, 0}}, dormant ? 0 : color, {color, 1.4});
}

/// A torii in a ring.
void drawGoal(FigurePainter painter, Color color, double radius, bool dormant) {
    painter.scale(radius / 16);
    const double opacity = dormant ? 0.4 : 1;
    painter.circle({}, 15.5, faded(color, dormant ? 0.04 : 0.2), {faded(color, 0.7 * opacity), 1});
    // One line, which goes back over itself, so that the beams are no brighter where they cross.
    std::vector<Vec2> gate{{-6, 10}, {-5.25, -2}, {-8, -2}, {8, -2}, {5.25, -2}, {6, 10}, {5, -6.84}};
    for (int i = -6; i <= 6; ++i)
        gate.push_back({10.5 * i / -6, -6.5 - 1.5 * i * i / 36});
    gate.insert(gate.end(), {{-5, -6.84}, {-5.25, -2}});
    painter.polyline(gate, {faded(color, opacity), 2.3});
}

Color colorOf(const Parts& parts) {
    if (parts.tint)
        return *parts.tint;
    switch (parts.look) {
    case Look::Player:
        return palette::player;
    case Look::Npc:
        return palette::npc;
    case Look::Gem:
        return palette::gem;
    case Look::Checkpoint:
        return palette::checkpoint;
    case Look::Goal:
        return palette::goal;
    default:
        break;
    }
    if (parts.traits.harmful)
        return palette::harm;
    if (parts.isDoor())
        return Sign::of(parts.conditions()[0].flag).color;
    return parts.traits.body ? palette::body : palette::block;
}

/// Against the size at which its drawing is made.
double sizeOf(const Parts& parts) {
    switch (parts.look) {
    case Look::Player:
    case Look::Npc:
        return parts.hull.half.x / personHull.half.x;
    case Look::Enemy:
        return parts.hull.radius / enemyHull.radius;
    case Look::Gem:
        return parts.hull.radius / pickupHull.radius;
    case Look::Checkpoint:
        return parts.hull.radius / checkpointHull.radius;
    default:
        return 1;
    }
}

/// An NPC that travels strides, and looks where it is going.
Appearance walking(const Parts& parts, Appearance appearance) {
    if (!appearance.moment || appearance.moment->time == 0 || !parts.motion.travels())
        return appearance;
    const Moment& now = *appearance.moment;
    const Vec2 step = parts.centreAt(now.at(now.time + 0.25)) - parts.centreAt(now);
    if (length(step) > finestMotion) {
        appearance.facing = unit(step);
        appearance.stride = now.time;
    }
    return appearance;
}

/// 1/128 radian a tick.
double starAngle(double time) {
    return time / 128 / radiansPerDegree;
}

} // namespace

void paintHull(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    const Vec2 at = appearance.centreOf(parts);
    const bool tinted = appearance.selected && renderer.isCrowded();
    const Color color = tinted ? palette::selection : colorOf(parts);
    const double line = std::max(1.2, renderer.pixels(1));
    if (parts.isTurnedBox())
        return paintTurnedBlock(renderer, parts, appearance, color, line);
    const auto draw = [&](FigurePainter painter) {
        painter.scale(sizeOf(parts));
        switch (parts.look) {
        case Look::Player:
            return drawPerson(painter, color, palette::goal, appearance);
        case Look::Npc:
            return drawPerson(painter, color, palette::magic, walking(parts, appearance));
        case Look::Enemy:
            return drawStar(painter, color, enemyHull.radius + 1, starAngle(appearance.time));
        case Look::Gem:
            return drawGem(painter, color);
        case Look::Checkpoint:
            return drawCheckpoint(painter, color, appearance.dormant);
        case Look::Goal:
            return drawGoal(painter, color, parts.hull.radius, appearance.dormant);
        default:
            return drawBlock(painter, parts, {}, color, line);
        }
    };
    const int key = static_cast<int>(parts.look) << 4 | (parts.hull.radius > 0 ? 1 : 0) |
                    (parts.traits.harmful ? 2 : 0) | (parts.traits.body ? 4 : 0) | (appearance.dormant ? 8 : 0);
    renderer.figure(at, parts.hull.extent(), color, key, std::cref(draw));
    if (appearance.selected && !tinted)
        paintHalo(renderer, at, parts.hull);
}

void paintPivot(Renderer& renderer, Vec2 at, Color color) {
    if (!renderer.isCrowded())
        renderer.ring(at, renderer.pixels(3), {color, 1});
    for (const Vec2 arm : {Vec2{1, 0}, Vec2{0, 1}})
        renderer.stroke({at - arm * renderer.pixels(renderer.isCrowded() ? 1 : 7),
                         at + arm * renderer.pixels(renderer.isCrowded() ? 1 : 7)},
                        {color, 1});
}

void paintHalo(Renderer& renderer, Vec2 at, const Hull& hull) {
    const Pen halo{palette::faded(palette::selection, 0.8), 2};
    if (hull.radius > 0)
        renderer.ring(at, hull.radius + renderer.pixels(2), halo);
    else
        renderer.frame(Box::around(at, hull.half).grown(renderer.pixels(2)), halo);
}

void paintShip(Renderer& renderer, Vec2 at, Vec2 heading, double time) {
    renderer.figure(at, {16, 16}, palette::player, -1, [&](FigurePainter painter) {
        const Pen outline{faded(palette::checkpoint, 0.55), 0.8};
        painter.circle({}, 15.5, faded(palette::checkpoint, 0.1), outline);
        painter.polygon(spikes(6, 15.5, 12, time), 0, outline);
        const Rotation turn{heading.x, heading.y};
        painter.polygon({turn({11, 0}), turn({-7, 7.5}), turn({-3, 0}), turn({-7, -7.5})}, palette::player);
        painter.circle({}, 2.2, palette::goal);
    });
}

void paintSpawnedEnemy(Renderer& renderer, Vec2 at, int serial, double time) {
    constexpr std::array<Color, 4> colors{0xffffe640, 0xffff4df0, 0xff40f0ff, 0xff58f058};
    const Color color = colors[serial % colors.size()];
    renderer.figure(at, {10, 10}, color, -2,
                    [&](FigurePainter painter) { drawStar(painter, color, 10, starAngle(time) + serial * 17); });
}

} // namespace kekkai
