#include "tile_drawing.h"

#include "decoding.h"
#include "painter_surface.h"
#include "picture_drawing.h"
#include "scenery.h"

#include <QCache>

#include <numeric>

namespace kekkai {

namespace {

constexpr int patchSide = 256;
/// The most tiles that are drawn over one another.
constexpr double deepestPile = 48;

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
    PatchPainter(const Assets& files, const Style& style, Vec2 scale)
        : m_grid(*style.tiles), m_scaling(style.scaling), m_scale(scale),
          m_content(qHashMulti(m_grid.key, static_cast<int>(m_scaling))) {
        for (const std::string& file : style.sheets) {
            const Asset* picture = m_pictures.emplace_back(pictureNamed(files, file));
            m_content = qHashMulti(m_content, picture ? picture->key : 0);
        }
        const double cellArea = std::abs(cross(m_grid.layout.across, m_grid.layout.down));
        double largest = 0;
        for (const TileSheet& sheet : m_grid.sheets)
            largest = std::max(largest, sheet.drawnSize.x * sheet.drawnSize.y);
        m_swell = static_cast<int>(std::clamp(std::sqrt(2 / (cellArea * scale.x * scale.y)), 1.0, 1e6));
        m_mayPile = largest > deepestPile * cellArea;
    }

    /// Null where there is nothing.
    QImage patchAt(QPoint place) {
        constexpr int mostKilobytes = 112 << 10;
        thread_local QCache<PatchName, QImage> patches(mostKilobytes);
        const PatchName name{m_content, m_scale, place};
        if (const QImage* known = patches.object(name))
            return *known;
        QImage patch = drawn(toVec(QPointF(place)) * patchSide);
        patches.insert(name, new QImage(patch), 1 + (patch.sizeInBytes() >> 10));
        return patch;
    }

private:
    Vec2 toPixels(Vec2 point) const {
        return {(point.x - m_grid.bounds.low.x) * m_scale.x, (point.y - m_grid.bounds.low.y) * m_scale.y};
    }
    Vec2 toGrid(Vec2 pixel) const { return m_grid.bounds.low + Vec2{pixel.x / m_scale.x, pixel.y / m_scale.y}; }

    /// Where a tile stands, from its foot.
    Box standOf(Cell cell) const {
        const TileSheet& sheet = m_grid.sheets[m_grid.sheetOf(cell)];
        const Vec2 size = m_grid.layout.standingSize(sheet.drawnSize, cell);
        const Vec2 corner = sheet.offset - Vec2{0, size.y};
        return {corner, corner + size * m_swell};
    }

    bool isTurnedOnHexagon(Cell cell) const {
        return m_grid.layout.hexagonal && cell.has(Cell::transposed | Cell::thirdOfATurn);
    }

    void paintTile(QImage& image, Cell cell, const QRectF& at) const {
        QPainter painter(&image);
        const int sheet = m_grid.sheetOf(cell);
        const Asset* picture = m_pictures[sheet];
        if (!picture)
            return painter.fillRect(at,
                                    QColor::fromHsv(static_cast<int>((cell.number() * 47 + 120) % 360), 110, 170, 64));
        const Vec2 x = m_grid.layout.flip({1, 0}, cell);
        const Vec2 y = m_grid.layout.flip({0, 1}, cell);
        painter.setTransform({x.x, x.y, y.x, y.y, at.center().x(), at.center().y()});
        const Box part = m_grid.sheets[sheet].partOf(static_cast<int>(cell.number() - m_grid.firstNumbers[sheet]));
        const Picture& whole = pictureIn(*picture);
        if (toQt(part).intersects(QRectF({}, whole.size)))
            drawPart(painter, *picture, pixelsOf(whole.image, sharesOf(part, toVec(whole.size))),
                     toQt(Box{{}, m_grid.layout.standingSize(toVec(at.size()), cell)}).size(),
                     m_scaling != Scaling::Smooth && (isCrisp(m_scaling, factsOf(*picture)) || part.size().x <= 32));
    }

    const Stamp& stampOf(Cell cell, QSize size) {
        thread_local QCache<PatchName, Stamp> stamps(8 << 20);
        const PatchName name{m_content, {1.0 * cell.bits, 0}, {size.width(), size.height()}};
        if (const Stamp* known = stamps.object(name))
            return *known;
        auto* stamp = new Stamp{std::vector<QRgb>(static_cast<size_t>(size.width()) * size.height())};
        QImage image(reinterpret_cast<uchar*>(stamp->pixels.data()), size.width(), size.height(),
                     QImage::Format_ARGB32_Premultiplied);
        paintTile(image, cell, image.rect());
        stamp->isOpaque = isOpaque(stamp->pixels);
        stamps.insert(name, stamp, 32 + std::ssize(stamp->pixels));
        return *stamp;
    }

