#include "renderer.h"

#include "rotation.h"

namespace kekkai {

namespace {

constexpr double largestSprite = 160;
constexpr double largestTile = 1536;

Color blend(Color under, Color over, unsigned alpha) {
    const Color redBlue = ((under & 0xff00ff) * (256 - alpha) + (over & 0xff00ff) * alpha) >> 8 & 0xff00ff;
    const Color green = ((under & 0xff00) * (256 - alpha) + (over & 0xff00) * alpha) >> 8 & 0xff00;
    return 0xff000000 | redBlue | green;
}

} // namespace

std::optional<Segment> clipped(const Segment& line, const Box& box) {
    if (box.contains(line.bounds()))
        return line;
    if (!line.meets(box))
        return std::nullopt;
    double first = 0;
    double last = 1;
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        const double run = line.b.*axis - line.a.*axis;
        if (run == 0)
            continue;
        const double low = (box.low.*axis - line.a.*axis) / run;
        const double high = (box.high.*axis - line.a.*axis) / run;
        first = std::max(first, std::min(low, high));
        last = std::min(last, std::max(low, high));
    }
    return Segment{box.nearest(lerp(line.a, line.b, first)), box.nearest(lerp(line.a, line.b, last))};
}

std::span<const Vec2> FigurePainter::placed(std::vector<Vec2>& points) const {
    for (Vec2& point : points)
        point = m_centre + point * m_scale;
    return points;
}

void FigurePainter::polygon(std::vector<Vec2> corners, Color fill, Pen pen) const {
    m_surface.drawPolygon(placed(corners), fill, {pen.color, pen.width * m_scale});
}

void FigurePainter::polyline(std::vector<Vec2> points, Pen pen) const {
    m_surface.strokePolyline(placed(points), {pen.color, pen.width * m_scale});
}

void FigurePainter::box(const Box& box, Color fill, Pen pen) const {
    const auto corners = box.corners();
    polygon({corners.begin(), corners.end()}, fill, pen);
}

void FigurePainter::ellipse(Vec2 centre, Vec2 radii, Color fill, Pen pen) const {
    m_surface.drawEllipse(m_centre + centre * m_scale, radii * m_scale, fill, {pen.color, pen.width * m_scale});
}

Renderer::Renderer(Surface& surface, const Camera& camera, double ratio)
    : m_surface(surface), m_camera(camera.scaled(ratio)), m_ratio(ratio),
      m_area(camera.visible().grown(std::max(16 / camera.zoom, 16.0))) {}

Renderer::~Renderer() {
    flush();
}

void Renderer::setCrowded(bool crowded) {
    flush();
    m_plain = crowded;
    m_wasCrowded = m_wasCrowded || crowded;
    m_pixels = crowded ? m_surface.pixels() : std::nullopt;
    if (m_pixels)
        m_device = {{}, m_pixels->size - Vec2{0.01, 0.01}};
}

void Renderer::setDecor(Decor decor) {
    m_theme = &themeOf(decor.theme);
    m_decor = std::move(decor);
}

void Renderer::setOpacity(double opacity) {
    if (std::exchange(m_opacity, opacity) != opacity)
        surface().setOpacity(opacity);
}

Surface& Renderer::surface() {
    flush();
    return m_surface;
}

void Renderer::flush() {
    if (!m_batch.empty())
        m_surface.strokeLines(m_batch, {m_pen.color, m_pen.width * m_ratio, m_pen.blur * m_ratio, m_pen.tapers});
    m_batch.clear();
}

void Renderer::stroke(const Segment& line, Pen pen) {
    if (isCrowded()) {
        if (const auto seen = clipped({m_camera.toView(line.a), m_camera.toView(line.b)}, m_device))
            hairline(seen->a, seen->b, pen.color);
    } else if (const auto seen = clipped(line, m_area)) {
        if (pen != m_pen)
            flush();
        m_pen = pen;
        m_batch.push_back({m_camera.toView(seen->a), m_camera.toView(seen->b)});
    }
}

void Renderer::hairline(Vec2 from, Vec2 to, Color color) {
    // 16.16 fixed point. Steps round towards zero, so they never overshoot the clipped end.
    constexpr double one = 65536;
    const Vec2 run = to - from;
    const int steps = static_cast<int>(std::max(std::abs(run.x), std::abs(run.y))) + 1;
    const Vec2 stride = run * (one / steps);
    auto x = static_cast<std::int64_t>(from.x * one);
    auto y = static_cast<std::int64_t>(from.y * one);
    const auto dx = static_cast<std::int64_t>(stride.x);
    const auto dy = static_cast<std::int64_t>(stride.y);
    const unsigned alpha = color >> 24;
    const Surface::Pixels pixels = *m_pixels;
    for (int i = 0; i <= steps; ++i, x += dx, y += dy) {
        Color& pixel = pixels.first[(y >> 16) * pixels.stride + (x >> 16)];
        pixel = alpha == 255 ? color : blend(pixel, color, alpha);
    }
}

