#include "art_files.h"

#include "building.h"

#include <QBuffer>
#include <QImage>

namespace kekkai {

QByteArray pictureBytes(const QColor& color, QSize size, const char* format) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

ImageActor& addImage(Level& level, const QString& file, const Box& box, const QByteArray& bytes) {
    if (!bytes.isEmpty())
        level.files.insert(file, {Asset::of(bytes)});
    auto& image = add<ImageActor>(level, box.centre());
    image.file = {file};
    image.size = box.size();
    return image;
}

} // namespace kekkai
