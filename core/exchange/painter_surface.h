#pragma once

#include "asset.h"
#include "camera.h"
#include "palette.h"
#include "surface.h"

#include <QPainter>

namespace kekkai {

inline QPointF toQt(Vec2 point) {
    return {point.x, point.y};
}
inline QRectF toQt(const Box& box) {
    return {toQt(box.low), toQt(box.high)};
}
inline Vec2 toVec(QPointF point) {
    return {point.x(), point.y()};
}
inline Vec2 toVec(QSizeF size) {
    return {size.width(), size.height()};
}
inline QColor qColor(Color color, double opacity = 1) {
    return QColor::fromRgba(palette::faded(color, opacity));
}
/// From the level to the view.
inline QPointF mapped(const Camera& camera, Vec2 point) {
    return toQt(camera.toView(point));
}
inline QRectF mapped(const Camera& camera, const Box& box) {
    return toQt(camera.toView(box));
}

/// Null for a file that is not there, or is no picture that can be drawn.
const Asset* pictureNamed(const Assets& files, std::string_view file);
Surface::PictureFacts factsOf(const Asset& picture);

/// The runtime's surface on a QPainter.
class PainterSurface : public TextSurface {
public:
    explicit PainterSurface(QPainter& painter, Assets files = {});
    QPainter& painter() const { return m_painter; }

    void strokeLines(std::span<const Segment> lines, Pen pen) override;
    void strokePolyline(std::span<const Vec2> points, Pen pen) override;
    void drawPolygon(std::span<const Vec2> corners, Color fill, Pen pen) override;
    void drawEllipse(Vec2 centre, Vec2 radii, Color fill, Pen pen) override;
    void fillBox(const Box& box, Color fill) override;
    void setOpacity(double opacity) override { m_painter.setOpacity(opacity); }
    std::optional<PictureFacts> factsOf(std::string_view file) override;
    void drawPicture(const Cutting& cutting) override;
    void fillTiled(std::span<const Vec2> corners, const Tiling& tiling, const Drawing& draw) override;
    void drawMosaic(const Mosaic& mosaic) override;
    void drawWords(std::string_view text, Vec2 centre, const Lettering& lettering, Rotation turn, Color color) override;
    std::optional<Pixels> pixels() override;
    void drawSprite(const Sprite& name, Vec2 centre, const Drawing& draw) override;
    void setFrame(Vec2 origin, double scale) override {
        m_painter.setWorldTransform({scale, 0, 0, scale, origin.x, origin.y});
    }
    Vec2 measureText(std::string_view text, double width, const TextStyle& style) override;
    void drawText(std::string_view text, const Box& room, const TextStyle& style) override;

private:
    void use(Color fill, Pen pen);
    QImage drawn(const Sprite& name, const Drawing& draw) const;
    /// Sets the font, and gives the text as it will fit.
    QString prepare(std::string_view text, double width, const TextStyle& style);

    QPainter& m_painter;
    Assets m_files;
};

} // namespace kekkai
