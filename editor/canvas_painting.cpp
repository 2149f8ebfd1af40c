#include "canvas.h"
#include "icons.h"
#include "lattice_painter.h"
#include "level_painter.h"
#include "overlays.h"
#include "palette.h"
#include "play_words.h"
#include "world_painter.h"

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

} // namespace

void Canvas::paintPicture(Renderer& renderer, PainterSurface& surface) {
    const Document& document = m_workspace.current();
    const ViewOptions& options = m_workspace.options();
    const bool enclose = describe(document.level().header.mode).hasLattice;
    paintGround(renderer, document.level().header, options.grid && !enclose ? options.gridStep : 0);
    if (options.reach && m_analysis.report())
        paintReach(renderer, surface, m_analysis.report()->reach);
    if (enclose && showsLattice(renderer))
        paintClosedSteps(renderer, *document.scene());
    LevelStyle style{.hiddenLayers = document.layersIn(document.view.layers.hidden),
                     .selection = document.selection(),
                     .showsPaths = true,
                     .mode = document.level().header.mode};
    if (const World* moving = m_motion.world()) {
        style.time = moving->time();
        style.bodies = moving->bodySet.bodies();
    }
    paintActors(renderer, document.parts(), style);
}

void Canvas::paintOverlay(QPainter& painter) {
    const Document& document = m_workspace.current();
    const ViewOptions& options = m_workspace.options();
    {
        PainterSurface surface(painter);
        Renderer renderer(surface, camera());
        if (options.ghost && m_analysis.ghost())
            paintGhost(renderer, *m_analysis.ghost(),
                       m_analysis.isGhostCurrent() ? palette::ghost : palette::faintText);
        if (options.screenFrame) {
            const auto player = std::find_if(document.parts().begin(), document.parts().end(),
                                             [](const Parts& parts) { return parts.traits.start; });
            const Vec2 start = player == document.parts().end() ? Vec2{} : player->centre;
            renderer.frame(
                screenAround(m_livePlayer.value_or(m_context.pointer.value_or(start)), document.level().header),
                {palette::lit, 1.5});
        }
        if (m_livePlayer)
            renderer.frame(Box::around(*m_livePlayer, personHull.half), {palette::ghost, 1.5});
        renderer.surface().setOpacity(0.6);
        paintActors(renderer, document.view.proposed, {});
        renderer.surface().setOpacity(1);
        tool().paint(renderer);
    }
    paintProblems(painter);
    if (options.reach)
        paintChip(painter, {8, 8}, wordsFor(document.level().header.mode).reachLegend.text());
    paintFeedback(painter, camera(), m_context.feedback, m_position);
}

void Canvas::paintProblems(QPainter& painter) const {
    if (!m_analysis.report())
        return;
    const Camera view = camera();
    const std::array stamps{problemStamp(Severity::Error, devicePixelRatioF()),
                            problemStamp(Severity::Warning, devicePixelRatioF())};
    const Problem* pointedAt = nullptr;
    int marks = 0;
    for (const Problem& problem : m_analysis.report()->problems) {
        if (!view.visible().contains(problem.at))
            continue;
        if (++marks > mostProblemMarks)
            break;
        painter.drawPixmap((mapped(view, problem.at) + stampArea.topLeft()).toPoint(),
                           stamps[static_cast<int>(problem.severity)]);
        if (m_context.pointer && QLineF(mapped(view, problem.at) + badgeOffset, m_position).length() < 10)
            pointedAt = &problem;
    }
    if (pointedAt)
        paintChip(painter, m_position + QPointF(14, 14), pointedAt->message());
}

} // namespace kekkai
