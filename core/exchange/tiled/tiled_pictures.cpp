#include "tiled_pictures.h"

#include "asset_files.h"
#include "decoding.h"
#include "disk.h"
#include "file_uses.h"
#include "json.h"
#include "painter_surface.h"

#include <QBuffer>
#include <QImageReader>

namespace kekkai {

namespace {

constexpr Color untinted = 0xffffffff;

AssetPtr assetOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return Asset::of(buffer.data());
}

/// Null for any but a BMP or a GIF of a size that is allowed.
AssetPtr converted(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, bytes.startsWith("BM") ? "bmp" : "gif");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    const QImage image =
        size.isEmpty() || std::max(size.width(), size.height()) > limits::pictureSide ? QImage() : reader.read();
    return image.isNull() ? nullptr : assetOf(image);
}

AssetPtr recoloured(const Asset& asset, std::optional<Color> transparent, Color tint, const QRect& part) {
    const Picture& picture = pictureIn(asset);
    if (picture.image.isNull())
        return Asset::failed(picture.fault);
    QImage image = picture.image.scaled(picture.size.toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       .copy(part & QRect({}, picture.size.toSize()))
                       .convertToFormat(QImage::Format_ARGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb)))
        pixel = pixel == transparent ? 0 : multiplied(pixel, tint);
    return assetOf(image);
}

} // namespace

AssetPtr TiledPictures::read(const TiledImage& image) {
    const QString file = QDir::cleanPath(QFileInfo(m_folder.filePath(image.path)).absoluteFilePath());
    if (!image.path.isEmpty() && m_read.contains(file))
        return m_read[file];
    AssetPtr asset = image.path.isEmpty() ? Asset::of(image.bytes) : readAsset(file);
    if (const QFileInfo info(file);
        asset->kind == Asset::Kind::Unknown &&
        (image.path.isEmpty() || (info.isFile() && info.isReadable() && info.size() <= limits::assetBytes)))
        if (AssetPtr png = converted(image.path.isEmpty() ? image.bytes : readBytes(file)))
            asset = std::move(png);
    // Nothing but a picture may be taken from outside the map's folder.
    if (asset->kind == Asset::Kind::Unknown || asset->kind >= Asset::Kind::Ogg)
        asset = Asset::failed(*faultInFile(asset, Medium::Picture));
    if (!image.path.isEmpty())
        m_read.insert(file, asset);
    return asset;
}

QStringList TiledPictures::warnings() const {
    QStringList all = m_warnings.mid(0, 20);
    if (!m_outside.empty())
        all << Tr::tr("These pictures are outside the map's folder, and will be copied beside the level: %1")
                   .arg(m_outside.mid(0, 20).join(QStringLiteral(", ")) + (m_outside.size() > 20 ? "…" : ""));
    return all;
}

QString TiledPictures::bring(const TiledImage& image, Color tint, const Box& part) {
    const QRect cut = part.isEmpty() ? QRect() : toQt(part.clipped(Box::around({}, limits::pictureSide))).toRect();
    const QString place =
        cut.isNull() ? QString()
                     : QStringLiteral("-%1-%2-%3x%4").arg(cut.x()).arg(cut.y()).arg(cut.width()).arg(cut.height());
    const QString key =
        QStringLiteral("%1 %2 %3 ").arg(tint).arg(image.transparent.value_or(0)).arg(qHash(image.bytes)) + image.path +
        place;
    if (m_names.contains(key))
        return m_names[key];
    AssetPtr asset = read(image);
    QString name = image.path.isEmpty()
                       ? QStringLiteral("tiles")
                       : (leadsOutOf(m_folder, image.path) ? QFileInfo(image.path).fileName() : image.path);
    if (asset->isUsable() &&
        (m_pixels += cut.isNull() ? asset->pixels() : qint64{cut.width()} * cut.height()) > limits::picturePixels)
        asset = Asset::failed(
            Tr::tr("The level's pictures together have more pixels than the limit of %L1.").arg(limits::picturePixels));
    const bool isRecoloured = asset->isUsable() && (tint != untinted || image.transparent || !cut.isNull());
    if (isRecoloured)
        asset = recoloured(*asset, image.transparent, tint, cut);
    const QFileInfo file(m_folder.filePath(image.path));
    const bool isNew =
        isRecoloured || image.path.isEmpty() || (asset->hasContent() && asset->bytes.size() != file.size());
    if (isNew)
        name = QFileInfo(name).completeBaseName() + place +
               (tint != untinted ? u'-' + QString::number(tint, 16) : QString()) +
               (image.transparent ? "-clear.png" : ".png");
    if (asset->isUsable() && leadsOutOf(m_folder, image.path) && !m_outside.contains(image.path))
        m_outside << image.path;
    if (!asset->isUsable())
        m_warnings << Tr::tr("\"%1\" cannot be used. %2").arg(excerpt(image.path), asset->fault);
    return m_names[key] = adopt(m_files, name, {asset, isNew ? QString() : QDir::cleanPath(file.absoluteFilePath())});
}

} // namespace kekkai