void Renderer::rule(const Box& area, std::span<const int> columns, std::span<const int> rows, Color color) {
    const std::optional<Surface::Pixels> pixels = surface().pixels();
    if (!pixels)
        return;
    const Box inside = area.clipped({{}, pixels->size});
    const int left = static_cast<int>(inside.low.x);
    const int right = static_cast<int>(inside.high.x);
    for (int y = static_cast<int>(inside.low.y); y < static_cast<int>(inside.high.y); ++y) {
        Color* const row = pixels->first + y * pixels->stride;
        const auto tint = [&](int x) { row[x] = blend(row[x], color, color >> 24); };
        if (std::ranges::binary_search(rows, y))
            for (int x = left; x < right; ++x)
                tint(x);
        else
            for (const int x : columns)
                if (x >= left && x < right)
                    tint(x);
    }
}

void Renderer::ring(Vec2 centre, double radius, Pen pen) {
    const double onDevice = radius * m_camera.zoom;
    if (!isCrowded() && onDevice < 4096) {
        surface().drawEllipse(m_camera.toView(centre), {onDevice, onDevice}, 0, {pen.color, pen.width * m_ratio});
        return;
    }
    const int sides = std::clamp(static_cast<int>(3 * std::sqrt(onDevice)), 4, 20'000);
    const Rotation turn = Rotation::degrees(360.0 / sides);
    Vec2 arm{radius, 0};
    for (int side = 0; side < sides; ++side, arm = turn(arm))
        stroke({centre + arm, centre + turn(arm)}, pen);
}

void Renderer::frame(const Box& box, Pen pen) {
    for (const Vec2 corner : {Vec2{box.high.x, box.low.y}, Vec2{box.low.x, box.high.y}}) {
        stroke({box.low, corner}, pen);
        stroke({corner, box.high}, pen);
    }
}

void Renderer::fill(const Box& box, Color color) {
    if (const Box seen = box.clipped(m_area); !seen.isEmpty())
        surface().fillBox(m_camera.toView(seen), color);
}

std::vector<Vec2> Renderer::seen(std::span<const Vec2> corners) const {
    std::vector<Vec2> points(corners.begin(), corners.end());
    std::vector<Vec2> kept;
    for (const Vec2 inward : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        const double limit = std::min(dot(m_area.low, inward), dot(m_area.high, inward));
        kept.clear();
        for (size_t i = 0; i < points.size(); ++i) {
            const Vec2 next = points[i + 1 == points.size() ? 0 : i + 1];
            const double from = dot(points[i], inward) - limit;
            const double to = dot(next, inward) - limit;
            if (from >= 0)
                kept.push_back(points[i]);
            if ((from >= 0) != (to >= 0))
                kept.push_back(lerp(points[i], next, from / (from - to)));
        }
        points.swap(kept);
    }
    for (Vec2& point : points)
        point = m_camera.toView(point);
    return points;
}

void Renderer::fill(std::span<const Vec2> corners, Color color) {
    if (const std::vector<Vec2> points = seen(corners); points.size() > 2)
        surface().drawPolygon(points, color, {});
}

void Renderer::fillTiled(std::span<const Vec2> corners, Surface::Tiling tiling,
                         const std::function<void(Surface&, Vec2)>& draw) {
    const std::vector<Vec2> points = seen(corners);
    if (points.size() < 3)
        return;
    // Whole pixels let the surface copy the tile as it is.
    const auto whole = [](Vec2 size) {
        return Vec2{std::max(1.0, std::round(size.x)), std::max(1.0, std::round(size.y))};
    };
    tiling.size = whole(tiling.size * m_camera.zoom);
    tiling.origin = m_camera.toView(tiling.origin);
    const Vec2 drawn = whole(tiling.size * std::min(1.0, largestTile / std::max(tiling.size.x, tiling.size.y)));
    tiling.tile.width = static_cast<int>(drawn.x);
    tiling.tile.height = static_cast<int>(drawn.y);
    surface().fillTiled(points, tiling, [&](Surface& tile, Vec2 /*centre*/) { draw(tile, drawn); });
}

void Renderer::figure(Vec2 centre, Vec2 half, Color color, std::int64_t key, const Drawing& draw) {
    // A theme's figure has a shadow and an outline beyond its hull.
    const Vec2 size = half * ((m_theme->isSolid() ? 2.8 : 2) * m_camera.zoom);
    const auto drawAt = [&](Surface& target, Vec2 at) { draw({target, at, m_camera.zoom}); };
    const double longer = std::max(size.x, size.y);
    if (!(isCrowded() || m_stamps) || longer > largestSprite)
        drawAt(surface(), m_camera.toView(centre));
    else if (longer < 4 && isCrowded())
        stroke({centre - Vec2{half.x, 0} / 2, centre + Vec2{half.x, 0} / 2}, {color});
    else
        surface().drawSprite({key * 4 + static_cast<int>(m_decor.theme), color, static_cast<int>(size.x) + 4,
                              static_cast<int>(size.y) + 4},
                             m_camera.toView(centre), drawAt);
}

} // namespace kekkai
