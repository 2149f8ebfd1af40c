#include "level_painter.h"

#include "overlays.h"
#include "palette.h"

namespace kekkai {

namespace {

/// The cost of smooth drawing, in pixels of line, beyond which a frame would be late.
constexpr double crowdCost = 90'000;
constexpr double edgeCost = 40;
constexpr double figureCost = 250;

void paintGrid(Renderer& renderer, const Box& level, double step) {
    const Box seen = level.clipped(renderer.camera().visible());
    if (seen.isEmpty())
        return;
    while (step < renderer.pixels(7))
        step *= 4;
    const QRect area = renderer.camera().map(seen).toRect();
    QPainter& painter = renderer.painter();
    const int thickness = std::max(1, static_cast<int>(renderer.ratio()));
    for (const QRgb color : {palette::grid, palette::majorGrid}) {
        for (auto i = std::llround(std::ceil(seen.low.x / step)); static_cast<double>(i) * step <= seen.high.x; ++i)
            painter.fillRect(static_cast<int>(renderer.camera().toView({static_cast<double>(i) * step, 0}).x),
                             area.top(), thickness, area.height(), QColor(color));
        for (auto i = std::llround(std::ceil(seen.low.y / step)); static_cast<double>(i) * step <= seen.high.y; ++i)
            painter.fillRect(area.left(),
                             static_cast<int>(renderer.camera().toView({0, static_cast<double>(i) * step}).y),
                             area.width(), thickness, QColor(color));
        step *= 4;
    }
}

void paintPath(Renderer& renderer, const Parts& parts) {
    const Pen pen{palette::faded(palette::passable, 0.45), 1};
    if (parts.motion.travels()) {
        const Vec2 middle = parts.restBounds().centre();
        renderer.stroke({middle, middle + parts.motion.travel}, pen);
        for (const Segment& edge : parts.edges())
            renderer.stroke({edge.a + parts.motion.travel, edge.b + parts.motion.travel},
                            {palette::faded(palette::passable, 0.25), 1});
    }
    if (parts.velocity != Vec2{}) {
        const Vec2 way = unit(parts.velocity);
        const Vec2 tip = parts.centre + way * (parts.hull.extentAlong(way) + renderer.pixels(14));
        renderer.stroke({tip - way * renderer.pixels(12), tip}, pen);
        for (const double side : {-1.0, 1.0})
            renderer.stroke({tip, tip + (leftOf(way) * side - way) * renderer.pixels(4)}, pen);
    }
}

} // namespace

void paintGround(Renderer& renderer, const Header& header, double gridStep) {
    if (!header.bounds().contains(renderer.camera().visible()))
        renderer.fill(renderer.area(), palette::outside);
    renderer.fill(header.bounds(), palette::ground);
    if (gridStep > 0)
        paintGrid(renderer, header.bounds(), gridStep);
    renderer.frame(header.bounds(), {palette::border, 1});
    if (header.mode == Mode::Enclose)
        renderer.frame(Lattice::boundsFor(header.width, header.height), {palette::faded(palette::claimed, 0.9), 1});
}

const std::vector<int>& actorsInView(Renderer& renderer, std::span<const Parts> parts, size_t extraFigures) {
    thread_local std::vector<int> scratch;
    std::vector<int>& places = scratch;
    places.clear();
    const Box area = renderer.area();
    double cost = renderer.assumesCrowd() ? infinity : figureCost * static_cast<double>(extraFigures);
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
        const Vec2 size = actor.bounds.clipped(area).size() / renderer.pixels(1);
        cost += actor.form == Form::Hull
                    ? figureCost
                    : (edgeCost * static_cast<double>(actor.edges().size()) + size.x + size.y) * (ornate ? 4 : 1);
    }
    if (layered)
        std::stable_sort(places.begin(), places.end(), [&](int a, int b) { return parts[a].layer < parts[b].layer; });
    renderer.setCrowded(cost > crowdCost);
    return places;
}

void paintActors(Renderer& renderer, std::span<const Parts> parts, const LevelStyle& style) {
    std::vector<bool> selected(style.selection.empty() ? 0 : parts.size());
    for (const int place : style.selection)
        selected[place] = true;
    Appearance appearance{.time = style.time};
    const auto isHidden = [&](const Parts& actor) {
        return actor.layer < std::ssize(style.hiddenLayers) && style.hiddenLayers[actor.layer];
    };
    for (const int place : actorsInView(renderer, parts, style.bodies.size())) {
        const Parts& actor = parts[place];
        if (isHidden(actor) || (actor.traits.body && !style.bodies.empty()))
            continue;
        appearance.selected = !selected.empty() && selected[place];
        if (style.showsPaths && !renderer.isCrowded())
            paintPath(renderer, actor);
        if (actor.traits.start && style.mode == Mode::Enclose)
            paintShip(renderer, actor.centre, {-1, 0}, style.time);
        else
            paintActor(renderer, actor, appearance);
    }
    for (const Body& body : style.bodies)
        if (!body.isSpawned() && !isHidden(parts[*body.actor]) &&
            renderer.area().meets(Box::around(body.at, body.outerRadius)))
            paintHull(renderer, parts[*body.actor], {.time = style.time, .at = body.at});
    renderer.setCrowded(false);
}

void paintWholeLevel(QPainter& painter, Vec2 size, const Header& header, std::span<const Parts> parts) {
    Renderer renderer(painter, Camera::fitting(header.bounds(), size));
    paintGround(renderer, header, 0);
    if (header.mode == Mode::Enclose)
        paintLattice(renderer, Lattice(header.width, header.height));
    paintActors(renderer, parts, {.mode = header.mode});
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
