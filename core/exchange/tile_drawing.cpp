#include "tile_drawing.h"

#include "decoding.h"
#include "painter_surface.h"
#include "patches.h"
#include "picture_drawing.h"

#include <QCache>

#include <numeric>

namespace kekkai {

namespace {

constexpr int patchSide = Patches::side;

struct PatchName {
    size_t content = 0;
    Vec2 scale;
    QPoint place;

    friend bool operator==(const PatchName&, const PatchName&) = default;
    friend size_t qHash(const PatchName& name, size_t seed) {
        return qHashMulti(seed, name.content, name.scale.x, name.place.x(), name.place.y());
    }
};

/// Premultiplied.
QRgb over(QRgb top, QRgb under) {
    const unsigned rest = 256 - qAlpha(top) - (top >> 31);
    return top + ((under & 0xff00ff) * rest >> 8 & 0xff00ff) + ((under >> 8 & 0xff00ff) * rest & 0xff00ff00);
}

/// A tile at one size. Most are too small to be worth a call to QPainter.
struct Stamp {
    std::vector<QRgb> pixels;
    bool isOpaque = false;

    void put(QRgb* patch, const QRect& at) const {
        const QRect seen = at & QRect(0, 0, patchSide, patchSide);
        for (std::ptrdiff_t y = seen.top(); y <= seen.bottom(); ++y) {
            const QRgb* from = pixels.data() + (y - at.top()) * at.width() + seen.left() - at.left();
            QRgb* to = patch + y * patchSide + seen.left();
            if (isOpaque)
                std::copy_n(from, seen.width(), to);
            else
                std::transform(from, from + seen.width(), to, to, over);
        }
    }
};

class PatchPainter {
public:
    PatchPainter(const Assets& files, const Style& style, Patches& patches)
        : m_grid(*style.tiles), m_patches(patches), m_content(qHashMulti(m_grid.key, static_cast<int>(style.scaling))) {
        for (const std::string& file : style.sheets) {
            const Asset* picture = m_pictures.emplace_back(pictureNamed(files, file));
            m_content = qHashMulti(m_content, picture ? picture->key : 0);
        }
    }

    /// Null where there is nothing.
    QImage patchAt(QPoint place) {
        constexpr int mostKilobytes = 112 << 10;
        thread_local QCache<PatchName, QImage> patches(mostKilobytes);
        const PatchName name{m_content, m_patches.scale(), place};
        if (const QImage* known = patches.object(name))
            return *known;
        QImage patch = drawn(m_patches.tilesOf(place.x(), place.y()));
        patches.insert(name, new QImage(patch), 1 + (patch.sizeInBytes() >> 10));
        return patch;
    }

private:
    bool isTurnedOnHexagon(Cell cell) const {
        return m_grid.layout.hexagonal && cell.has(Cell::transposed | Cell::thirdOfATurn);
    }

    void paintTile(QImage& image, Cell cell, const Box& box) const {
        QPainter painter(&image);
        const Asset* picture = m_pictures[m_grid.sheetOf(cell)];
        if (!picture)
            return painter.fillRect(toQt(box), qColor(Patches::standInFor(cell)));
        const std::optional<Surface::Cutting> cutting = m_patches.cuttingOf(cell, box, factsOf(*picture));
        if (!cutting)
            return;
        const Rotation turn = cutting->turn;
        painter.setTransform({turn.cos, turn.sin, -turn.sin, turn.cos, cutting->centre.x, cutting->centre.y});
        drawPart(painter, *picture, pixelsOf(pictureIn(*picture).image, cutting->part),
                 {2 * cutting->half.x, 2 * cutting->half.y}, cutting->crisp);
    }

    const Stamp& stampOf(Cell cell, QSize size) {
        thread_local QCache<PatchName, Stamp> stamps(8 << 20);
        const PatchName name{m_content, {1.0 * cell.bits, 0}, {size.width(), size.height()}};
        if (const Stamp* known = stamps.object(name))
            return *known;
        auto* stamp = new Stamp{std::vector<QRgb>(static_cast<size_t>(size.width()) * size.height())};
        QImage image(reinterpret_cast<uchar*>(stamp->pixels.data()), size.width(), size.height(),
                     QImage::Format_ARGB32_Premultiplied);
        paintTile(image, cell, {{}, toVec(QSizeF(size))});
        stamp->isOpaque = isOpaque(stamp->pixels);
        stamps.insert(name, stamp, 32 + std::ssize(stamp->pixels));
        return *stamp;
    }

    static bool isOpaque(std::span<const QRgb> pixels) {
        return qAlpha(std::accumulate(pixels.begin(), pixels.end(), ~QRgb{0}, std::bit_and())) == 255;
    }

    QImage drawn(std::span<const Patches::Tile> tiles) {
        if (tiles.empty())
            return {};
        QImage patch(patchSide, patchSide, QImage::Format_ARGB32_Premultiplied);
        patch.fill(Qt::transparent);
        auto* const pixels = reinterpret_cast<QRgb*>(patch.bits());
        for (const Patches::Tile& tile : tiles) {
            if (std::max(tile.box.size().x, tile.box.size().y) > patchSide || isTurnedOnHexagon(tile.cell))
                paintTile(patch, tile.cell, tile.box);
            else if (const QRect at = toQt(tile.box).toRect(); at.intersects(patch.rect()) && !at.isEmpty())
                stampOf(tile.cell, at.size()).put(pixels, at);
        }
        if (isOpaque({pixels, size_t{patchSide} * patchSide}))
            patch.reinterpretAsFormat(QImage::Format_RGB32);
        return patch;
    }

    const TileGrid& m_grid;
    Patches& m_patches;
    size_t m_content;
    std::vector<const Asset*> m_pictures;
};

} // namespace

void drawMosaic(QPainter& painter, const Assets& files, const Surface::Mosaic& mosaic) {
    Patches patches(mosaic);
    const Patches::Seen seen = patches.seenIn(toVec(QSizeF(painter.window().size())));
    if (seen.columns == 0)
        return;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.setTransform({seen.across.x, seen.across.y, seen.down.x, seen.down.y, seen.origin.x, seen.origin.y}, true);
    PatchPainter patchPainter(files, *mosaic.style, patches);
    for (int row = 0; row < seen.rows; ++row)
        for (int column = 0; column < seen.columns; ++column)
            if (const QImage patch = patchPainter.patchAt({seen.firstColumn + column, seen.firstRow + row});
                !patch.isNull())
                painter.drawImage(QPoint(column, row) * patchSide, patch);
    painter.restore();
}

} // namespace kekkai
