#include "painter_surface.h"

#include "decoding.h"
#include "line_raster.h"
#include "picture_drawing.h"
#include "tile_drawing.h"
#include "word_layout.h"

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
    constexpr std::array<Qt::Alignment, 5> alignments{Qt::AlignVCenter, Qt::AlignCenter,
                                                      Qt::AlignRight | Qt::AlignVCenter, Qt::AlignLeft | Qt::AlignTop,
                                                      Qt::AlignHCenter | Qt::AlignTop};
    QTextOption option(alignments[static_cast<int>(layout)]);
    option.setWrapMode(layout >= TextStyle::Layout::Wrapped ? QTextOption::WrapAtWordBoundaryOrAnywhere
                                                            : QTextOption::NoWrap);
    return option;
}

} // namespace

const Asset* pictureNamed(const Assets& files, std::string_view file) {
    const auto found = files.find(QString::fromUtf8(file.data(), std::ssize(file)));
    return found != files.end() && !pictureIn(*found->asset).image.isNull() ? found->asset.get() : nullptr;
}

Surface::PictureFacts factsOf(const Asset& picture) {
    const Picture& decoded = pictureIn(picture);
    // The low keys are those of the built-in patterns.
    return {toVec(decoded.size), static_cast<std::int64_t>(picture.key >> 2 | 1 << 8), decoded.isPixelArt,
            !decoded.image.hasAlphaChannel()};
}

PainterSurface::PainterSurface(QPainter& painter, Assets files) : m_painter(painter), m_files(std::move(files)) {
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
    if (const auto image = pixels(); image && m_painter.transform().isIdentity() && !m_painter.hasClipping() &&
                                     m_painter.device()->devicePixelRatioF() == 1)
        return rasterLines(*image, lines, pen, m_painter.opacity());
    if (pen.tapers) {
        for (const Segment& line : lines)
            drawPolygon(wedgeOf(line, pen.width), pen.color, {});
        return;
    }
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
    if (qAlpha(fill) == 0 && qAlpha(pen.color) == 0)
        return;
    use(fill, pen);
    m_painter.drawPolygon(polygonOf(corners), Qt::WindingFill);
}

void PainterSurface::drawEllipse(Vec2 centre, Vec2 radii, Color fill, Pen pen) {
    if (qAlpha(fill) == 0 && qAlpha(pen.color) == 0)
        return;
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

QImage PainterSurface::drawn(const Sprite& name, const Drawing& draw) const {
    QImage image(name.width, name.height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    PainterSurface surface(painter, m_files);
    draw(surface, {name.width / 2.0, name.height / 2.0});
    return image;
}

void PainterSurface::drawSprite(const Sprite& name, Vec2 centre, const Drawing& draw) {
    thread_local QCache<Sprite, QImage> sprites(2048);
    if (!sprites.contains(name))
        sprites.insert(name, new QImage(drawn(name, draw)));
    m_painter.drawImage(toQt(centre - Vec2{name.width / 2.0, name.height / 2.0}).toPoint(), *sprites.object(name));
}

std::optional<Surface::PictureFacts> PainterSurface::factsOf(std::string_view file) {
    const Asset* picture = pictureNamed(m_files, file);
    return picture ? std::optional(kekkai::factsOf(*picture)) : std::nullopt;
}

void PainterSurface::drawPicture(const Cutting& cutting) {
    if (const Asset* picture = pictureNamed(m_files, cutting.file))
        drawCutting(m_painter, *picture, cutting);
}

void PainterSurface::fillTiled(std::span<const Vec2> corners, const Tiling& tiling, const Drawing& draw) {
    constexpr int mostKilobytes = 96 << 10;
    thread_local QCache<Sprite, QBrush> tiles(mostKilobytes);
    if (!tiles.contains(tiling.tile)) {
        QImage image = drawn(tiling.tile, draw);
        // Qt copies a tile that it knows to be opaque, and blends any other.
        const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
        if (std::all_of(first, first + image.sizeInBytes() / 4, [](QRgb pixel) { return qAlpha(pixel) == 255; }))
            image.reinterpretAsFormat(QImage::Format_RGB32);
        tiles.insert(tiling.tile, new QBrush(image), 1 + (image.sizeInBytes() >> 10));
    }
    QBrush brush = *tiles.object(tiling.tile);
    const Vec2 scale{tiling.size.x / tiling.tile.width, tiling.size.y / tiling.tile.height};
    // Qt's own arithmetic needs the origin near by.
    const Vec2 offset = tiling.turn.inverse()(tiling.origin);
    const Vec2 origin = tiling.turn({std::fmod(offset.x, tiling.size.x), std::fmod(offset.y, tiling.size.y)});
    const bool isCopied = tiling.turn.cos == 1 && scale == Vec2{1, 1};
    if (isCopied) {
        m_painter.setBrushOrigin(toQt(origin).toPoint());
    } else {
        const Vec2 x = tiling.turn({scale.x, 0});
        const Vec2 y = tiling.turn({0, scale.y});
        brush.setTransform({x.x, x.y, y.x, y.y, origin.x, origin.y});
    }
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, !isCopied && !tiling.crisp);
    m_painter.setBrush(brush);
    m_painter.setPen(Qt::NoPen);
    m_painter.drawPolygon(polygonOf(corners), Qt::WindingFill);
    m_painter.setBrushOrigin(0, 0);
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void PainterSurface::drawMosaic(const Mosaic& mosaic) {
    kekkai::drawMosaic(m_painter, m_files, mosaic);
}

void PainterSurface::drawWords(std::string_view text, Vec2 centre, const Lettering& lettering, Rotation turn,
                               Color color) {
    const WordLayout layout(text, lettering);
    // For a typeface with no bold, Qt thickens strokes by the font's size, however far the painter then shrinks them.
    QFont font = layout.font;
    font.setPixelSize(static_cast<int>(std::clamp<double>(std::ceil(lettering.size), 1, WordLayout::size)));
    const double scale = lettering.size / font.pixelSize();
    m_painter.save();
    m_painter.setTransform(
        {turn.cos * scale, turn.sin * scale, -turn.sin * scale, turn.cos * scale, centre.x, centre.y}, true);
    m_painter.setFont(font);
    m_painter.setPen(qColor(color));
    for (const WordLayout::Line& line : layout.lines)
        m_painter.drawText(toQt(line.start * font.pixelSize() / WordLayout::size), line.text);
    m_painter.restore();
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
    if (style.wraps())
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
