#include "figures.h"
#include "palette.h"

#include <QPainterPath>

namespace kekkai {

namespace {

using palette::color;

QPen penOf(const QColor& ink, double width) {
    return {ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void use(QPainter& painter, const QPen& pen, const QBrush& brush) {
    painter.setPen(pen);
    painter.setBrush(brush);
}

QPolygonF spikes(int count, double outer, double inner, double degrees) {
    QPolygonF outline;
    for (int i = 0; i < 2 * count; ++i)
        outline << toQt(Rotation::degrees(degrees + 180.0 * i / count)({0, i % 2 == 0 ? -outer : -inner}));
    return outline;
}

void drawStar(QPainter& painter, QRgb ink, double radius, double degrees) {
    use(painter, penOf(color(ink, 0.35), 2), color(ink));
    painter.drawPolygon(spikes(5, radius, radius * 0.42, degrees));
}

void drawBlock(QPainter& painter, const Parts& parts, QRgb ink, double line) {
    const Vec2 half = parts.hull.extent();
    const double inset = std::min(line, parts.hull.innerRadius()) / 2;
    const QRectF face = QRectF(toQt(-half), toQt(half)).adjusted(inset, inset, -inset, -inset);
    use(painter, penOf(color(ink), 2 * inset), color(ink, parts.traits.body ? 0.5 : 0.22));
    if (parts.hull.radius > 0)
        painter.drawEllipse(face);
    else
        painter.drawRect(face);
    if (!parts.traits.harmful)
        return;
    use(painter, Qt::NoPen, color(ink));
    painter.drawPolygon(spikes(8, parts.hull.innerRadius() * 0.9, parts.hull.innerRadius() * 0.35, 0));
}

/// A robed figure in a tall hat, inside the 20 x 28 box.
void drawPerson(QPainter& painter, QRgb robe, QRgb sash, const Appearance& appearance) {
    const double swing = Rotation::degrees(appearance.stride * 18).sin;
    const Vec2 look = appearance.facing;
    use(painter, Qt::NoPen, color(sash).darker(130));
    for (const double side : {-1.0, 1.0})
        painter.drawEllipse(QPointF(side * 4 + look.x * swing * side * 2, 12 - std::max(0.0, swing * side) * 2.5), 2.8,
                            2);
    painter.translate(0, -std::abs(swing) * 0.8);
    painter.setBrush(color(robe));
    painter.drawPolygon(QPolygonF({{-4, -3},
                                   {4, -3},
                                   {10, 5 + swing * 1.5},
                                   {6.5, 7},
                                   {7.5, 11},
                                   {-7.5, 11},
                                   {-6.5, 7},
                                   {-10, 5 - swing * 1.5}}));
    painter.setBrush(color(sash));
    painter.drawRect(QRectF(-6, 4.5, 12, 2.4));
    const bool back = look.y < -0.5;
    painter.setBrush(back ? QColor(0x3a, 0x3f, 0x5c) : QColor(0xff, 0xdc, 0xb8));
    painter.drawEllipse(QPointF(0, -5), 5.6, 5.2);
    painter.setBrush(QColor(0x59, 0x62, 0x96));
    painter.drawPolygon(QPolygonF({{-5.4, -7.4}, {-2.6 - look.x, -14}, {2.6 - look.x, -14}, {5.4, -7.4}}));
    painter.setBrush(QColor(0x20, 0x22, 0x30));
    for (const double side : {-1.0, 1.0})
        if (!back)
            painter.drawEllipse(QPointF(side * (2.1 - std::abs(look.x) * 0.7) + look.x * 2.4, -4.6), 0.85, 1.15);
}

void drawGem(QPainter& painter, QRgb ink) {
    use(painter, Qt::NoPen, color(ink, 0.14));
    painter.drawEllipse(QPointF(), 8, 8);
    painter.setBrush(color(ink).darker(135));
    painter.drawPolygon(QPolygonF({{0, 7.5}, {-7, -1.5}, {-3.8, -6}, {3.8, -6}, {7, -1.5}}));
    painter.setBrush(color(ink).lighter(125));
    painter.drawPolygon(QPolygonF({{0, 7.5}, {-2.6, -1.5}, {0, -6}, {2.6, -1.5}}));
}

void drawCheckpoint(QPainter& painter, QRgb ink, bool dormant) {
    use(painter, penOf(color(ink, dormant ? 0.45 : 0.9), 1), color(ink, dormant ? 0.05 : 0.18));
    painter.drawEllipse(QPointF(), 15.5, 15.5);
    use(painter, penOf(color(ink), 1.4), dormant ? QBrush() : color(ink));
    painter.drawLine(QLineF(-4, 9, -4, -9));
    painter.drawPolygon(QPolygonF({{-4, -9}, {7, -4.5}, {-4, 0}}));
}

/// A torii in a ring.
void drawGoal(QPainter& painter, QRgb ink, double radius, bool dormant) {
    painter.scale(radius / 16, radius / 16);
    const double opacity = dormant ? 0.4 : 1;
    use(painter, penOf(color(ink, 0.7 * opacity), 1), color(ink, dormant ? 0.04 : 0.2));
    painter.drawEllipse(QPointF(), 15.5, 15.5);
    QPainterPath gate({-10.5, -8});
    gate.quadTo(0, -5, 10.5, -8);
    for (const QLineF& beam : {QLineF(-8, -2, 8, -2), QLineF(-5, -6, -6, 10), QLineF(5, -6, 6, 10)}) {
        gate.moveTo(beam.p1());
        gate.lineTo(beam.p2());
    }
    painter.strokePath(gate, penOf(color(ink, opacity), 2.3));
}

QRgb colorOf(const Parts& parts) {
    if (parts.tint.rgba)
        return *parts.tint.rgba;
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
    return parts.traits.body ? palette::body : palette::block;
}

/// 1/128 radian a tick.
double starAngle(double time) {
    return time / 128 / radiansPerDegree;
}

} // namespace

void paintHull(Renderer& renderer, const Parts& parts, const Appearance& appearance) {
    const Vec2 at = appearance.at.value_or(parts.centre);
    const bool tinted = appearance.selected && renderer.isCrowded();
    const QRgb ink = tinted ? palette::selection : colorOf(parts);
    const double line = std::max(1.2, renderer.pixels(1));
    const auto draw = [&](QPainter& painter) {
        switch (parts.look) {
        case Look::Player:
            return drawPerson(painter, ink, palette::goal, appearance);
        case Look::Npc:
            return drawPerson(painter, ink, palette::magic, appearance);
        case Look::Enemy:
            return drawStar(painter, ink, parts.hull.radius + 1, starAngle(appearance.time));
        case Look::Gem:
            return drawGem(painter, ink);
        case Look::Checkpoint:
            return drawCheckpoint(painter, ink, appearance.dormant);
        case Look::Goal:
            return drawGoal(painter, ink, parts.hull.radius, appearance.dormant);
        default:
            return drawBlock(painter, parts, ink, line);
        }
    };
    const int key = static_cast<int>(parts.look) << 4 | (parts.hull.radius > 0 ? 1 : 0) |
                    (parts.traits.harmful ? 2 : 0) | (parts.traits.body ? 4 : 0) | (appearance.dormant ? 8 : 0);
    renderer.figure(at, parts.hull.extent(), ink, key, std::cref(draw));
    if (appearance.selected && !tinted) {
        const Pen halo{palette::faded(palette::selection, 0.8), 2};
        if (parts.hull.radius > 0)
            renderer.ring(at, parts.hull.radius + renderer.pixels(2), halo);
        else
            renderer.frame(Box::around(at, parts.hull.half).grown(renderer.pixels(2)), halo);
    }
}

void paintShip(Renderer& renderer, Vec2 at, Vec2 heading, double time) {
    renderer.figure(at, {16, 16}, palette::player, -1, [&](QPainter& painter) {
        use(painter, penOf(color(palette::checkpoint, 0.55), 0.8), color(palette::checkpoint, 0.1));
        painter.drawEllipse(QPointF(), 15.5, 15.5);
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(spikes(6, 15.5, 12, time));
        painter.rotate(headingOf(heading));
        use(painter, Qt::NoPen, color(palette::player));
        painter.drawPolygon(QPolygonF({{11, 0}, {-7, 7.5}, {-3, 0}, {-7, -7.5}}));
        painter.setBrush(color(palette::goal));
        painter.drawEllipse(QPointF(), 2.2, 2.2);
    });
}

void paintSpawnedEnemy(Renderer& renderer, Vec2 at, int serial, double time) {
    constexpr std::array<QRgb, 4> inks{0xffffe640, 0xffff4df0, 0xff40f0ff, 0xff58f058};
    const QRgb ink = inks[serial % inks.size()];
    renderer.figure(at, {10, 10}, ink, -2,
                    [&](QPainter& painter) { drawStar(painter, ink, 10, starAngle(time) + serial * 17); });
}

} // namespace kekkai
