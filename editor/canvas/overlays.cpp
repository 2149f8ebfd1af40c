#include "overlays.h"

#include "painter_surface.h"
#include "palette.h"

namespace kekkai {

namespace {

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
            outline << mapped(camera, corners[i] + box[q]);
            if (q == quadrant(i))
                break;
        }
    }
    return outline;
}

void paintStrokes(Renderer& renderer, const Ghost& ghost, Pen pen, size_t pointsInAll) {
    renderer.setCrowded(pointsInAll > 1500);
    for (const std::vector<Vec2>& stroke : ghost.strokes)
        for (size_t i = 1; i < stroke.size(); ++i)
            renderer.stroke({stroke[i - 1], stroke[i]}, pen);
    renderer.setCrowded(false);
}

size_t pointsOf(const Ghost& ghost) {
    size_t points = 0;
    for (const std::vector<Vec2>& stroke : ghost.strokes)
        points += stroke.size();
    return points;
}

void paintCross(Renderer& renderer, Vec2 at, Pen pen) {
    const double arm = renderer.pixels(5);
    for (const double side : {-1.0, 1.0})
        renderer.stroke({at - Vec2{arm, arm * side}, at + Vec2{arm, arm * side}}, pen);
}

void paintFlag(Renderer& renderer, Vec2 at) {
    const FigurePainter flag(renderer.surface(), renderer.camera().toView(at), renderer.ratio());
    flag.polygon({{-1, 0}, {-1, -20}, {14, -14.5}, {1.5, -9}, {1.5, 0}}, palette::text, {palette::outside, 1.2});
}

std::vector<Vec2> placesGivenUp(const PlayersRuns::Route& route) {
    std::vector<Vec2> places = route.ghost.givenUp;
    if (route.isLeft())
        places.push_back(route.ghost.end);
    return places;
}

} // namespace

void paintReach(Renderer& renderer, PainterSurface& surface, const Shading& reach, bool byOrder) {
    // Patches overlap once spread, so they go opaque on a sheet of their own, which is then laid on faintly.
    QImage sheet(QSizeF(renderer.camera().size.x, renderer.camera().size.y).toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setPen(Qt::NoPen);
    const Box area = renderer.area().grown(reach.spread);
    // Ground that the player can cover from two sides shows as the better, or the earlier.
    std::vector<const Shading::Patch*> patches;
    patches.reserve(reach.patches.size());
    for (const Shading::Patch& patch : reach.patches)
        patches.push_back(&patch);
    std::ranges::stable_sort(patches, [&](const Shading::Patch* a, const Shading::Patch* b) {
        return byOrder ? a->order > b->order : a->tone < b->tone;
    });
    constexpr std::array tones{palette::touchedLine, palette::selection, palette::reach};
    for (const Shading::Patch* own : patches) {
        const Shading::Patch& patch = *own;
        const auto corners = std::span(reach.corners).subspan(patch.firstCorner, patch.corners);
        Box bounds;
        for (const Vec2 corner : corners)
            bounds = bounds.merged(corner);
        if (!bounds.meets(area))
            continue;
        const QColor color = byOrder ? QColor::fromHsv(static_cast<int>(60 + 260 * patch.order), 230, 255)
                                     : QColor(tones[static_cast<int>(patch.tone)]);
        if (bounds.size().x + bounds.size().y < renderer.pixels(3)) {
            painter.fillRect(mapped(renderer.camera(), bounds.grown(reach.spread)).toAlignedRect(), color);
            continue;
        }
        painter.setBrush(color);
        painter.drawConvexPolygon(spreadOut(renderer.camera(), corners, reach.spread));
    }
    painter.end();
    renderer.setOpacity(byOrder ? 0.3 : 0.2);
    surface.painter().drawImage(0, 0, sheet);
    renderer.setOpacity(1);
}

void paintGhost(Renderer& renderer, const Ghost& ghost, Color color) {
    paintStrokes(renderer, ghost, {palette::faded(color, 0.7), 1.5}, pointsOf(ghost));
    for (const Vec2 miss : ghost.misses)
        paintCross(renderer, miss, {palette::touchedLine, 2});
    renderer.ring(ghost.end, renderer.pixels(4), {color, 2});
    if (ghost.clearedAt)
        renderer.ring(ghost.end, renderer.pixels(8), {color, 1});
}

void paintRoutes(Renderer& renderer, std::span<const PlayersRuns::Route> routes) {
    size_t points = 0;
    for (const PlayersRuns::Route& route : routes)
        points += pointsOf(route.ghost);
    // Red is kept for the crosses.
    for (int place = 0; const PlayersRuns::Route& route : routes)
        paintStrokes(renderer, route.ghost, {QColor::fromHsv(40 + place++ * 97 % 270, 220, 235, 190).rgba(), 2},
                     points / 10);
    for (const PlayersRuns::Route& route : routes)
        for (const Vec2 miss : route.ghost.misses)
            for (const Pen pen : {Pen{palette::outside, 5}, Pen{palette::touchedLine, 2.5}})
                if (!std::ranges::contains(route.ghost.givenUp, miss))
                    paintCross(renderer, miss, pen);
    for (const PlayersRuns::Route& route : routes)
        for (const Vec2 place : placesGivenUp(route))
            paintFlag(renderer, place);
}

QString runMarkedAt(std::span<const PlayersRuns::Route> routes, Vec2 at, double reach) {
    const auto isThere = [&](Vec2 mark) { return distance(mark, at) <= reach; };
    for (const PlayersRuns::Route& route : routes)
        if ((route.isLeft() && isThere(route.ghost.end)) || std::ranges::any_of(route.ghost.misses, isThere))
            return route.file;
    return {};
}

} // namespace kekkai
