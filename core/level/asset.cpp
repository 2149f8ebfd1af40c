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
    return has(0, "ID3") || frameSync ? Kind::Mp3 : Kind::Unusable;
}

} // namespace

AssetPtr Asset::of(QByteArray bytes) {
    const auto asset = std::make_shared<Asset>();
    asset->kind = kindOf(bytes);
    if (!asset->isUsable())
        return failed(Tr::tr("It is no PNG, JPEG or SVG picture, and no Ogg, MP3, WAV or FLAC sound."));
    if (const std::int64_t most = asset->kind == Kind::Svg ? limits::svgBytes : limits::assetBytes; bytes.size() > most)
        return failed(Tr::tr("The file is larger than the limit of %1 MB.").arg(most >> 20));
    if (asset->kind == Kind::Png || asset->kind == Kind::Jpeg) {
        QBuffer buffer(&bytes);
        asset->size = QImageReader(&buffer, asset->suffixes().front().toLatin1()).size();
        if (asset->size.isEmpty())
            return failed(Tr::tr("The file is damaged."));
        if (std::max(asset->size.width(), asset->size.height()) > limits::pictureSide)
            return failed(Tr::tr("The picture is %1 × %2, past the limit of %3 px a side.")
                              .arg(asset->size.width())
                              .arg(asset->size.height())
                              .arg(limits::pictureSide));
    }
    asset->key = qHashBits(bytes.constData(), bytes.size());
    asset->bytes = std::move(bytes);
    return asset;
}

AssetPtr Asset::failed(QString cause) {
    const auto asset = std::make_shared<Asset>();
    asset->fault = std::move(cause);
    return asset;
}

QStringList Asset::suffixes() const {
    constexpr std::array all{"", "png", "jpg jpeg", "svg", "ogg oga opus", "mp3", "wav", "flac"};
    return QString::fromLatin1(all[static_cast<int>(kind)]).split(u' ');
}

} // namespace kekkai
