#include "picture_drawing.h"

#include "decoding.h"
#include "painter_surface.h"

#include <QCache>

namespace kekkai {

namespace {

constexpr int tileSide = 256;

struct Scaled {
    std::uint64_t picture = 0;
    QRect part;
    QSize size;             ///< Of the whole part. A negative side is mirrored.
    QPoint tile = {-1, -1}; ///< Or none, for the whole of a halved copy.
    bool crisp = false;

    friend bool operator==(const Scaled&, const Scaled&) = default;
    friend size_t qHash(const Scaled& key, size_t seed) {
        return qHashMulti(seed, key.picture, key.part.x(), key.part.y(), key.size.width(), key.size.height(),
                          key.tile.x(), key.tile.y());
    }
};

template <class Make>
QImage kept(const Scaled& key, Make make) {
    constexpr int mostKilobytes = 160 << 10;
    thread_local QCache<Scaled, QImage> cache(mostKilobytes);
    if (const QImage* known = cache.object(key))
        return *known;
    QImage image = make();
    cache.insert(key, new QImage(image), 1 + (image.sizeInBytes() >> 10));
    return image;
}

/// The part, halved for as long as that leaves it at least so large. Qt's own smoothing skips pixels past that.
QImage sourceFor(const Asset& asset, const QRect& part, QSize size) {
    const QImage& whole = pictureIn(asset).image;
    const QSize half = (part.size() / 2).expandedTo({1, 1});
    if (half.width() < size.width() || half.height() < size.height() || half == part.size())
        return part == whole.rect() ? whole : kept({asset.key, part, part.size()}, [&] { return whole.copy(part); });
    QSize wanted = half;
    while (wanted.width() / 2 >= size.width() && wanted.height() / 2 >= size.height())
        wanted = QSize(wanted.width() / 2, wanted.height() / 2);
    return kept({asset.key, part, wanted},
                [&] { return whole.copy(part).scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation); });
}

} // namespace

void drawPart(QPainter& painter, const Asset& asset, const QRect& part, QSizeF size, bool crisp) {
    const QSize enough = QSize(qRound(std::abs(size.width())), qRound(std::abs(size.height()))).expandedTo({1, 1});
    const QImage source = sourceFor(asset, part, enough);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !crisp || enough.width() < part.width());
    painter.scale(size.width() / source.width(), size.height() / source.height());
    painter.drawImage(QPointF(source.width(), source.height()) / -2, source);
}

QRect pixelsOf(const QImage& image, const Box& part) {
    const auto cornerAt = [&](Vec2 share) {
        return QPoint(qRound(share.x * image.width()), qRound(share.y * image.height()));
    };
    const QPoint span = cornerAt(part.high) - cornerAt(part.low);
    return {cornerAt(part.low), QSize(span.x(), span.y()).expandedTo({1, 1})};
}

void drawCutting(QPainter& painter, const Asset& asset, const Surface::Cutting& cutting) {
    const QImage& whole = pictureIn(asset).image;
    const QRect part = pixelsOf(whole, cutting.part);
    if (cutting.turn.sin != 0 || painter.transform().isScaling() || painter.device()->devicePixelRatioF() != 1) {
        painter.save();
        painter.setTransform({cutting.turn.cos, cutting.turn.sin, -cutting.turn.sin, cutting.turn.cos, cutting.centre.x,
                              cutting.centre.y},
                             true);
        drawPart(painter, asset, part, {2 * cutting.half.x, 2 * cutting.half.y}, cutting.crisp);
        painter.restore();
        return;
    }
    // A half turn is two mirrors. Rounding up leaves no gap between pictures that touch.
    const Vec2 extent = cutting.half * (2 * cutting.turn.cos);
    const QSize size(static_cast<int>(std::ceil(std::abs(extent.x) - 1e-3)),
                     static_cast<int>(std::ceil(std::abs(extent.y) - 1e-3)));
    const QSize mirrored(extent.x < 0 ? -size.width() : size.width(), extent.y < 0 ? -size.height() : size.height());
    const QPoint corner = toQt(cutting.centre - absolute(cutting.half)).toPoint();
    const QRect seen = QRect({}, size) & painter.window().translated(-corner);
    for (int row = seen.top() / tileSide; !seen.isEmpty() && row <= seen.bottom() / tileSide; ++row) {
        for (int column = seen.left() / tileSide; column <= seen.right() / tileSide; ++column) {
            const QRect tile = QRect(column * tileSide, row * tileSide, tileSide, tileSide) & QRect({}, size);
            painter.drawImage(corner + tile.topLeft(),
                              kept({asset.key, part, mirrored, {column, row}, cutting.crisp}, [&] {
                                  QImage image(tile.size(), whole.format());
                                  image.fill(Qt::transparent);
                                  QPainter scaler(&image);
                                  scaler.translate(QPointF(size.width(), size.height()) / 2 - tile.topLeft());
                                  drawPart(scaler, asset, part, mirrored, cutting.crisp);
                                  return image;
                              }));
        }
    }
}

} // namespace kekkai