    static bool isOpaque(std::span<const QRgb> pixels) {
        return qAlpha(std::accumulate(pixels.begin(), pixels.end(), ~QRgb{0}, std::bit_and())) == 255;
    }

    QImage drawn(Vec2 corner) {
        const Box area{toGrid(corner - Vec2{3, 3}), toGrid(corner + Vec2{patchSide + 1, patchSide + 1})};
        m_grid.gather(area, m_swell, m_tiles);
        if (m_tiles.empty())
            return {};
        QImage patch(patchSide, patchSide, QImage::Format_ARGB32_Premultiplied);
        patch.fill(Qt::transparent);
        auto* const pixels = reinterpret_cast<QRgb*>(patch.bits());
        const auto rectOf = [&](const TileGrid::Placed& tile) {
            // Neighbours round their shared edge alike, which leaves no seam.
            const Box stand = standOf(tile.cell).moved(tile.foot);
            const auto whole = [&](Vec2 point) {
                return Vec2{std::floor(toPixels(point).x + 0.5), std::floor(toPixels(point).y + 0.5)} - corner;
            };
            return Box{whole(stand.low), whole(stand.high)};
        };
        for (const TileGrid::Placed& tile : std::span(m_tiles).subspan(firstToShow(rectOf))) {
            const Box rect = rectOf(tile);
            if (std::max(rect.size().x, rect.size().y) > patchSide || isTurnedOnHexagon(tile.cell))
                paintTile(patch, tile.cell, toQt(rect));
            else if (const QRect at = toQt(rect).toRect(); at.intersects(patch.rect()) && !at.isEmpty())
                stampOf(tile.cell, at.size()).put(pixels, at);
        }
        if (isOpaque({pixels, size_t{patchSide} * patchSide}))
            patch.reinterpretAsFormat(QImage::Format_RGB32);
        return patch;
    }

    /// Huge tiles in tiny cells would take for ever. Those at the bottom of such a pile are left out.
    template <class RectOf>
    size_t firstToShow(RectOf rectOf) const {
        size_t first = m_mayPile ? m_tiles.size() : 0;
        for (double covered = 0; first > 0 && covered < deepestPile * patchSide * patchSide;)
            if (const Box seen = rectOf(m_tiles[--first]).clipped({{}, {patchSide, patchSide}}); !seen.isEmpty())
                covered += seen.size().x * seen.size().y;
        return first;
    }

    const TileGrid& m_grid;
    Scaling m_scaling;
    Vec2 m_scale;
    size_t m_content;
    std::vector<const Asset*> m_pictures;
    int m_swell = 1; ///< Where cells are smaller than pixels, one tile stands for so many each way.
    bool m_mayPile = false;
    std::vector<TileGrid::Placed> m_tiles;
};

} // namespace

void drawMosaic(QPainter& painter, const Assets& files, const Surface::Mosaic& mosaic) {
    const Vec2 natural = mosaic.style->tiles->bounds.size();
    const Vec2 size = absolute(mosaic.half) * 2;
    if (natural.x * natural.y == 0)
        return;
    const Vec2 x = mosaic.turn({std::copysign(1.0, mosaic.half.x), 0});
    const Vec2 y = mosaic.turn({0, 1});
    const Vec2 corner = mosaic.centre - x * (size.x / 2) - y * (size.y / 2);
    // Patches are placed from one near the view, since Qt's own arithmetic fails far from it.
    Box seen;
    for (const Vec2 point : Box{{}, toVec(QSizeF(painter.window().size()))}.corners())
        seen = seen.merged(Vec2{dot(point - corner, x), dot(point - corner, y)});
    seen = seen.grown(1).clipped({{}, size});
    if (seen.isEmpty())
        return;
    const QPoint first(static_cast<int>(seen.low.x / patchSide), static_cast<int>(seen.low.y / patchSide));
    const Vec2 origin = corner + (x * first.x() + y * first.y()) * patchSide;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.setTransform({x.x, x.y, y.x, y.y, std::floor(origin.x + 0.5), std::floor(origin.y + 0.5)}, true);
    PatchPainter patches(files, *mosaic.style, {size.x / natural.x, size.y / natural.y});
    for (int row = first.y(); row <= seen.high.y / patchSide; ++row)
        for (int column = first.x(); column <= seen.high.x / patchSide; ++column)
            if (const QImage patch = patches.patchAt({column, row}); !patch.isNull())
                painter.drawImage((QPoint(column, row) - first) * patchSide, patch);
    painter.restore();
}

} // namespace kekkai
