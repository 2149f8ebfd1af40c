#include "renderer.h"

#include "rotation.h"

#include <QCache>

namespace kekkai {

namespace {

constexpr double largestStamp = 96;

struct StampKey {
    int key = 0;
    QRgb color = 0;
    int width = 0;
    int height = 0;
    friend bool operator==(const StampKey&, const StampKey&) = default;
    friend size_t qHash(const StampKey& k, size_t seed) { return qHashMulti(seed, k.key, k.color, k.width, k.height); }
};

QRgb blend(QRgb under, QRgb over, unsigned alpha) {
    const QRgb redBlue = ((under & 0xff00ff) * (256 - alpha) + (over & 0xff00ff) * alpha) >> 8 & 0xff00ff;
    const QRgb green = ((under & 0xff00) * (256 - alpha) + (over & 0xff00) * alpha) >> 8 & 0xff00;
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
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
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

Renderer::Renderer(QPainter& painter, const Camera& camera, double ratio)
    : m_painter(painter), m_camera(camera.scaled(ratio)), m_ratio(ratio),
      m_area(camera.visible().grown(16 / camera.zoom)) {
    painter.setRenderHint(QPainter::Antialiasing);
}

Renderer::~Renderer() {
    flush();
}

void Renderer::setCrowded(bool crowded) {
    flush();
    auto* image = crowded ? dynamic_cast<QImage*>(m_painter.device()) : nullptr;
    m_pixels = nullptr;
    m_wasCrowded = m_wasCrowded || crowded;
    if (!image || image->depth() != 32)
        return;
    m_pixels = reinterpret_cast<QRgb*>(image->bits());
    m_stride = image->bytesPerLine() / 4;
    m_device = {{}, toVec(QSizeF(image->size())) - Vec2{0.01, 0.01}};
}

QPainter& Renderer::painter() {
    flush();
    return m_painter;
}

void Renderer::flush() {
    if (m_batch.empty())
        return;
    m_painter.setPen(QPen(QColor::fromRgba(m_pen.color), m_pen.width * m_ratio, Qt::SolidLine,
                          qAlpha(m_pen.color) < 255 ? Qt::FlatCap : Qt::RoundCap));
    m_painter.drawLines(m_batch);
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
        m_batch.emplace_back(m_camera.map(seen->a), m_camera.map(seen->b));
    }
}

void Renderer::hairline(Vec2 from, Vec2 to, QRgb color) {
    // 16.16 fixed point. Steps round towards zero, so they never overshoot the clipped end.
    constexpr double one = 65536;
    const Vec2 run = to - from;
    const int steps = static_cast<int>(std::max(std::abs(run.x), std::abs(run.y))) + 1;
    const Vec2 stride = run * (one / steps);
    auto x = static_cast<std::int64_t>(from.x * one);
    auto y = static_cast<std::int64_t>(from.y * one);
    const auto dx = static_cast<std::int64_t>(stride.x);
    const auto dy = static_cast<std::int64_t>(stride.y);
    const unsigned alpha = qAlpha(color);
    for (int i = 0; i <= steps; ++i, x += dx, y += dy) {
        QRgb& pixel = m_pixels[(y >> 16) * m_stride + (x >> 16)];
        pixel = alpha == 255 ? color : blend(pixel, color, alpha);
    }
}

void Renderer::ring(Vec2 centre, double radius, Pen pen) {
    const double onDevice = radius * m_camera.zoom;
    if (!isCrowded() && onDevice < 4096) {
        painter().setPen(QPen(QColor::fromRgba(pen.color), pen.width * m_ratio));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(m_camera.map(centre), onDevice, onDevice);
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

void Renderer::fill(const Box& box, QRgb color) {
    const Box seen = box.clipped(m_area);
    if (seen.isEmpty())
        return;
    // Whole pixels, so that boxes side by side show no seam.
    const QPoint low = m_camera.map(seen.low).toPoint();
    const QPoint high = m_camera.map(seen.high).toPoint();
    painter().fillRect(low.x(), low.y(), high.x() - low.x(), high.y() - low.y(), QColor::fromRgba(color));
}

void Renderer::figure(Vec2 centre, Vec2 half, QRgb color, int key, const Drawing& draw) {
    const Vec2 size = half * (2 * m_camera.zoom);
    const auto drawAt = [&](QPainter& target, QPointF at) {
        const QTransform outer = target.transform();
        target.translate(at);
        target.scale(m_camera.zoom, m_camera.zoom);
        draw(target);
        target.setTransform(outer);
    };
    const double longer = std::max(size.x, size.y);
    if (!isCrowded() || longer > largestStamp)
        return drawAt(painter(), m_camera.map(centre));
    if (longer < 4)
        return stroke({centre - Vec2{half.x, 0} / 2, centre + Vec2{half.x, 0} / 2}, {color});

    thread_local QCache<StampKey, QImage> stamps(2048);
    const StampKey name{key, color, static_cast<int>(size.x) + 4, static_cast<int>(size.y) + 4};
    const QPointF middle(name.width / 2.0, name.height / 2.0);
    const QImage* stamp = stamps.object(name);
    if (!stamp) {
        auto fresh = std::make_unique<QImage>(name.width, name.height, QImage::Format_ARGB32_Premultiplied);
        fresh->fill(Qt::transparent);
        QPainter target(fresh.get());
        target.setRenderHint(QPainter::Antialiasing);
        drawAt(target, middle);
        target.end();
        stamp = fresh.get();
        stamps.insert(name, fresh.release());
    }
    m_painter.drawImage((m_camera.map(centre) - middle).toPoint(), *stamp);
}

} // namespace kekkai
