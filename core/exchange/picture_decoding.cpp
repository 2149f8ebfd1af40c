#include "decoding.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <unordered_set>

namespace kekkai {

namespace {

Picture damaged() {
    return {{}, {}, false, Tr::tr("The file is damaged.")};
}

bool hasFewColours(const QImage& image) {
    constexpr size_t few = 256;
    std::unordered_set<QRgb> colours;
    for (int y = 0; y < image.height() && colours.size() <= few; ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x)
            if (x == 0 || row[x] != row[x - 1])
                colours.insert(row[x]);
    }
    return colours.size() <= few;
}

/// A link within the drawing, or for an image, a PNG or a JPEG that it holds itself. `pixels` counts those.
bool staysInside(QStringView element, QStringView link, std::int64_t& pixels) {
    // Qt takes anything else for a file's name, even if it begins with '#'.
    if (!element.endsWith(u"image", Qt::CaseInsensitive))
        return link.startsWith(u'#');
    const QStringView mark = u"base64,";
    const qsizetype start = link.lastIndexOf(mark);
    if (!link.startsWith(u"data:image/") || start < 0)
        return false;
    const AssetPtr held = Asset::of(QByteArray::fromBase64(link.sliced(start + mark.size()).toLatin1()));
    pixels += held->pixels();
    return held->isPicture() && held->kind != Asset::Kind::Svg &&
           pixels <= std::int64_t{limits::pictureSide} * limits::pictureSide;
}

/// Qt would follow a link, or a style sheet's instruction, to any file. So only elements and text are passed on.
QByteArray withoutReferences(const QByteArray& svg) {
    QXmlStreamReader in(svg);
    QByteArray bytes;
    QXmlStreamWriter out(&bytes);
    std::int64_t pixels = 0;
    // Qt reads nested elements by recursion.
    constexpr int deepestElement = 200;
    for (int depth = 0; !in.atEnd();) {
        in.readNext();
        // Words need fonts, which a command that draws nothing does not have.
        if (in.isStartElement() && in.name().startsWith(u"text") && !qobject_cast<QGuiApplication*>(qApp)) {
            in.skipCurrentElement();
        } else if (in.isStartElement()) {
            out.writeStartElement(in.name().toString());
            if (depth++ == 0)
                out.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
            for (const QXmlStreamAttribute& attribute : in.attributes()) {
                if (attribute.name() != u"href" && attribute.prefix().isEmpty())
                    out.writeAttribute(attribute.name().toString(), attribute.value().toString());
                else if (attribute.name() == u"href" &&
                         (attribute.prefix().isEmpty() || !in.attributes().hasAttribute("href")) &&
                         staysInside(in.name(), attribute.value().trimmed(), pixels))
                    out.writeAttribute("xlink:href", attribute.value().trimmed().toString());
            }
        } else if (in.isEndElement()) {
            out.writeEndElement();
            --depth;
        } else if (in.isCharacters()) {
            out.writeCharacters(in.text().toString());
        }
        if (depth > deepestElement || bytes.size() > 2 * limits::svgBytes)
            return {};
    }
    return in.hasError() ? QByteArray() : bytes;
}

Picture decodeSvg(const Asset& asset) {
    QSvgRenderer renderer(withoutReferences(asset.bytes));
    const QSizeF size = renderer.defaultSize();
    if (!renderer.isValid() || size.isEmpty())
        return damaged();
    const double scale = asset.size.width() / std::max(size.width(), size.height());
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    return {image, size};
}

Picture decodeRaster(const Asset& asset) {
    QBuffer buffer;
    buffer.setData(asset.bytes);
    QImageReader::setAllocationLimit(0);
    QImageReader reader(&buffer, asset.suffixes().front().toLatin1());
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        return damaged();
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    image.setDevicePixelRatio(1);
    return {image, image.size(), asset.kind == Asset::Kind::Png && hasFewColours(image)};
}

} // namespace

const Picture& pictureIn(const Asset& asset) {
    return asset.decoded<Picture>([&]() -> Picture {
        if (!asset.isPicture())
            return {
                {}, {}, false, asset.isUsable() ? Tr::tr("It is a sound, where a picture is needed.") : asset.fault};
        return asset.kind == Asset::Kind::Svg ? decodeSvg(asset) : decodeRaster(asset);
    });
}

void sizePictures(Level& level) {
    for (Actor& actor : level.files.empty() ? std::span<Actor>() : level.actors) {
        auto* image = std::get_if<ImageActor>(&actor.data);
        const AssetPtr asset =
            image && (image->size.x == 0 || image->size.y == 0) ? level.files.value(image->file.path).asset : nullptr;
        const QSizeF own = asset ? pictureIn(*asset).size : QSizeF();
        if (own.isEmpty())
            continue;
        const double scale = image->size == Vec2{} ? 1 : image->size.x / own.width() + image->size.y / own.height();
        image->size =
            Box{{}, {limits::coordinate, limits::coordinate}}.nearest(Vec2{own.width(), own.height()} * scale);
    }
}

} // namespace kekkai
