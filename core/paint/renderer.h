#pragma once

#include "camera.h"
#include "surface.h"
#include "theme.h"

#include <functional>

namespace kekkai {

/// What only the editor shows, or needs the pixels of an image, is left out of the web page.
#ifdef __wasm__
constexpr bool isOnDesktop = false;
#else
constexpr bool isOnDesktop = true;
#endif

/// Draws one figure, in the level's units about its centre.
class FigurePainter {
public:
    FigurePainter(Surface& surface, Vec2 centre, double scale) : m_surface(surface), m_centre(centre), m_scale(scale) {}

    void shift(Vec2 offset) { m_centre += offset * m_scale; }
    void scale(double factor) { m_scale *= factor; }
    void polygon(std::vector<Vec2> corners, Color fill, Pen pen = {}) const;
    void polyline(std::vector<Vec2> points, Pen pen) const;
    void box(const Box& box, Color fill, Pen pen = {}) const;
    void ellipse(Vec2 centre, Vec2 radii, Color fill, Pen pen = {}) const;
    void circle(Vec2 centre, double radius, Color fill, Pen pen = {}) const {
        ellipse(centre, {radius, radius}, fill, pen);
    }

private:
    std::span<const Vec2> placed(std::vector<Vec2>& points) const;

    Surface& m_surface;
    Vec2 m_centre;
    double m_scale;
};

/// Draws in level coordinates, on any surface. Pens' widths are in the view's pixels, and strokes of one pen go out as
/// a batch.
///
/// Once told that the picture is crowded, it trades polish for speed on an image: strokes become hairlines written
/// straight into the pixels, and small figures are stamped from a cache.
class Renderer {
public:
    /// `camera` is in the view's pixels, and the device has `ratio` of its own for each.
    Renderer(Surface& surface, const Camera& camera, double ratio = 1);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    const Decor& decor() const { return m_decor; }
    const Theme& theme() const { return *m_theme; }
    void setDecor(Decor decor);
    /// Of all that is drawn from now on.
    void setOpacity(double opacity);
    double opacity() const { return m_opacity; }

    /// In the device's pixels.
    const Camera& camera() const { return m_camera; }
    double ratio() const { return m_ratio; }
    /// The length in the level of so many of the view's pixels.
    double pixels(double count) const { return count * m_ratio / m_camera.zoom; }
    /// A pen for a line that is so wide in the level, or else just wide enough to see.
    Pen penOf(Color color, double width, double blur = 0) const {
        return {color, std::max(1.0, width / pixels(1)), blur / pixels(1)};
    }
    /// What is in view, with a margin for pens.
    const Box& area() const { return m_area; }
    bool isCrowded() const { return isOnDesktop && m_pixels.has_value(); }
    void setCrowded(bool crowded);
    /// Whether there is too much, or it is too small, for a theme's ornaments. Any crowd is.
    bool isPlain() const { return m_plain || pixels(1) > 3; }
    /// With many figures in view, they are stamped from the cache even if there is no crowd.
    void setStampsFigures(bool stamps) { m_stamps = stamps; }
    /// Whether any of it has been drawn as a crowd.
    bool wasCrowded() const { return m_wasCrowded; }
    /// For a strip that is added to a crowded picture, and must match it.
    void assumeCrowd() { m_assumesCrowd = true; }
    bool assumesCrowd() const { return m_assumesCrowd; }

    void stroke(const Segment& line, Pen pen);
    void ring(Vec2 centre, double radius, Pen pen);
    void frame(const Box& box, Pen pen);
    void fill(const Box& box, Color color);
    void fill(std::span<const Vec2> corners, Color color);
    /// `tiling` is in the level's units, and its tile's size is filled in. `draw` is given that size.
    void fillTiled(std::span<const Vec2> corners, Surface::Tiling tiling,
                   const std::function<void(Surface&, Vec2 size)>& draw);

    /// Tints columns and rising rows of the pixels in `area`, all the device's. It leaves any surface but an image
    /// alone.
    void rule(const Box& area, std::span<const int> columns, std::span<const int> rows, Color color);

    using Drawing = std::function<void(FigurePainter)>;
    /// `draw` works in level units about `centre`, within `half` of it. Drawings with one `key`, size and colour must
    /// look alike, since a crowded renderer reuses the first.
    void figure(Vec2 centre, Vec2 half, Color color, std::int64_t key, const Drawing& draw);

    /// For anything else. It is in the device's pixels, and all strokes so far are under what it draws.
    Surface& surface();

private:
    void hairline(Vec2 from, Vec2 to, Color color);
    void flush();
    /// The part of a polygon that is in view, in the device's pixels.
    std::vector<Vec2> seen(std::span<const Vec2> corners) const;

    Surface& m_surface;
    Camera m_camera;
    double m_ratio;
    Box m_area;
    Decor m_decor;
    const Theme* m_theme = &themeOf(ThemeName::Neon);
    double m_opacity = 1;
    bool m_plain = false;
    bool m_stamps = false;
    Pen m_pen;
    std::vector<Segment> m_batch;
    std::optional<Surface::Pixels> m_pixels;
    Box m_device;
    bool m_wasCrowded = false;
    bool m_assumesCrowd = false;
};

/// Makes what is drawn fainter for as long as it lives.
class Fade {
public:
    Fade(Renderer& renderer, double factor) : m_renderer(renderer), m_before(renderer.opacity()) {
        renderer.setOpacity(m_before * factor);
    }
    Fade(const Fade&) = delete;
    Fade& operator=(const Fade&) = delete;
    ~Fade() { m_renderer.setOpacity(m_before); }

private:
    Renderer& m_renderer;
    double m_before;
};

/// The part of a line that is inside a box.
std::optional<Segment> clipped(const Segment& line, const Box& box);

} // namespace kekkai
