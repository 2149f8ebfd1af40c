#include "pictures.h"

#include "level_painter.h"
#include "painter_surface.h"

#include <QBuffer>

namespace kekkai {

QImage pictureOf(const Level& level, QSize most, const Pack* pack) {
    const QSize size =
        QSizeF(level.header.width, level.header.height).scaled(most, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    const Art art = artOf(level, pack);
    PainterSurface surface(painter, art.files);
    paintWholeLevel(surface, Camera::fitting(level.header.bounds(), toVec(QSizeF(size))), 1, art.decor, level.header,
                    level.parts());
    painter.end();
    return image;
}

QByteArray pngBytes(const Level& level) {
    constexpr double longestSide = 4096;
    const double scale = std::min(2.0, longestSide / std::max(level.header.width, level.header.height));
    QBuffer buffer;
    pictureOf(level, (QSizeF(level.header.width, level.header.height) * scale).toSize()).save(&buffer, "PNG");
    return buffer.data();
}

} // namespace kekkai
