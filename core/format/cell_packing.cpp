#include "cell_packing.h"

#include "file_error.h"
#include "validation.h"

#include <QtEndian>

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace kekkai {

namespace {

// Each gives the number of bytes, or any number past `room` if there are more.

size_t inflateZlib(QByteArray& packed, void* out, size_t room) {
    z_stream stream{};
    constexpr int eitherHeader = 32;
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
        throw std::bad_alloc();
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = static_cast<Bytef*>(out);
    stream.avail_out = static_cast<uInt>(room);
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status != Z_STREAM_END && (status != Z_BUF_ERROR || stream.avail_out > 0 || stream.avail_in == 0))
        refuseDamagedCells();
    return room - stream.avail_out + (status == Z_STREAM_END ? 0 : 1);
}

size_t inflateZstandard(const QByteArray& packed, void* out, size_t room) {
    const size_t size = ZSTD_decompress(out, room, packed.constData(), packed.size());
    if (ZSTD_isError(size) != 0 && ZSTD_getErrorCode(size) != ZSTD_error_dstSize_tooSmall)
        refuseDamagedCells();
    return size;
}

} // namespace

size_t cellCountOf(double columns, double rows) {
    for (const double side : {columns, rows})
        refuseIf(numberFault("width, height", side, {0, limits::gridCells}, true));
    if (columns * rows > limits::gridCells)
        throw FileError(Tr::tr("It spans %1 × %2 tiles, past the limit of %L3 in one layer.")
                            .arg(numberText(columns), numberText(rows))
                            .arg(limits::gridCells));
    return static_cast<size_t>(columns * rows);
}

void refuseDamagedCells() {
    throw FileError(Tr::tr("Its tile data is damaged."));
}

void refuseCellCount(size_t expected, bool tooMany) {
    throw FileError((tooMany ? Tr::tr("It holds more than the %L1 tiles that its size gives.")
                             : Tr::tr("It holds fewer than the %L1 tiles that its size gives."))
                        .arg(expected));
}

std::vector<Cell> unpackCells(const QByteArray& base64, Compression compression, size_t count) {
    auto packed =
        QByteArray::fromBase64Encoding(base64.simplified().replace(" ", ""), QByteArray::AbortOnBase64DecodingErrors);
    if (!packed)
        refuseDamagedCells();
    const size_t room = count * sizeof(Cell);
    size_t size = packed.decoded.size();
    // The spare cell gives an empty grid an address.
    std::vector<Cell> cells(count + 1);
    if (compression == Compression::Zlib)
        size = inflateZlib(packed.decoded, cells.data(), room);
    else if (compression == Compression::Zstandard)
        size = inflateZstandard(packed.decoded, cells.data(), room);
    if (size != room)
        refuseCellCount(count, size > room);
    qFromLittleEndian<quint32>(compression == Compression::None ? static_cast<const void*>(packed.decoded.constData())
                                                                : cells.data(),
                               static_cast<qsizetype>(count), cells.data());
    cells.pop_back();
    return cells;
}

QByteArray packCells(std::span<const Cell> cells, Compression compression) {
    QByteArray plain(static_cast<qsizetype>(cells.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<quint32>(cells.data(), std::ssize(cells), plain.data());
    if (compression == Compression::None)
        return plain.toBase64();
    // Qt puts the length before the stream.
    if (compression == Compression::Zlib)
        return qCompress(plain, 3).mid(sizeof(quint32)).toBase64();
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(plain.size())), Qt::Uninitialized);
    const size_t size = ZSTD_compress(packed.data(), packed.size(), plain.constData(), plain.size(), 1);
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    return packed.first(static_cast<qsizetype>(size)).toBase64();
}

} // namespace kekkai
