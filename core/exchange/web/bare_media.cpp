#include "bare_media.h"

#include "decoding.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace kekkai {

namespace {

/// Reads nothing past the end, so that a damaged file only comes out short.
struct Bytes {
    const QByteArray& all;

    qint64 at(qint64 place) const { return place >= 0 && place < all.size() ? static_cast<uchar>(all[place]) : 0; }
    qint64 bigEndian(qint64 place, int count, int bitsEach = 8) const {
        qint64 number = 0;
        for (int i = 0; i < count; ++i)
            number = number << bitsEach | at(place + i);
        return number;
    }
    qint64 littleEndian(qint64 place) const {
        return at(place) | at(place + 1) << 8 | at(place + 2) << 16 | at(place + 3) << 24;
    }
    bool has(qint64 place, QByteArrayView mark) const { return place >= 0 && all.mid(place, mark.size()) == mark; }
};

QByteArray encoded(const QImage& image, const char* format) {
    constexpr int jpegQuality = 92;
    // An image that is made from the pixels alone has none of the file's text or colour space.
    const QImage bare(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format());
    QBuffer buffer;
    bare.save(&buffer, format, qstrcmp(format, "JPEG") == 0 ? jpegQuality : -1);
    return buffer.data();
}

QByteArray barePng(Bytes png) {
    QByteArray out = png.all.left(8);
    for (qint64 place = 8; place < png.all.size() && !out.right(8).startsWith("IEND");
         place += 12 + png.bigEndian(place, 4))
        for (const char* kept : {"IHDR", "PLTE", "tRNS", "IDAT", "IEND"})
            if (png.has(place + 4, kept))
                out += png.all.mid(place, 12 + png.bigEndian(place, 4));
    return out;
}

QByteArray bareJpeg(Bytes jpeg) {
    constexpr int endOfImage = 0xd9;
    QByteArray out = jpeg.all.left(2);
    for (qint64 place = 2; place < jpeg.all.size();) {
        const qint64 marker = jpeg.at(place + 1);
        // Within a scan, 0xff is followed by 0 or a restart. Any marker may have more of them before it.
        const bool isSegment = jpeg.at(place) == 0xff && marker >= 0xc0 && marker != 0xff && (marker & 0xf8) != 0xd0;
        if (!isSegment) {
            out += jpeg.all[place++];
            continue;
        }
        if (marker == endOfImage)
            return out + jpeg.all.mid(place, 2);
        const qint64 size = 2 + jpeg.bigEndian(place + 2, 2);
        // Adobe's segment tells how the colours are stored.
        if (marker < 0xe0 || marker == 0xee)
            out += jpeg.all.mid(place, size);
        place += size;
    }
    return out;
}

QByteArray bareMp3(Bytes mp3) {
    qint64 start = 0;
    while (mp3.has(start, "ID3"))
        start += 10 + mp3.bigEndian(start + 6, 4, 7);
    qint64 end = mp3.all.size();
    end -= mp3.has(end - 128, "TAG") ? 128 : 0;
    end -= mp3.has(end - 32, "APETAGEX") ? mp3.littleEndian(end - 20) : 0;
    end -= mp3.has(end - 32, "APETAGEX") ? 32 : 0;
    return mp3.all.mid(start, std::max<qint64>(0, end - start));
}

QByteArray bareWav(Bytes wav) {
    QByteArray out = wav.all.left(12);
    for (qint64 place = 12, size = 0; place < wav.all.size(); place += size) {
        size = 8 + (wav.littleEndian(place + 4) + 1) / 2 * 2;
        if (wav.has(place, "fmt ") || wav.has(place, "fact") || wav.has(place, "data"))
            out += wav.all.mid(place, size);
    }
    qToLittleEndian(static_cast<quint32>(out.size() - 8), out.data() + 4);
    return out;
}

/// Only the first block, which describes the stream, is kept.
QByteArray bareFlac(Bytes flac) {
    constexpr int isLast = 0x80;
    qint64 place = 4;
    for (bool more = true; more && place < flac.all.size(); place += 4 + flac.bigEndian(place + 1, 3))
        more = (flac.at(place) & isLast) == 0;
    return "fLaC" + QByteArray(1, static_cast<char>(isLast)) + flac.all.mid(5, 3 + flac.bigEndian(5, 3)) +
           flac.all.mid(place);
}

void stampOggPage(char* page, qint64 size) {
    constexpr int checksumAt = 22;
    constexpr quint32 polynomial = 0x04c11db7;
    std::fill_n(page + checksumAt, 4, 0);
    quint32 sum = 0;
    for (qint64 i = 0; i < size; ++i) {
        sum ^= static_cast<quint32>(static_cast<uchar>(page[i])) << 24;
        for (int bit = 0; bit < 8; ++bit)
            sum = sum << 1 ^ (sum >> 31) * polynomial;
    }
    qToLittleEndian(sum, page + checksumAt);
}

/// The second packet holds the comments. It is blanked where it lies, so that no page has to move.
QByteArray bareOgg(Bytes ogg) {
    constexpr int headerSize = 27;
    constexpr int fullSegment = 255;
    const QByteArray blank =
        ogg.all.left(64).contains("OpusHead") ? QByteArray("OpusTags") : "\3vorbis" + QByteArray(8, 0) + '\1';
    QByteArray out = ogg.all;
    for (qint64 page = 0, packet = 0, blanked = 0; packet < 2 && ogg.has(page, "OggS");) {
        const qint64 segments = ogg.at(page + headerSize - 1);
        qint64 place = page + headerSize + segments;
        for (qint64 segment = 0; segment < segments; ++segment) {
            const qint64 size = ogg.at(page + headerSize + segment);
            for (qint64 i = place; packet == 1 && i < std::min<qint64>(place + size, out.size()); ++i)
                out[i] = static_cast<char>(Bytes{blank}.at(blanked++));
            place += size;
            packet += size < fullSegment ? 1 : 0;
        }
        if (place <= out.size())
            stampOggPage(out.data() + page, place - page);
        page = place;
    }
    return out;
}

bool isTurnedByItsTags(const Asset& jpeg) {
    QBuffer buffer;
    buffer.setData(jpeg.bytes);
    return QImageReader(&buffer, "jpg").transformation() != QImageIOHandler::TransformationNone;
}

} // namespace

QByteArray barePicture(const Asset& picture) {
    if (picture.kind == Asset::Kind::Png)
        return barePng({picture.bytes});
    if (picture.kind == Asset::Kind::Jpeg)
        return isTurnedByItsTags(picture) ? encoded(pictureIn(picture).image, "JPEG") : bareJpeg({picture.bytes});
    return encoded(pictureIn(picture).image, "PNG");
}

QByteArray bareSound(const Asset& sound) {
    if (sound.kind == Asset::Kind::Ogg)
        return bareOgg({sound.bytes});
    if (sound.kind == Asset::Kind::Mp3)
        return bareMp3({sound.bytes});
    return sound.kind == Asset::Kind::Wav ? bareWav({sound.bytes}) : bareFlac({sound.bytes});
}

} // namespace kekkai
