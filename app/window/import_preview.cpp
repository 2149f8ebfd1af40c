#include "import_preview.h"

#include "level_painter.h"
#include "painter_surface.h"
#include "scenery.h"

namespace kekkai {

ImportPreview::ImportPreview() {
    setObjectName(QStringLiteral("importPreview"));
    setAccessibleName(Tr::tr("Preview"));
    setMinimumSize(280, 220);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImportPreview::present(const Level& level) {
    m_header = level.header;
    m_art = artOf(level);
    m_parts = level.parts();
    m_picture = {};
    update();
}

QImage ImportPreview::drawn() const {
    QImage image(size() * devicePixelRatioF(), QImage::Format_RGB32);
    QPainter painter(&image);
    PainterSurface surface(painter, m_art.files);
    const Camera camera = Camera::fitting(m_header.bounds(), toVec(QSizeF(size())), 6);
    paintWholeLevel(surface, camera, devicePixelRatioF(), m_art.decor, m_header, m_parts);
    Renderer renderer(surface, camera, devicePixelRatioF());
    actorsInView(renderer, m_parts);
    for (const Parts& parts : m_parts) {
        const bool isMarker = parts.traits.zone || (parts.look == Look::Wall && !parts.traits.solid);
        if (!isMarker && !parts.traits.solid)
            continue;
        const Pen pen{isMarker ? zoneColor : wallColor, 1.5};
        for (const Segment& edge : parts.edges())
            renderer.stroke(edge, pen);
        const std::vector<Vec2> corners =
            parts.form == Form::Hull ? outlineOf(renderer, parts, {}) : std::vector<Vec2>();
        for (size_t i = 0; i < corners.size(); ++i)
            renderer.stroke({corners[i], corners[(i + 1) % corners.size()]}, pen);
    }
    renderer.setCrowded(false);
    for (const Parts& parts : m_parts)
        if (parts.traits.start)
            renderer.ring(parts.centre, std::max(renderer.pixels(9), 1.3 * parts.hull.outerRadius()),
                          {startColor, 2.5});
    renderer.surface();
    return image;
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.size() != size() * devicePixelRatioF())
        m_picture = drawn();
    QPainter(this).drawImage(rect(), m_picture);
}

} // namespace kekkai
