#include "icons.h"

#include "figures.h"
#include "overlays.h"
#include "palette.h"

#include <QIconEngine>
#include <QPainterPath>

namespace kekkai {

namespace {

constexpr double side = 24;

using Drawing = std::function<void(QPainter&)>;

/// Calls a function that draws in a 24 x 24 square.
class DrawnIcon : public QIconEngine {
public:
    explicit DrawnIcon(Drawing draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{32, 32}, {128, 128}};
    }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const double size = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        painter->translate(QRectF(rect).center() - QPointF(size, size) / 2);
        painter->scale(size / side, size / side);
        m_draw(*painter);
        painter->restore();
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Drawing m_draw;
};

/// Strokes are parted by |. Each is a letter and then coordinates: L for a line through them, P for a polygon, F for a
/// filled one, C for cubic curves, and O for a circle by its centre and radius.
struct Glyph {
    Icon icon;
    const char* strokes;
    Color color = palette::text;
};

constexpr std::array glyphs{
    Glyph{Icon::Select, "F 6 3 6 19 10 15.5 13 21.5 15.5 20.3 12.7 14.5 18 14"},
    Glyph{Icon::Nodes,
          "L 6 16 11 8|L 14 8 18 15|P 3 16 7 16 7 20 3 20|F 10 3.5 14.5 3.5 14.5 8 10 8|P 17 15 21 15 21 19 17 19"},
    Glyph{Icon::Wall, "L 5 19 19 5|O 5 19 1.3|O 19 5 1.3"},
    Glyph{Icon::Ledge, "L 3 16 21 16|L 4 11 7.5 7 11 11|L 13 11 16.5 7 20 11", palette::ledge},
    Glyph{Icon::Polygon, "P 4 9 12 3 21 8 17 20 7 19"},
    Glyph{Icon::Curve, "C 3 19 4 2 11 3 12 12 13 21 20 22 21 5"},
    Glyph{Icon::Freehand, "P 9 15 10 11 18 3 21 6 13 14|C 3 17 4 24 9 17 12 20 14 22 17 21 19 19"},
    Glyph{Icon::New, "P 6 3 14 3 19 8 19 21 6 21|L 14 3 14 8 19 8"},
    Glyph{Icon::Open, "L 3 19 3 5 9 5 11 8 19 8 19 11|P 3 19 6 11 22 11 19 19"},
    Glyph{Icon::Save, "P 4 4 17 4 20 7 20 20 4 20|L 8 4 8 9 15 9 15 4|L 8 20 8 14 16 14 16 20"},
    Glyph{Icon::Undo, "L 9 4 4 9 9 14|C 4 9 24 6 24 22 10 20"},
    Glyph{Icon::Redo, "L 15 4 20 9 15 14|C 20 9 0 6 0 22 14 20"},
    Glyph{Icon::Play, "F 7 4.5 19.5 12 7 19.5", palette::touchedPolygon},
    Glyph{Icon::Pause, "F 7 5 9.5 5 9.5 19 7 19|F 14.5 5 17 5 17 19 14.5 19"},
    Glyph{Icon::Step, "F 5 6 14 12 5 18|L 18 5 18 19"},
    Glyph{Icon::Stop, "F 6.5 6.5 17.5 6.5 17.5 17.5 6.5 17.5", palette::goal},
    Glyph{Icon::Grid, "L 9 4 9 20|L 15 4 15 20|L 4 9 20 9|L 4 15 20 15"},
    Glyph{Icon::Snap, "C 4 4 4 8 4 10 4 12 4 23 20 23 20 12 20 10 20 8 20 4|C 9 4 9 8 9 10 9 12 9 16.5 15 16.5 15 12 "
                      "15 10 15 8 15 4|L 4 4 9 4|L 15 4 20 4|L 4 8 9 8|L 15 8 20 8"},
    Glyph{Icon::Joint, "L 4 20 10.5 9.5|L 13.5 9.5 20 20|O 12 7 3"},
    Glyph{Icon::Motion, "C 19 8 15 0 3 4 4 13 5 22 18 23 20 14|L 14 8.5 19.5 8.5 19.5 3"},
    Glyph{Icon::Reach, "O 7 17 1.5|C 5 10 10 10 14 14 14 19|C 5 4 13 4 20 11 20 19", palette::reach},
    Glyph{Icon::Frame, "L 3 9 3 5 8 5|L 16 5 21 5 21 9|L 21 15 21 19 16 19|L 8 19 3 19 3 15|O 12 12 1.5"},
    Glyph{Icon::Ghost, "L 3 19 9 19 9 11 15 11|O 18 8 3", palette::ghost},
    Glyph{Icon::HitShapes, "P 4 10 14 10 14 20 4 20|O 15 9 5.5"},
    Glyph{Icon::Solve, "L 6 21 6 3|F 6 4 19 8 6 12.5", palette::ledge},
    Glyph{Icon::Relink, "C 11 7 17 -1 25 7 17 13|C 13 17 7 25 -1 17 7 11|L 9 15 15 9"},
    Glyph{Icon::Add, "L 12 5 12 19|L 5 12 19 12"},
    Glyph{Icon::Remove, "L 5 12 19 12"},
    Glyph{Icon::Up, "L 5 15.5 12 8.5 19 15.5"},
    Glyph{Icon::Down, "L 5 8.5 12 15.5 19 8.5"},
    Glyph{Icon::Left, "L 15.5 5 8.5 12 15.5 19"},
    Glyph{Icon::Right, "L 8.5 5 15.5 12 8.5 19"},
    Glyph{Icon::Action, "O 12 12 7|O 12 12 2"},
    Glyph{Icon::Visible, "C 2 12 8 4 16 4 22 12 16 20 8 20 2 12|O 12 12 2.5"},
    Glyph{Icon::Locked, "F 6 12 18 12 18 20 6 20|C 8 12 7 2 17 2 16 12"},
    Glyph{Icon::ToLayer, "L 12 3 12 13|L 8 9 12 13 16 9|L 3 15 12 20 21 15"}};

void drawStroke(QPainter& painter, const QByteArray& stroke, Color color) {
    const QByteArrayList words = stroke.split(' ');
    QPolygonF points;
    for (qsizetype i = 1; i + 1 < words.size(); i += 2)
        points << QPointF(words[i].toDouble(), words[i + 1].toDouble());
    painter.setPen(QPen(QColor(color), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(stroke[0] == 'F' ? QBrush(QColor(color)) : QBrush());
    QPainterPath curves(points[0]);
    switch (stroke[0]) {
    case 'L':
        return painter.drawPolyline(points);
    case 'O':
        return painter.drawEllipse(points[0], words[3].toDouble(), words[3].toDouble());
    case 'C':
        for (qsizetype i = 1; i + 2 < points.size(); i += 3)
            curves.cubicTo(points[i], points[i + 1], points[i + 2]);
        return painter.drawPath(curves);
    default:
        return painter.drawPolygon(points);
    }
}

void drawActor(QPainter& painter, Actor actor, double margin) {
    // Large enough that outlines stay thin.
    if (actor.has(Role::Size))
        actor.setPair(Role::Size, {22, 16});
    if (actor.has(Role::Radius))
        actor.set(Role::Radius, 14.0);
    if (actor.has(Role::End))
        actor.setPair(Role::End, {20, -20});
    if (actor.has(Role::Points))
        actor.set(Role::Points, Points{{0, 6}, {8, 0}, {17, 5}, {13, 17}, {3, 16}});
    const Parts parts = actor.parts();
    PainterSurface surface(painter);
    Renderer renderer(surface, Camera::fitting(parts.bounds, {side, side}, margin));
    paintActor(renderer, parts, {});
}

} // namespace

QIcon icon(Icon which) {
    return QIcon(new DrawnIcon([which](QPainter& painter) {
        if (which == Icon::Error || which == Icon::Warning) {
            painter.scale(1.3, 1.3);
            paintProblemMark(painter, QPointF(side, side) / 2.6,
                             which == Icon::Error ? Severity::Error : Severity::Warning);
        } else if (which == Icon::Application) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(palette::ground));
            painter.drawRoundedRect(QRectF(0, 0, side, side), 5, 5);
            drawActor(painter, Actor({}, HexagramActor{}), 3);
        } else {
            const auto glyph = std::find_if(glyphs.begin(), glyphs.end(),
                                            [&](const Glyph& candidate) { return candidate.icon == which; });
            for (const QByteArray& stroke : QByteArray(glyph->strokes).split('|'))
                drawStroke(painter, stroke, glyph->color);
        }
    }));
}

QIcon iconOf(const ActorType& type) {
    return QIcon(new DrawnIcon([&type](QPainter& painter) { drawActor(painter, type.prototype, 2); }));
}

} // namespace kekkai
