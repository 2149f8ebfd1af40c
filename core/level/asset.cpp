#include "asset.h"

#include "level_limits.h"
#include "text.h"

#include <QBuffer>
#include <QImageReader>
#include <QXmlStreamReader>

namespace kekkai {

namespace {

using Kind = Asset::Kind;

Kind kindOf(const QByteArray& bytes) {
    const auto has = [&](qsizetype at, QByteArrayView mark) {
        return bytes.size() > at && QByteArrayView(bytes).sliced(at).startsWith(mark);
    };
    if (has(0, "\x89PNG"))
        return Kind::Png;
    if (has(0, "\xff\xd8\xff"))
        return Kind::Jpeg;
    if (has(0, "OggS"))
        return Kind::Ogg;
    if (has(0, "fLaC"))
        return Kind::Flac;
    if (has(8, "WAVE"))
        return Kind::Wav;
    QXmlStreamReader xml(bytes.left(1 << 16));
    if (xml.readNextStartElement() && xml.name() == u"svg")
        return Kind::Svg;
    const bool frameSync = has(0, "\xff") && bytes.size() > 1 && (bytes[1] & 0xe0) == 0xe0 && !has(1, "\xfe");
    return has(0, "ID3") || frameSync ? Kind::Mp3 : Kind::Unknown;
}

/// Enough to stay sharp on a large screen, and when it is enlarged a little.
int sideForSvg(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes.left(1 << 16));
    xml.readNextStartElement();
    const QStringList box = xml.attributes().value("viewBox").toString().replace(u',', u' ').simplified().split(u' ');
    const auto length = [&](const char* name, int inBox) {
        return (xml.attributes().hasAttribute(name) ? xml.attributes().value(name).toString().remove("px")
                                                    : box.value(inBox))
            .toDouble();
    };
    const double longest = std::max(length("width", 2), length("height", 3));
    return longest > 0 ? static_cast<int>(std::clamp<double>(8 * longest, 512, limits::svgSide)) : limits::svgSide;
}

QString faultOf(const Asset& asset) {
    if (asset.kind == Kind::Unknown)
        return Tr::tr("It is no PNG, JPEG or SVG picture, and no Ogg, MP3, WAV or FLAC sound.");
    if (const std::int64_t most = asset.kind == Kind::Svg ? limits::svgBytes : limits::assetBytes;
        asset.bytes.size() > most)
        return Tr::tr("The file is larger than the limit of %1 MB.").arg(most >> 20);
    if (asset.isPicture() && asset.size.isEmpty())
        return Tr::tr("The file is damaged.");
    if (std::max(asset.size.width(), asset.size.height()) > limits::pictureSide)
        return Tr::tr("The picture is %1 × %2, past the limit of %3 px a side.")
            .arg(asset.size.width())
            .arg(asset.size.height())
            .arg(limits::pictureSide);
    return {};
}

} // namespace

AssetPtr Asset::of(QByteArray bytes) {
    const auto asset = std::make_shared<Asset>();
    asset->kind = kindOf(bytes);
    if (asset->kind == Kind::Png || asset->kind == Kind::Jpeg) {
        QBuffer buffer(&bytes);
        asset->size = QImageReader(&buffer, asset->suffixes().front().toLatin1()).size();
    } else if (asset->kind == Kind::Svg) {
        asset->size = QSize(1, 1) * sideForSvg(bytes);
    }
    asset->key = qHashBits(bytes.constData(), bytes.size());
    asset->bytes = std::move(bytes);
    asset->fault = faultOf(*asset);
    return asset;
}

AssetPtr Asset::refused(QString cause) const {
    const auto asset = std::make_shared<Asset>();
    asset->kind = kind;
    asset->bytes = bytes;
    asset->fault = std::move(cause);
    return asset;
}

AssetPtr Asset::failed(QString cause) {
    return Asset().refused(std::move(cause));
}

QStringList Asset::suffixes() const {
    constexpr std::array all{"bin", "png", "jpg jpeg", "svg", "ogg oga opus", "mp3", "wav", "flac"};
    return QString::fromLatin1(all[static_cast<int>(kind)]).split(u' ');
}

} // namespace kekkai
