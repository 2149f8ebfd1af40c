#include "tool.h"

#include "edits/adding.h"
#include "edits/arranging.h"
#include "palette.h"
#include "picking.h"

namespace kekkai {

Snap ToolContext::snapped(const Pointer& at, std::optional<Vec2> from, std::span<const int> ignored) {
    const ViewOptions& options = workspace.options();
    const bool anyOn = options.snapToGrid || options.snapToWalls;
    const bool toGrid = at.control() ? !anyOn : options.snapToGrid;
    const bool toWalls = at.control() ? !anyOn : options.snapToWalls;
    feedback.snap =
        snap(document(), at.at,
             {pixels(8), toGrid ? options.gridStep : 0, toWalls, at.shift() ? from : std::nullopt, ignored});
    return *feedback.snap;
}

void ToolContext::measure(Vec2 from, Vec2 to) {
    feedback.readout =
        QStringLiteral("%1 px  %2°")
            .arg(numberText(roundedTo(distance(from, to), 0.1)), numberText(roundedTo(headingOf(to - from), 0.1)));
}

void ToolContext::selectForMenu(Vec2 at) const {
    const std::vector<int> under = unitsAt(document(), at, pickTolerance(), moment());
    if (!under.empty() && !document().isSelected(under.front()))
        document().select({under.front()});
}

void ToolContext::selectNextAt(Vec2 at) const {
    const std::vector<int> under = unitsAt(document(), at, pickTolerance(), moment());
    if (under.empty())
        return void(Q_EMIT workspace.statusMessage(Tr::tr("There is nothing under the pointer.")));
    const auto current = std::ranges::find_if(under, [&](int place) { return document().isSelected(place); });
    document().select({under[current == under.end() ? 0 : (current - under.begin() + 1) % under.size()]});
}

void Tool::nudge(Vec2 offset) {
    nudgeSelection(document(), offset);
}

void Tool::erase() {
    cancel();
    forgetActors();
    deleteSelection(document());
}

namespace {

void drawButton(FigurePainter painter, HandleShape shape, double radius, Color fill, Pen pen) {
    painter.circle({}, radius, fill, pen);
    double arm = radius / 2;
    if (shape == HandleShape::Plug)
        return painter.circle({}, arm * 0.8, pen.color);
    if (shape == HandleShape::Play)
        return painter.polygon({{-0.7 * arm, -arm}, {1.2 * arm, 0}, {-0.7 * arm, arm}}, pen.color);
    if (shape == HandleShape::Pause) {
        for (const double x : {-arm / 2, arm / 2})
            painter.polyline({{x, -arm}, {x, arm}}, pen);
        return;
    }
    if (shape == HandleShape::Pivot)
        arm *= 3;
    const Rotation turn = Rotation::degrees(shape == HandleShape::Cross ? 45 : 0);
    painter.polyline({turn({-arm, 0}), turn({arm, 0})}, pen);
    if (shape != HandleShape::Minus)
        painter.polyline({turn({0, -arm}), turn({0, arm})}, pen);
}

} // namespace

void paintHandle(Renderer& renderer, Vec2 at, HandleShape shape, bool active, Color color) {
    if (!renderer.area().contains(at))
        return;
    const FigurePainter painter(renderer.surface(), renderer.camera().toView(at), 1);
    const double half = active ? 5 : 4;
    const Pen pen{active ? palette::wall : color, 1.5};
    const Color fill = active ? color : palette::outside;
    if (shape == HandleShape::Round)
        painter.circle({}, half + 0.5, fill, pen);
    else if (shape == HandleShape::Square)
        painter.box(Box::around({}, half), fill, pen);
    else if (shape == HandleShape::Diamond)
        painter.polygon({{0, -half - 2}, {half + 2, 0}, {0, half + 2}, {-half - 2, 0}}, fill, pen);
    else
        drawButton(painter, shape, half + 3, palette::outside, pen);
}

void paintBand(Renderer& renderer, const Box& band) {
    renderer.fill(band, palette::faded(palette::selection, 0.12));
    renderer.frame(band, {palette::selection, 1});
}

} // namespace kekkai
