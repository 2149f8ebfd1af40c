#include "painter_surface.h"

#include <QCache>

namespace kekkai {

size_t qHash(const Surface::Sprite& name, size_t seed) {
    return qHashMulti(seed, name.key, name.color, name.width, name.height);
}

namespace {

QPolygonF polygonOf(std::span<const Vec2> points) {
    QPolygonF polygon;
    polygon.reserve(std::ssize(points));
    for (const Vec2 point : points)
        polygon << toQt(point);
    return polygon;
}

QTextOption optionFor(TextStyle::Layout layout) {
    QTextOption option(layout == TextStyle::Layout::LineInMiddle ? Qt::AlignCenter : Qt::AlignVCenter);
    option.setWrapMode(QTextOption::NoWrap);
    if (layout == TextStyle::Layout::Wrapped) {
        option.setAlignment(Qt::AlignLeft | Qt::AlignTop);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    }
    return option;
}

} // namespace

PainterSurface::PainterSurface(QPainter& painter) : m_painter(painter) {
    painter.setRenderHint(QPainter::Antialiasing);
}

void PainterSurface::use(Color fill, Pen pen) {
    m_painter.setBrush(qAlpha(fill) == 0 ? QBrush() : QBrush(qColor(fill)));
    if (qAlpha(pen.color) == 0)
        m_painter.setPen(Qt::NoPen);
    else
        m_painter.setPen(QPen(qColor(pen.color), pen.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void PainterSurface::strokeLines(std::span<const Segment> lines, Pen pen) {
    QList<QLineF> batch;
    batch.reserve(std::ssize(lines));
    for (const Segment& line : lines)
        batch.emplace_back(toQt(line.a), toQt(line.b));
    m_painter.setPen(
        QPen(qColor(pen.color), pen.width, Qt::SolidLine, qAlpha(pen.color) < 255 ? Qt::FlatCap : Qt::RoundCap));
    m_painter.drawLines(batch);
}

void PainterSurface::strokePolyline(std::span<const Vec2> points, Pen pen) {
    use(0, pen);
    m_painter.drawPolyline(polygonOf(points));
}

void PainterSurface::drawPolygon(std::span<const Vec2> corners, Color fill, Pen pen) {
    use(fill, pen);
    m_painter.drawPolygon(polygonOf(corners));
}

void PainterSurface::drawEllipse(Vec2 centre, Vec2 radii, Color fill, Pen pen) {
    use(fill, pen);
    m_painter.drawEllipse(toQt(centre), radii.x, radii.y);
}

void PainterSurface::fillBox(const Box& box, Color fill) {
    const QPoint low = toQt(box.low).toPoint();
    const QPoint high = toQt(box.high).toPoint();
    m_painter.fillRect(low.x(), low.y(), high.x() - low.x(), high.y() - low.y(), qColor(fill));
}

std::optional<Surface::Pixels> PainterSurface::pixels() {
    auto* image = dynamic_cast<QImage*>(m_painter.device());
    if (!image || image->depth() != 32)
        return std::nullopt;
    return Pixels{reinterpret_cast<Color*>(image->bits()), image->bytesPerLine() / 4, toVec(QSizeF(image->size()))};
}

void PainterSurface::drawSprite(const Sprite& name, Vec2 centre, const Drawing& draw) {
    thread_local QCache<Sprite, QImage> sprites(2048);
    const Vec2 middle{name.width / 2.0, name.height / 2.0};
    const QImage* sprite = sprites.object(name);
    if (!sprite) {
        auto fresh = std::make_unique<QImage>(name.width, name.height, QImage::Format_ARGB32_Premultiplied);
        fresh->fill(Qt::transparent);
        QPainter painter(fresh.get());
        PainterSurface surface(painter);
        draw(surface, middle);
        painter.end();
        sprite = fresh.get();
        sprites.insert(name, fresh.release());
    }
    m_painter.drawImage(toQt(centre - middle).toPoint(), *sprite);
}

QString PainterSurface::prepare(std::string_view text, double width, const TextStyle& style) {
    QFont font = m_painter.font();
    font.setPixelSize(static_cast<int>(style.size));
    font.setBold(style.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    m_painter.setFont(font);
    m_painter.setPen(qColor(style.color));
    // Far more than a screen holds is not laid out at all.
    QString words = QString::fromUtf8(text.data(), std::ssize(text)).left(6000);
    if (style.layout == TextStyle::Layout::Wrapped)
        return words;
    return m_painter.fontMetrics().elidedText(words.left(300).replace(u'\n', u' '), Qt::ElideRight,
                                              static_cast<int>(width));
}

Vec2 PainterSurface::measureText(std::string_view text, double width, const TextStyle& style) {
    const QString words = prepare(text, width, style);
    return toVec(m_painter.boundingRect(QRectF(0, 0, width, 0), words, optionFor(style.layout)).size());
}

void PainterSurface::drawText(std::string_view text, const Box& room, const TextStyle& style) {
    m_painter.drawText(toQt(room), prepare(text, room.size().x, style), optionFor(style.layout));
}

} // namespace kekkai
