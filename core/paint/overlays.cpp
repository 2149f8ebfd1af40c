#include "overlays.h"

#include "palette.h"

namespace kekkai {

namespace {

/// The first and last lattice points in view.
std::pair<Site, Site> sitesInView(const Renderer& renderer, const Lattice& lattice) {
    const Box area = renderer.area().grown(Lattice::pitch);
    return {lattice.nearestPoint(area.low), lattice.nearestPoint(area.high)};
}

/// Strokes the edges that `wanted` picks, a straight run at a time.
template <class Wanted>
void strokeEdges(Renderer& renderer, const Lattice& lattice, Pen pen, Wanted wanted) {
    const auto [first, last] = sitesInView(renderer, lattice);
    for (const Heading heading : {Heading::Right, Heading::Down}) {
        const Heading across = heading == Heading::Right ? Heading::Down : Heading::Right;
        for (Site start = first; start.column <= last.column && start.row <= last.row; start = start.toward(across)) {
            for (Site point = start; point.column <= last.column && point.row <= last.row;
                 point = point.toward(heading)) {
                const Site from = point;
                while (lattice.hasPoint(point.toward(heading)) && point.column <= last.column &&
                       point.row <= last.row && wanted(point, heading))
                    point = point.toward(heading);
                if (point != from)
                    renderer.stroke({Lattice::positionOf(from), Lattice::positionOf(point)}, pen);
            }
        }
    }
}

void paintPoints(Renderer& renderer, const Lattice& lattice) {
    if (!showsLattice(renderer))
        return;
    const auto [first, last] = sitesInView(renderer, lattice);
    const int side = std::clamp(qRound(renderer.camera().zoom * 0.9), 1, 4);
    const QColor color(palette::border);
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            const QPoint corner =
                (renderer.camera().map(Lattice::positionOf({column, row})) - QPointF(side, side) / 2).toPoint();
            renderer.painter().fillRect(corner.x(), corner.y(), side, side, color);
        }
    }
}

/// A convex polygon, with a box of half-size `half` added to it.
QPolygonF spreadOut(const Camera& camera, std::span<const Vec2> corners, Vec2 half) {
    // Corners run clockwise on screen. Each edge moves out to the box's corner on its side, and the box's own corners
    // fill in wherever the next edge faces another quadrant.
    const std::array<Vec2, 4> box{{{half.x, -half.y}, half, {-half.x, half.y}, -half}};
    const auto quadrant = [&](size_t i) {
        const Vec2 run = corners[(i + 1) % corners.size()] - corners[i];

        if (run.x > gapError && run.y >= -gapError)
            return 0;
        if (run.y > gapError)
            return 1;
        return run.x < -gapError ? 2 : 3;
    };
    QPolygonF outline;
    for (size_t i = 0; i < corners.size(); ++i) {
        for (int q = quadrant((i + corners.size() - 1) % corners.size());; q = (q + 1) % 4) {
            outline << camera.map(corners[i] + box[q]);
            if (q == quadrant(i))
                break;
        }
    }
    return outline;
}

} // namespace

void paintLattice(Renderer& renderer, const Lattice& lattice) {
    paintPoints(renderer, lattice);
    const auto [first, last] = sitesInView(renderer, lattice);
    for (int row = first.row; row < last.row; ++row)
        lattice.forEachClaimedRun(row, first.column, last.column,
                                  [&](const Box& run) { renderer.fill(run, palette::claimed); });
    for (const int claimedSides : {1, 0})
        strokeEdges(renderer, lattice, {claimedSides == 1 ? palette::wall : palette::trail, 2},
                    [&](Site point, Heading heading) {
                        return lattice.isDrawn(point, heading) && lattice.claimedBeside(point, heading) == claimedSides;
                    });
}

void paintClosedSteps(Renderer& renderer, const Scene& scene) {
    const Lattice lattice(scene.header.width, scene.header.height);
    paintPoints(renderer, lattice);
    for (const int waysClosed : {1, 2})
        strokeEdges(renderer, lattice, {palette::faded(waysClosed == 2 ? palette::trail : palette::ledge, 0.6), 2},
                    [&](Site point, Heading heading) {
                        return (isWalled(scene.solids, point, heading) ? 1 : 0) +
                                   (isWalled(scene.solids, point.toward(heading), opposite(heading)) ? 1 : 0) ==
                               waysClosed;
                    });
    renderer.ring(Lattice::positionOf(lattice.nearestPoint(scene.start())), 16,
                  {palette::faded(palette::checkpoint, 0.6), 1});
}

void paintReach(Renderer& renderer, const Shading& reach) {
    // Patches overlap once spread, so they go opaque on a sheet of their own, which is then laid on faintly.
    QImage sheet(QSizeF(renderer.camera().size.x, renderer.camera().size.y).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setPen(Qt::NoPen);
    const Box area = renderer.area().grown(reach.spread);
    // Ground that the player can cover both ways shows as safe.
    for (const bool trap : {true, false}) {
        for (const Shading::Patch& patch : reach.patches) {
            if (patch.trap != trap)
                continue;
            const auto corners = std::span(reach.corners).subspan(patch.firstCorner, patch.corners);
            Box bounds;
            for (const Vec2 corner : corners)
                bounds = bounds.merged(corner);
            if (!bounds.meets(area))
                continue;
            const QColor color(trap ? palette::touchedLine : palette::reach);
            if (bounds.size().x + bounds.size().y < renderer.pixels(3)) {
                painter.fillRect(renderer.camera().map(bounds.grown(reach.spread)).toAlignedRect(), color);
                continue;
            }
            painter.setBrush(color);
            painter.drawConvexPolygon(spreadOut(renderer.camera(), corners, reach.spread));
        }
    }
    painter.end();
    renderer.painter().setOpacity(0.2);
    renderer.painter().drawImage(0, 0, sheet);
    renderer.painter().setOpacity(1);
}

void paintGhost(Renderer& renderer, const Ghost& ghost, QRgb color) {
    const Pen pen{palette::faded(color, 0.7), 1.5};
    size_t points = 0;
    for (const std::vector<Vec2>& stroke : ghost.strokes)
        points += stroke.size();
    renderer.setCrowded(points > 1500);
    for (const std::vector<Vec2>& stroke : ghost.strokes)
        for (size_t i = 1; i < stroke.size(); ++i)
            renderer.stroke({stroke[i - 1], stroke[i]}, pen);
    renderer.setCrowded(false);
    const double arm = renderer.pixels(5);
    for (const Vec2 miss : ghost.misses)
        for (const double side : {-1.0, 1.0})
            renderer.stroke({miss - Vec2{arm, arm * side}, miss + Vec2{arm, arm * side}}, {palette::touchedLine, 2});
    renderer.ring(ghost.end, renderer.pixels(4), {color, 2});
    if (ghost.clearedAt)
        renderer.ring(ghost.end, renderer.pixels(8), {color, 1});
}

void paintProblemMark(QPainter& painter, QPointF at, Severity severity) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(at);
    painter.setPen(QPen(QColor(palette::outside), 1.5));
    painter.setBrush(QColor(severity == Severity::Error ? palette::touchedLine : palette::ledge));
    if (severity == Severity::Error)
        painter.drawEllipse(QPointF(), 7.5, 7.5);
    else
        painter.drawPolygon(QPolygonF({{0, -8.5}, {8.5, 7}, {-8.5, 7}}));
    painter.setPen(QPen(QColor(palette::outside), 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(0, -3, 0, 1));
    painter.drawPoint(QPointF(0, 4.2));
    painter.restore();
}

} // namespace kekkai
