#include "marks.h"

#include "icons.h"
#include "level_view.h"
#include "palette.h"

#include <QPixmapCache>

namespace kekkai {

namespace {

constexpr int mostProblemMarks = 300;
/// A problem's badge stands beside its place, so as not to hide it.
constexpr QPointF badgeOffset(14, -14);
constexpr QRectF stampArea(-2, -25, 27, 27);

/// The badge and its leader line. Hundreds may be in view, so each kind is drawn once.
QPixmap problemStamp(Severity severity, double ratio) {
    const QString key = QStringLiteral("problem %1 %2").arg(static_cast<int>(severity)).arg(ratio);
    QPixmap stamp;
    if (QPixmapCache::find(key, &stamp))
        return stamp;
    stamp = QPixmap((stampArea.size() * ratio).toSize());
    stamp.setDevicePixelRatio(ratio);
    stamp.fill(Qt::transparent);
    QPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-stampArea.topLeft());
    painter.setPen(QPen(qColor(palette::text, 0.6), 1));
    painter.drawLine(QPointF(), badgeOffset);
    icon(severity == Severity::Error ? Icon::Error : Icon::Warning)
        .paint(&painter, QRect(badgeOffset.toPoint() - QPoint(9, 9), QSize(18, 18)));
    painter.end();
    QPixmapCache::insert(key, stamp);
    return stamp;
}

void paintSnapMarker(QPainter& painter, QPointF at, Snap::Kind kind) {
    painter.save();
    painter.translate(at);
    painter.setPen(QPen(QColor(palette::ghost), 1.5));
    painter.setBrush(Qt::NoBrush);
    switch (kind) {
    case Snap::Kind::End:
        painter.drawRect(QRectF(-6, -6, 12, 12));
        break;
    case Snap::Kind::Midpoint:
        painter.drawPolygon(QPolygonF({{0, -8}, {7, 5}, {-7, 5}}));
        break;
    case Snap::Kind::Crossing:
        painter.drawLines({QLineF(-6, -6, 6, 6), QLineF(-6, 6, 6, -6)});
        break;
    case Snap::Kind::Edge:
        painter.drawPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}}));
        break;
    case Snap::Kind::Centre:
        painter.drawEllipse(QPointF(), 6, 6);
        break;
    default:
        painter.drawLines({QLineF(-4, 0, 4, 0), QLineF(0, -4, 0, 4)});
    }
    painter.restore();
}

} // namespace

void paintFeedback(QPainter& painter, const Camera& camera, const Feedback& feedback, QPointF pointer) {
    QStringList words;
    if (!feedback.readout.isEmpty())
        words << feedback.readout;
    if (feedback.snap && feedback.snap->kind != Snap::Kind::None) {
        paintSnapMarker(painter, mapped(camera, feedback.snap->at), feedback.snap->kind);
        if (const auto name = feedback.snap->name())
            words << name->text();
    }
    if (!words.empty())
        paintChip(painter, pointer + QPointF(16, 18), words.join(QStringLiteral("  ·  ")));
}

void paintProblems(QPainter& painter, const Camera& camera, const Problems& problems, std::optional<QPointF> pointer) {
    const double ratio = painter.device()->devicePixelRatioF();
    const std::array stamps{problemStamp(Severity::Error, ratio), problemStamp(Severity::Warning, ratio)};
    const Problem* pointedAt = nullptr;
    int marks = 0;
    for (const Problem& problem : problems) {
        if (!camera.visible().contains(problem.at))
            continue;
        if (++marks > mostProblemMarks)
            break;
        painter.drawPixmap((mapped(camera, problem.at) + stampArea.topLeft()).toPoint(),
                           stamps[static_cast<int>(problem.severity)]);
        if (pointer && QLineF(mapped(camera, problem.at) + badgeOffset, *pointer).length() < 10)
            pointedAt = &problem;
    }
    if (pointedAt)
        paintChip(painter, *pointer + QPointF(14, 14), pointedAt->message());
}

void paintStuckMark(QPainter& painter, const Camera& camera, Vec2 at) {
    if (!camera.visible().contains(at))
        return;
    painter.setPen(QPen(QColor(palette::touchedLine), 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(mapped(camera, at), 14, 14);
    paintChip(painter, mapped(camera, at) + QPointF(0, 20), Tr::tr("The solver got stuck here"), Qt::AlignHCenter);
}

} // namespace kekkai
