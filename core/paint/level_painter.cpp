#include "level_painter.h"

#include "overlays.h"
#include "palette.h"

namespace kekkai {

namespace {

/// The cost of smooth drawing, in pixels of line, beyond which a frame would be late.
constexpr double crowdCost = 90'000;
constexpr double edgeCost = 40;
constexpr double figureCost = 250;

void paintGrid(Sketch& sketch, const Box& level, double step) {
    const Box seen = level.clipped(sketch.camera().visible());
    if (seen.isEmpty())
        return;
    while (step < sketch.pixels(7))
        step *= 4;
    const QRect area = sketch.camera().map(seen).toRect();
    QPainter& painter = sketch.painter();
    const int thickness = std::max(1, static_cast<int>(sketch.ratio()));
    for (const QRgb color : {palette::grid, palette::majorGrid}) {
        for (auto i = std::llround(std::ceil(seen.low.x / step)); static_cast<double>(i) * step <= seen.high.x; ++i)
            painter.fillRect(static_cast<int>(sketch.camera().toView({static_cast<double>(i) * step, 0}).x), area.top(),
                             thickness, area.height(), QColor(color));
        for (auto i = std::llround(std::ceil(seen.low.y / step)); static_cast<double>(i) * step <= seen.high.y; ++i)
            painter.fillRect(area.left(),
                             static_cast<int>(sketch.camera().toView({0, static_cast<double>(i) * step}).y),
                             area.width(), thickness, QColor(color));
        step *= 4;
    }
}

void paintPath(Sketch& sketch, const Parts& parts) {
    const Ink ink{palette::faded(palette::passable, 0.45), 1};
    if (parts.motion.travels()) {
        const Vec2 middle = parts.restBounds().centre();
        sketch.stroke({middle, middle + parts.motion.travel}, ink);
        for (const Segment& edge : parts.edges())
            sketch.stroke({edge.a + parts.motion.travel, edge.b + parts.motion.travel},
                          {palette::faded(palette::passable, 0.25), 1});
    }
    if (parts.velocity != Vec2{}) {
        const Vec2 way = unit(parts.velocity);
        const Vec2 tip = parts.centre + way * (parts.hull.extentAlong(way) + sketch.pixels(14));
        sketch.stroke({tip - way * sketch.pixels(12), tip}, ink);
        for (const double side : {-1.0, 1.0})
            sketch.stroke({tip, tip + (leftOf(way) * side - way) * sketch.pixels(4)}, ink);
    }
}

} // namespace

void paintGround(Sketch& sketch, const Header& header, double gridStep) {
    if (!header.bounds().contains(sketch.camera().visible()))
        sketch.fill(sketch.area(), palette::outside);
    sketch.fill(header.bounds(), palette::ground);
    if (gridStep > 0)
        paintGrid(sketch, header.bounds(), gridStep);
    sketch.frame(header.bounds(), {palette::border, 1});
    if (header.mode == Mode::Enclose)
        sketch.frame(Lattice::boundsFor(header.width, header.height), {palette::faded(palette::claimed, 0.9), 1});
}

const std::vector<int>& actorsInView(Sketch& sketch, std::span<const Parts> parts, size_t extraFigures) {
    thread_local std::vector<int> scratch;
    std::vector<int>& places = scratch;
    places.clear();
    const Box area = sketch.area();
    double cost = sketch.assumesCrowd() ? infinity : figureCost * static_cast<double>(extraFigures);
    bool layered = false;
    for (int place = 0; place < std::ssize(parts); ++place) {
        const Parts& actor = parts[place];
        if (!actor.bounds.meets(area))
            continue;
        places.push_back(place);
        layered = layered || actor.layer != 0;
        if (cost > crowdCost)
            continue;
        const bool ornate = actor.look == Look::MagicCircle || actor.traits.oneWay || actor.traits.harmful;
        const Vec2 size = actor.bounds.clipped(area).size() / sketch.pixels(1);
        cost += actor.form == Form::Hull
                    ? figureCost
                    : (edgeCost * static_cast<double>(actor.edges().size()) + size.x + size.y) * (ornate ? 4 : 1);
    }
    if (layered)
        std::stable_sort(places.begin(), places.end(), [&](int a, int b) { return parts[a].layer < parts[b].layer; });
    sketch.setCrowded(cost > crowdCost);
    return places;
}

void paintActors(Sketch& sketch, std::span<const Parts> parts, const LevelStyle& style) {
    std::vector<bool> selected(style.selection.empty() ? 0 : parts.size());
    for (const int place : style.selection)
        selected[place] = true;
    Bearing bearing{.time = style.time};
    const auto isHidden = [&](const Parts& actor) {
        return actor.layer < std::ssize(style.hiddenLayers) && style.hiddenLayers[actor.layer];
    };
    for (const int place : actorsInView(sketch, parts, style.bodies.size())) {
        const Parts& actor = parts[place];
        if (isHidden(actor) || (actor.traits.body && !style.bodies.empty()))
            continue;
        bearing.selected = !selected.empty() && selected[place];
        if (style.showsPaths && !sketch.isCrowded())
            paintPath(sketch, actor);
        if (actor.traits.start && style.mode == Mode::Enclose)
            paintShip(sketch, actor.centre, {-1, 0}, style.time);
        else
            paintActor(sketch, actor, bearing);
    }
    for (const Body& body : style.bodies)
        if (!body.isStray() && !isHidden(parts[body.owner]) &&
            sketch.area().meets(Box::around(body.at, body.outerRadius)))
            paintHull(sketch, parts[body.owner], {.time = style.time, .at = body.at});
    sketch.setCrowded(false);
}

void paintWholeLevel(QPainter& painter, Vec2 size, const Header& header, std::span<const Parts> parts) {
    Sketch sketch(painter, Camera::fitting(header.bounds(), size));
    paintGround(sketch, header, 0);
    if (header.mode == Mode::Enclose)
        paintLattice(sketch, Lattice(header.width, header.height));
    paintActors(sketch, parts, {.mode = header.mode});
}

QImage pictureOf(const Header& header, std::span<const Parts> parts, QSize most) {
    const QSize size =
        QSizeF(header.width, header.height).scaled(most, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    paintWholeLevel(painter, toVec(QSizeF(size)), header, parts);
    painter.end();
    return image;
}

} // namespace kekkai
