#pragma once

#include "camera.h"

#include <QPainter>

#include <functional>

namespace kekkai {

struct Pen {
    QRgb color = 0;
    double width = 1; ///< In the view's pixels, before the device's ratio.
    friend bool operator==(const Pen&, const Pen&) = default;
};

/// Draws in level coordinates, on any paint device. Strokes of one pen go to the painter as a batch.
///
/// Once told that the picture is crowded, it trades polish for speed on an image: strokes become hairlines written
/// straight into the pixels, and small figures are stamped from a cache.
class Renderer {
public:
    /// `camera` is in the view's pixels, and the device has `ratio` of its own for each.
    Renderer(QPainter& painter, const Camera& camera, double ratio = 1);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// In the device's pixels.
    const Camera& camera() const { return m_camera; }
    double ratio() const { return m_ratio; }
    /// The length in the level of so many of the view's pixels.
    double pixels(double count) const { return count * m_ratio / m_camera.zoom; }
    /// What is in view, with a margin for pens.
    const Box& area() const { return m_area; }
    bool isCrowded() const { return m_pixels != nullptr; }
    void setCrowded(bool crowded);
    /// Whether any of it has been drawn as a crowd.
    bool wasCrowded() const { return m_wasCrowded; }
    /// For a strip that is added to a crowded picture, and must match it.
    void assumeCrowd() { m_assumesCrowd = true; }
    bool assumesCrowd() const { return m_assumesCrowd; }

    void stroke(const Segment& line, Pen pen);
    void ring(Vec2 centre, double radius, Pen pen);
    void frame(const Box& box, Pen pen);
    void fill(const Box& box, QRgb color);

    using Drawing = std::function<void(QPainter&)>;
    /// `draw` works in level units about `centre`, within `half` of it. Drawings with one `key`, size and colour must
    /// look alike, since a crowded renderer reuses the first.
    void figure(Vec2 centre, Vec2 half, QRgb color, int key, const Drawing& draw);

    /// For anything else. It is in the device's pixels, and all strokes so far are under what it draws.
    QPainter& painter();

private:
    void hairline(Vec2 from, Vec2 to, QRgb color);
    void flush();

    QPainter& m_painter;
    Camera m_camera;
    double m_ratio;
    Box m_area;
    Pen m_pen;
    QList<QLineF> m_batch;
    QRgb* m_pixels = nullptr;
    qsizetype m_stride = 0;
    Box m_device;
    bool m_wasCrowded = false;
    bool m_assumesCrowd = false;
};

/// The part of a line that is inside a box.
std::optional<Segment> clipped(const Segment& line, const Box& box);

} // namespace kekkai
